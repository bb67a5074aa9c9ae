"""A game at the prompt: who plays, the screen, the questions, the saved file and the loop."""

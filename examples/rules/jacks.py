"""Two jacks join the deck, and each counts -3."""

DECK = {-3: 2, 1: 4, 2: 4, 3: 4, 4: 4, 5: 4, 10: 1}

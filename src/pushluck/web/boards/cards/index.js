export { createBoard } from "./board.js";
export { soundOf, tell, tipFor } from "./story.js";

export const styles = ["styles/card-board.css", "styles/card-hand.css", "styles/card-track.css"];

export { createBoard } from "./board.js";
export { soundOf, tell, tipFor } from "./story.js";

export const styles = ["styles/dice-board.css", "styles/dice-sheets.css"];

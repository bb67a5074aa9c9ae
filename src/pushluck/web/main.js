import { GAMES } from "./games/games.js";
import { startRouter } from "./lib/router.js";
import { unlockSoundOnTaps } from "./lib/sound.js";
import { guardTaps } from "./lib/taps.js";
import { catalogue } from "./lib/words.js";
import { routes } from "./routes.js";

Object.assign(document.documentElement, { lang: catalogue.language, dir: catalogue.direction });
guardTaps();
unlockSoundOnTaps();
startRouter(
  routes,
  Object.keys(GAMES).map((name) => `games/${name}/pieces.css`),
);

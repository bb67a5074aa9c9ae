import { GAMES } from "./games/games.js";
import { startRouter } from "./lib/router.js";
import { followTheme } from "./lib/settings.js";
import { unlockSoundOnTaps } from "./lib/sound.js";
import { guardTaps } from "./lib/taps.js";
import { routes } from "./routes.js";

followTheme();
guardTaps();
unlockSoundOnTaps();
startRouter(
  routes,
  Object.keys(GAMES).map((name) => `games/${name}/pieces.css`),
);

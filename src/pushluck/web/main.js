import { startRouter } from "./lib/router.js";
import { followTheme } from "./lib/settings.js";
import { unlockSoundOnTaps } from "./lib/sound.js";
import { guardTaps } from "./lib/taps.js";
import { routes } from "./routes.js";

followTheme();
guardTaps();
unlockSoundOnTaps();
startRouter(routes);

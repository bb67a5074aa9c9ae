/** Sound and vibration, which one switch turns off. */

import { iconButton } from "./controls.js";
import { changeSetting, settings } from "./settings.js";
import { instrumentsOn, SOUNDS, VIBRATIONS } from "./sounds.js";
import { t } from "./words.js";

const STARTING_MS = 500;

/** @typedef {[name: keyof typeof SOUNDS, size?: number]} Sound */

/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof instrumentsOn> | undefined} */
let instruments;
let unlockedAt = 0;

/** A browser lets sound start only inside a tap, and a phone stops it again when it sleeps. */
export function unlockSoundOnTaps() {
  const unlock = () => {
    const { sound, alerts } = settings();
    if (![sound, alerts].includes("on") || audio?.state === "running") return;
    audio ??= new AudioContext();
    unlockedAt = performance.now();
    audio.resume().catch(() => {});
  };
  for (const type of ["click", "keydown", "settingschange"]) {
    addEventListener(type, unlock, { capture: true });
  }
}

/** @param {Sound[0]} name @param {number} [size] */
export function playSound(name, size = 0) {
  if (!audio || settings()[name === "alert" ? "alerts" : "sound"] !== "on") return;
  if (document.hidden && name !== "alert") return;
  const pattern = VIBRATIONS[name]?.(size);
  if (pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
  // Notes given to a stopped context would all sound together when it starts.
  if (audio.state !== "running" && performance.now() - unlockedAt > STARTING_MS) return;
  instruments ??= instrumentsOn(audio);
  SOUNDS[name](instruments, size);
}

export function soundSwitch() {
  const isOn = settings().sound === "on";
  const flip = () => {
    changeSetting("sound", isOn ? "off" : "on");
    playSound("gain");
  };
  return iconButton(isOn ? "sound" : "mute", t("Sound"), flip, { "aria-pressed": isOn });
}

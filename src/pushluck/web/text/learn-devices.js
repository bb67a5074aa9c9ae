/** The sentences of pupils' devices, on the projector and on the devices themselves. */

import { PLACES } from "../play/panels.js";
import { many } from "./learn.js";

export const text = {
  letJoin: "Let pupils join",
  qrCode: "QR code of the address",
  /** @param {number} count */
  joined: (count) => `${count} joined`,
  states: { off: "", connecting: "Connecting…", elsewhere: "The class is open in another tab." },
  isClosed: "The door is closed. Those who have joined play on.",
  closeDoor: "Close the door",
  openDoor: "Open the door",
  hide: "Hide",
  hasDevice: "has a device",
  /** @param {number} count */
  checkNames: (count) => `Check ${many(count, "name")}`,
  /** @param {number} count */
  hidden: (count) =>
    `${many(count, "name")} typed on devices ${count === 1 ? "is" : "are"} hidden. Freeze or blank the projector before you look.`,
  showNames: "Show the names",
  useAll: "Use all these",
  /** @param {string} name */
  use: (name) => `Use the name for ${name}`,
  /** @param {string} name */
  refuse: (name) => `Keep ${name}`,
  /** @param {number} count */
  voted: (count) => many(count, "pupil"),

  title: "Join your class",
  noServer: "This site has no server, so devices cannot join a class.",
  code: "Class code",
  go: "Go",
  yourName: "Your name",
  join: "Join",
  joining: "Joining…",
  notMe: "Not me",
  pupilStates: {
    connecting: "Connecting… Nothing that you tap is lost.",
    "no teacher": "Waiting for your teacher’s screen.",
    on: "",
  },
  said: {
    closed: "Your teacher has closed the door, so nobody new can join.",
    full: "The class is full.",
    removed: "Your teacher has taken you off the list.",
    moved:
      "Someone has joined with your name on another device. If it was not you, tell your teacher.",
    rollGone: "Your tap did not count, because that roll was taken back.",
    seated: "Your tap did not count, because you had banked already in that round.",
    movedOn: "That did not count, because the class had moved on.",
    noRoom: "The contest is full, so that was not entered. Tell your teacher.",
    handedIn: "Your strategy is handed in.",
  },
  lookUp: "Look at the big screen.",
  gameSoon: "You are in. The game starts soon.",
  bank: "Bank",
  score: "Your score",
  /** @param {{scrap: number, isOver: boolean, banked: number | null, tapped?: number}} round */
  gameNews({ scrap, isOver, banked, tapped }) {
    if (banked !== null) return `You banked ${banked}. Sit down!`;
    if (tapped) return `Banking ${tapped}…`;
    if (isOver) return "A double! You score 0 this round.";
    return scrap ? `${scrap} on the scrap. Keep it, or risk it?` : "Stand up!";
  },
  /** @param {number} place */
  finished: (place) => `You came ${PLACES[place - 1] ?? place}.`,
  /** @param {string} dice @param {number} rolls @param {boolean} isComplete */
  throwNews(dice, rolls, isComplete) {
    if (dice !== "turn") return "Each roll goes into the class’s chart.";
    if (isComplete) return `A double, on roll ${rolls}! That turn is in the chart.`;
    return rolls ? `${many(rolls, "safe roll")}. Keep going!` : "Roll until you get a double.";
  },
  /** @param {number} count @param {number} most */
  inChart: (count, most) => `You have added ${count} of ${most}.`,
  oneDevice: "Pick one device for your group.",
  buildStrategy: "Build a strategy",
  changeStrategy: "Change it",
  handIn: "Hand it in",
  sending: "Handing it in…",
  contestIsOn: "The contest is on. Look at the big screen.",
};

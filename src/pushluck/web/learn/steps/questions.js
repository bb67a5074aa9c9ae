/** What each step asks the class to predict. A pupil's device asks it too, from the same few facts. */

import { t, tn } from "../../lib/words.js";

export const GUESSES = {
  doubles: [3, 6, 12, 36],
  balance: [10, 20, 35, 70],
  stopping: [7, 14, 25, 35],
};

/** The question, then its options. @type {Record<string, (facts: Record<string, number>) => string[]>} */
export const QUESTIONS = {
  doubles: () => [
    t("How often do two dice show a double?"),
    ...GUESSES.doubles.map((rolls) => t("1 roll in {rolls}", { rolls })),
  ],
  due: () => [
    t("On your next roll, a double is…"),
    t("More likely than before"),
    t("Just as likely as before"),
    t("Less likely than before"),
  ],
  balance: () => [
    t("At how many points does the risk match the gain?"),
    ...GUESSES.balance.map((points) => tn("{count} point", "{count} points", points)),
  ],
  stopping: () => [
    t("What does an average turn score?"),
    ...GUESSES.stopping.map((points) => tn("About {count} point", "About {count} points", points)),
  ],
  opponent: (facts) => [
    t("What gives you the best chance to win?"),
    t("Stop, and bank the {scrap}", facts),
    t("Roll again"),
  ],
  second: () => [
    t("Who wins more often?"),
    t("The first player"),
    t("The second player"),
    t("Neither: it is fair"),
  ],
  nine: ({ rider, below, doubled }) => [
    t("The rider will be a {rider}. Where is it better to go for it?", { rider }),
    t("At {total}", { total: below }),
    t("About the same"),
    t("At {total}", { total: doubled }),
  ],
  mixing: () => [
    t("Give it the very same cards 100 times. What does it play?"),
    t("Always the same card"),
    t("Any card at all"),
    t("A mix of its best cards"),
  ],
};

/** The rest of a review: the moves by grade, the method, and where to go next. */

import { toast } from "../../lib/announce.js";
import { explain } from "../../lib/api.js";
import { button, download, linkButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { text as coach } from "../../text/coach.js";
import { text } from "../../text/coach-review.js";
import { named } from "../../text/grammar.js";
import { mark } from "../hint.js";

/** @import { Study } from "./study.js" */

/** @param {Study} study */
export function extras(study) {
  const how = [h("p", {}, text.method), h("p", {}, text.thresholds)];
  const method = h("details", {}, h("summary", {}, text.how), how);
  return h("div", { class: "review-extras" }, gradeCounts(study), method);
}

/** @param {Study} study */
export function links(study) {
  const { id, game } = study.review.room;
  const share = async () => {
    try {
      download(`pushluck-${game}-${id}.html`, await study.ask("report"), "text/html");
    } catch (error) {
      toast(explain(error));
    }
  };
  return h(
    "div",
    { class: "row review-links" },
    button([icon("download"), text.share], share),
    linkButton(text.backToGame, `room/${id}`),
    linkButton(text.getBetter, `progress/${game}`),
  );
}

/** @param {Study} study */
function gradeCounts({ review, players }) {
  const names = players.map((player, seat) =>
    h("th", { scope: "col", class: `seat-${seat}` }, h("bdi", {}, named(player))),
  );
  const rows = Object.entries(coach.grades).map(([grade, name]) => {
    const graded = review.moves.filter((moment) => moment.grade === grade);
    const counts = [0, 1].map((seat) => graded.filter((moment) => moment.seat === seat).length);
    const label = h("th", { scope: "row" }, mark(grade, { silent: true }), " ", name);
    return h(
      "tr",
      {},
      label,
      counts.map((count) => h("td", {}, count)),
    );
  });
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, text.grades), names));
  return h("table", { class: "data-table grade-counts" }, head, h("tbody", {}, rows));
}

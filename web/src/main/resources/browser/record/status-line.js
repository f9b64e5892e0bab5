/** The move that was just played, and who is next or how the game ended. */
import { fill, h } from "../lib/dom.js";
import { rollInWords } from "../parts/dice.js";
import { counters } from "../parts/nameplate.js";
import { ranking, verdictOf } from "../parts/ranking.js";

/** @param {import("./open-record.js").OpenRecord} record @returns {import("./open-record.js").Panel} */
export function statusLine(record) {
  const status = h("p", { class: "status", role: "status" });
  const result = h("div", { class: "result" });
  return {
    element: h("div", {}, status, result),
    show({ entry, position }) {
      const { scene, outcome, toMove } = position;
      const played = entry.side === undefined ? entry.text : `${entry.ply}. ${scene.sides[entry.side].name} ${entry.dice ? rollInWords(entry) : entry.text}${entry.sign ?? ""}`;
      const due = position.chanceTurn ? `to roll${record.token ? ": choose the roll" : ""}` : "to move";
      const next = [outcome ? verdictOf(outcome) : `${scene.sides[toMove].name} ${due}`, counters(scene, undefined)];
      fill(result, ranking(outcome, scene.sides, record.about.names));
      fill(status, played, h("small", {}, next.filter(Boolean).join(" · ")));
      status.dataset.ply = String(position.ply);
    },
  };
}

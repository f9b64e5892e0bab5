/** An editable record: the board, the moves beside it, and the side panels. */
import { Explorer } from "../collection/explorer.js";
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { warningsOf } from "../lib/links.js";
import { sentence, settings } from "../lib/words.js";
import { Adviser } from "../record/adviser.js";
import { CommentBox } from "../record/comment-box.js";
import { Verdicts } from "../review/verdicts.js";
import { Nameplates } from "../record/nameplates.js";
import { showOpener } from "../record/opener.js";
import { scoreSheet } from "../record/score-sheet.js";
import { statusLine } from "../record/status-line.js";
import { OpenRecord } from "../record/open-record.js";
import { PositionActions } from "../record/position-actions.js";

/** The side panels, from the top. @type {(new (record: OpenRecord) => import("../record/open-record.js").Panel)[]} */
const SIDE_PANELS = [
  Nameplates,
  Verdicts,
  PositionActions,
  Explorer,
  Adviser,
];

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id]) {
  if (!id) return showOpener(main);
  const record = new OpenRecord(await call("GET", `/reviews/${encodeURIComponent(id)}`));
  const { tabletop, about } = record;
  const warnings = about.damage ? [about.damage] : warningsOf(id);
  const facts = h("p", { class: "quiet" });
  record.addEventListener("show", () => {
    const { event, round, site, date, result } = record.about.tags;
    const known = [event, round, site, date].map((tag) => (/^[-?.\s]*$/.test(tag ?? "") ? "" : tag));
    fill(facts, [settings(about.heading), known[0], known[1] && `round ${known[1]}`, known[2], known[3], result].filter(Boolean).join(" · "));
    facts.title = facts.textContent ?? "";
  });
  const panel = h(
    "div",
    { class: "panel" },
    h("div", { class: "title" }, heading(about.heading.title), facts),
    record.attach(statusLine(record)),
    warnings.length > 0 && h("details", { class: "offer", open: true }, h("summary", {}, "About this record"), ...warnings.map((line) => h("p", {}, sentence(line)))),
    record.notice.element,
    scoreSheet(record),
    h("div", { class: "beside" }, tabletop.buttons, Boolean(record.token) && tabletop.asking),
    record.attach(new CommentBox(record)),
  );
  const aside = h("div", { class: "aside" }, ...SIDE_PANELS.map((Panel) => record.attach(new Panel(record))));
  await record.show(record.current);
  fill(main, h("div", { class: "table editing" }, h("div", { class: "stage" }, tabletop.board.element), panel, aside));
}

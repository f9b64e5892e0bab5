/** A game under review: the board, the record beside it, and the side panels. */
import { Explorer } from "../collection/explorer.js";
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { warningsOf } from "../lib/links.js";
import { sentence, settings } from "../lib/words.js";
import { Adviser } from "../review/adviser.js";
import { CommentBox } from "../review/comment-box.js";
import { Verdicts } from "../review/verdicts.js";
import { Nameplates } from "../review/nameplates.js";
import { showOpener } from "../review/opener.js";
import { scoreSheet } from "../review/score-sheet.js";
import { statusLine } from "../review/status-line.js";
import { Study } from "../review/study.js";
import { PositionActions } from "../review/position-actions.js";

/** The side panels, from the top. @type {(new (study: Study) => import("../review/study.js").Panel)[]} */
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
  const study = new Study(await call("GET", `/reviews/${encodeURIComponent(id)}`));
  const { tabletop, review } = study;
  const warnings = review.damage ? [review.damage] : warningsOf(id);
  const facts = h("p", { class: "quiet" });
  study.addEventListener("show", () => {
    const { event, round, site, date, result } = study.review.tags;
    const known = [event, round, site, date].map((tag) => (/^[-?.\s]*$/.test(tag ?? "") ? "" : tag));
    fill(facts, [settings(review.heading), known[0], known[1] && `round ${known[1]}`, known[2], known[3], result].filter(Boolean).join(" · "));
    facts.title = facts.textContent ?? "";
  });
  const panel = h(
    "div",
    { class: "panel" },
    h("div", { class: "title" }, heading(review.heading.title), facts),
    study.attach(statusLine(study)),
    warnings.length > 0 && h("details", { class: "offer", open: true }, h("summary", {}, "About this record"), ...warnings.map((line) => h("p", {}, sentence(line)))),
    study.notice.element,
    scoreSheet(study),
    h("div", { class: "beside" }, tabletop.buttons, Boolean(study.token) && tabletop.asking),
    study.attach(new CommentBox(study)),
  );
  const aside = h("div", { class: "aside" }, ...SIDE_PANELS.map((Panel) => study.attach(new Panel(study))));
  await study.show(study.current);
  fill(main, h("div", { class: "table reviewing" }, h("div", { class: "stage" }, tabletop.board.element), panel, aside));
}

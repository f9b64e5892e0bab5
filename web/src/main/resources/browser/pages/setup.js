/** Setting up a position by clicking. The server applies the edits, and says whether the rules allow the result. */
import { Board } from "../board/board.js";
import { targetOf } from "../board/geometry.js";
import { artOf, swatch } from "../board/piece.js";
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { linkedStart, linkTo, openRecord } from "../lib/links.js";
import { newestOnly } from "../lib/pacing.js";
import { sentence } from "../lib/words.js";
import { button, field, segments } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";

/** @typedef {import("../types").Edit} Edit */
/** @typedef {import("../types").Draft} Draft */

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [game = ""]) {
  const newest = newestOnly();
  const notice = new Notice();
  const board = new Board({ onPick: paint });
  const text = h("input", { name: "position", spellcheck: "false" });
  text.addEventListener("change", () => apply({ ...start, position: text.value }, []));
  const turn = h("div");
  const exits = [
    button("Play from here", () => leave(async (from) => location.assign(linkTo("new", from))), { class: "primary" }),
    button("Analyse", () => leave((from) => openRecord({ start: from }))),
  ];
  let start = linkedStart(game);
  /** @type {Edit[]} */
  let edits = [];
  /** @type {Draft} */
  let draft = await call("POST", "/positions", { body: { start } });
  /** The piece that a click puts down, or none for the eraser. @type {number | undefined} */
  let brush = 0;
  let flipped = false;
  if (draft.pieces.length === 0) throw new Error("This game's positions cannot be set up by hand.");

  /** @param {import("../types").Place} place */
  function paint({ cell, piece }) {
    const same = brush !== undefined && JSON.stringify(piece) === JSON.stringify(draft.pieces[brush]);
    apply(start, [...edits, { cell, piece: same ? undefined : brush }]);
  }

  /** @param {import("../types").Start} from @param {Edit[]} changes */
  function apply(from, changes) {
    const before = { start, edits };
    [start, edits] = [from, changes];
    return notice.attempt(async () => {
      draft = await newest(call("POST", "/positions", { body: { start, edits } })).catch((error) => {
        ({ start, edits } = before);
        throw error;
      });
      draw();
    });
  }

  /** Leaves with all that was clicked or typed, though its answer may not have been drawn yet. @param {(from: import("../types").Start) => Promise<unknown>} go */
  function leave(go) {
    const typed = text.value !== draft.position.text;
    return notice.attempt(async () => {
      /** @type {Draft} */
      const latest = await call("POST", "/positions", { body: typed ? { start: { ...start, position: text.value } } : { start, edits } });
      if (latest.problem) throw new Error(sentence(latest.problem));
      await go(latest.start);
    });
  }

  function draw() {
    const { scene, toMove } = draft.position;
    const ghost = brush === undefined ? undefined : draft.pieces[brush];
    board.show({ scene, turn: (draft.turn + (flipped ? 180 : 0)) % 360, ghost, targets: new Set(scene.places.map(targetOf)), unguided: true });
    text.value = draft.position.text;
    fill(turn, segments("To move", "turn", scene.sides.map((look, side) => [String(side), swatch(look), look.name]), String(toMove)));
    for (const exit of exits) exit.disabled = draft.problem !== undefined;
    if (draft.problem) notice.show(sentence(draft.problem));
    else history.replaceState(null, "", linkTo("setup", draft.start));
  }

  const { sides } = draft.position.scene;
  const pieces = draft.pieces.map((piece, index) => [
    String(index),
    swatch(sides[piece.side], piece, artOf(draft.position.scene, piece)),
    `${sides[piece.side].name} ${piece.kind}`,
  ]);
  const brushes = segments("A click puts down", "brush", [...pieces, ["", "Nothing"]], "0");
  brushes.classList.add("palette");
  brushes.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) brush = target.value ? Number(target.value) : undefined;
    draw();
  });
  turn.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) apply(start, [...edits, { turn: Number(target.value) }]);
  });
  const flip = () => {
    flipped = !flipped;
    draw();
  };
  const tools = h(
    "div",
    { class: "actions" },
    button("Undo", () => apply(start, edits.slice(0, -1))),
    button("Clear", () => apply(start, [...edits, { clear: true }])),
    button("Reset", () => apply({ ...start, position: undefined }, [])),
    button("Flip", flip),
  );
  draw();
  const panel = h(
    "div",
    { class: "panel form" },
    heading("Set up a position"),
    brushes,
    turn,
    tools,
    field("As text", text, "Copy it, or paste another."),
    notice.element,
    h("div", { class: "actions" }, ...exits),
  );
  fill(main, h("div", { class: "table" }, h("div", { class: "stage" }, board.element), panel));
}

/** A record's moves, with the buttons and keys that step through them. */
import { h } from "../lib/dom.js";
import { MoveList } from "../parts/move-list.js";
import { stepper } from "../parts/stepper.js";

/** @param {import("./open-record.js").OpenRecord} record */
export function scoreSheet(record) {
  const moves = new MoveList((entry) => record.go(entry));
  /** @param {number} by */
  const sideways = (by) => {
    const siblings = record.tree.siblings(record.current);
    return record.go(siblings[siblings.findIndex(({ id }) => id === record.current.id) + by]);
  };
  const steps = stepper({
    first: () => record.go(record.tree.root),
    back: () => record.go(record.tree.find(record.current.parent)),
    forward: () => record.go(record.tree.children(record.current)[0]),
    last: () => record.go(record.tree.lineThrough(record.current).at(-1)),
    up: () => sideways(-1),
    down: () => sideways(1),
    flip: () => record.tabletop.flip(),
  });
  const draw = () => {
    if (!record.shown) return;
    moves.show(record.tree, record.shown.position.scene.sides);
    moves.highlight(record.current);
  };
  record.addEventListener("show", draw, { once: true });
  record.addEventListener("edit", draw);
  record.addEventListener("step", () => moves.highlight(record.current));
  return h("div", { class: "score-sheet" }, steps, moves.element, Boolean(record.token) && record.tabletop.typing);
}

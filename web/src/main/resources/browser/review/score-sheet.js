/** A review's moves, with the buttons and keys that step through them. */
import { h } from "../lib/dom.js";
import { MoveList } from "../parts/move-list.js";
import { stepper } from "../parts/stepper.js";

/** @param {import("./study.js").Study} study */
export function scoreSheet(study) {
  const moves = new MoveList((entry) => study.go(entry));
  /** @param {number} by */
  const sideways = (by) => {
    const siblings = study.tree.siblings(study.current);
    return study.go(siblings[siblings.findIndex(({ id }) => id === study.current.id) + by]);
  };
  const steps = stepper({
    first: () => study.go(study.tree.root),
    back: () => study.go(study.tree.find(study.current.parent)),
    forward: () => study.go(study.tree.children(study.current)[0]),
    last: () => study.go(study.tree.lineThrough(study.current).at(-1)),
    up: () => sideways(-1),
    down: () => sideways(1),
    flip: () => study.tabletop.flip(),
  });
  const draw = () => {
    if (!study.shown) return;
    moves.show(study.tree, study.shown.position.scene.sides);
    moves.highlight(study.current);
  };
  study.addEventListener("show", draw, { once: true });
  study.addEventListener("edit", draw);
  study.addEventListener("step", () => moves.highlight(study.current));
  return h("div", { class: "score-sheet" }, steps, moves.element, Boolean(study.token) && study.tabletop.typing);
}

/** What can be done with the position shown: reshape the tree there, play on from it, download it. */
import { fill, h } from "../lib/dom.js";
import { linkTo, openReview } from "../lib/links.js";
import { button, carefulButton, onceButton } from "../parts/controls.js";
import { downloads } from "../parts/downloads.js";

export class PositionActions {
  element = h("div", { class: "panel tools" });
  #study;

  /** @param {import("./study.js").Study} study */
  constructor(study) {
    this.#study = study;
  }

  /** @param {import("./study.js").Shown} shown */
  show({ entry, position }) {
    const study = this.#study;
    const { heading } = study.review;
    const aside = study.tree.lineThrough(entry).some((step) => study.tree.siblings(step)[0].id !== step.id);
    /** @param {string} method @param {string} path */
    const change = (method, path) => () => study.notice.attempt(() => study.edit(method, path, undefined, true));
    const moves = entry.parent ? study.tree.branch(entry).length : 0;
    const editing = study.token
      ? [
          aside && button("Make main line", change("POST", `nodes/${entry.id}/promote`)),
          moves > 0 && carefulButton("Delete move", moves > 1 ? `Delete ${moves.toLocaleString("en")} moves?` : "Really delete?", change("DELETE", `nodes/${entry.id}`)),
          study.review.undoable > 0 && onceButton("Undo delete", change("POST", "undelete")),
        ]
      : [onceButton("Edit a copy", () => study.notice.attempt(() => openReview({ copyOf: study.id })))];
    const play = h("a", { class: "button", href: linkTo("new", { ...heading, position: position.text }) }, "Play from here");
    fill(this.element, h("div", { class: "actions" }, ...editing, position.moves.length > 0 && play), downloads(study.id, heading, entry.id));
  }
}

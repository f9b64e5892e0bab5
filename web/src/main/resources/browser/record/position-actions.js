/** What can be done with the position shown: reshape the tree there, play on from it, download it. */
import { fill, h } from "../lib/dom.js";
import { linkTo, openRecord } from "../lib/links.js";
import { button, carefulButton, onceButton } from "../parts/controls.js";
import { downloads } from "../parts/downloads.js";

export class PositionActions {
  element = h("div", { class: "panel tools" });
  #record;

  /** @param {import("./open-record.js").OpenRecord} record */
  constructor(record) {
    this.#record = record;
  }

  /** @param {import("./open-record.js").Shown} shown */
  show({ entry, position }) {
    const record = this.#record;
    const { heading } = record.about;
    const aside = record.tree.lineThrough(entry).some((step) => record.tree.siblings(step)[0].id !== step.id);
    /** @param {string} method @param {string} path */
    const change = (method, path) => () => record.notice.attempt(() => record.edit(method, path, undefined, true));
    const moves = entry.parent ? record.tree.branch(entry).length : 0;
    const editing = record.token
      ? [
          aside && button("Make main line", change("POST", `nodes/${entry.id}/promote`)),
          moves > 0 && carefulButton("Delete move", moves > 1 ? `Delete ${moves.toLocaleString("en")} moves?` : "Really delete?", change("DELETE", `nodes/${entry.id}`)),
          record.about.undoable > 0 && onceButton("Undo delete", change("POST", "undelete")),
        ]
      : [onceButton("Edit a copy", () => record.notice.attempt(() => openRecord({ copyOf: record.id })))];
    const play = h("a", { class: "button", href: linkTo("new", { ...heading, position: position.text }) }, "Play from here");
    fill(this.element, h("div", { class: "actions" }, ...editing, position.moves.length > 0 && play), downloads(record.id, heading, entry.id));
  }
}

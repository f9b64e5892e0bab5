/** The comment on the position shown, which is saved as it is typed. */
import { h } from "../lib/dom.js";
import { field } from "../parts/controls.js";

export class CommentBox {
  #text = h("textarea", { name: "comment", rows: 2, maxlength: 10000, oninput: () => this.#saveSoon(), onchange: () => this.#save() });
  element = field("Comment", this.#text);
  /** @type {{node: string, text: string, timer: number} | undefined} */
  #unsaved;
  #node = "";
  #study;

  /** @param {import("./study.js").Study} study */
  constructor(study) {
    this.#study = study;
    this.#text.readOnly = !study.token;
    study.addEventListener("go", () => this.#save());
    addEventListener("visibilitychange", () => this.#save());
  }

  /** @param {import("./study.js").Shown} shown */
  show({ entry, comment }) {
    this.#node = entry.id;
    this.#text.value = comment;
  }

  #saveSoon() {
    clearTimeout(this.#unsaved?.timer);
    this.#unsaved = { node: this.#node, text: this.#text.value, timer: setTimeout(() => this.#save(), 600) };
  }

  #save() {
    if (!this.#unsaved) return;
    const { node, text, timer } = this.#unsaved;
    clearTimeout(timer);
    this.#unsaved = undefined;
    this.#study.edit("PUT", `nodes/${node}/comment`, { text }, false).catch((error) => this.#study.notice.show(error));
  }
}

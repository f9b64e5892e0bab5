/** The comment on the position shown. What is typed stays in the browser's storage until the server has it. */
import { call, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { forget, recallJson, recallKeys, remember } from "../lib/memory.js";
import { field } from "../parts/controls.js";

/** A comment that is not saved yet, and the one that it was begun from. @typedef {{text: string, was: string}} Unsaved */

const PAUSE = 600;
const RETRY = 3000;

export class CommentBox {
  #text = h("textarea", { name: "comment", rows: 2, maxlength: 10000, oninput: () => this.#keep(), onchange: () => this.#saveAll() });
  #trouble = h("small", { class: "unsaved", role: "status" });
  element = h("div", {}, field("Comment", this.#text), this.#trouble);
  /** The node whose comment is in the box, and that comment as the server has it. */
  #node = "";
  #stored = "";
  #timer = 0;
  #busy = false;
  #record;
  #prefix;

  /** @param {import("./open-record.js").OpenRecord} record */
  constructor(record) {
    this.#record = record;
    this.#prefix = `comment.${record.id}.`;
    this.#text.readOnly = !record.token;
    record.addEventListener("show", () => this.#saveIn(0), { once: true });
    record.addEventListener("step", () => record.shown && this.#saveAll());
    addEventListener("visibilitychange", () => this.#saveAll());
  }

  /** @param {import("./open-record.js").Shown} shown */
  show({ entry, comment }) {
    [this.#node, this.#stored] = [entry.id, comment];
    this.#text.value = this.#unsaved(entry.id)?.text ?? comment;
  }

  /** @param {string} node @returns {Unsaved | undefined} */
  #unsaved(node) {
    return recallJson(this.#prefix + node);
  }

  /** @param {string} node @param {Unsaved} unsaved */
  #store(node, unsaved) {
    remember(this.#prefix + node, JSON.stringify(unsaved));
  }

  #keep() {
    this.#store(this.#node, { text: this.#text.value, was: this.#unsaved(this.#node)?.was ?? this.#stored });
    this.#saveIn(PAUSE);
  }

  /** @param {number} millis */
  #saveIn(millis) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#saveAll(), millis);
  }

  /** The comment of a deleted move waits, since the move may come back. */
  async #saveAll() {
    if (this.#busy) return this.#saveIn(PAUSE);
    this.#busy = true;
    let trouble = "";
    for (const node of recallKeys(this.#prefix).filter((id) => this.#record.tree.find(id))) {
      await this.#save(node).catch((error) => {
        const passing = !(error instanceof Refusal) || error.status === 0 || error.status >= 429;
        trouble = `${error.message} The comment on move ${this.#record.tree.find(node)?.ply} is kept in this browser${passing ? ", and will be sent again" : ""}.`;
        if (passing) this.#saveIn(RETRY);
      });
    }
    this.#trouble.textContent = trouble;
    this.#busy = false;
  }

  /** @param {string} node */
  async #save(node) {
    const sent = this.#unsaved(node);
    if (!sent) return;
    try {
      await this.#record.edit("PUT", `nodes/${node}/comment`, sent, false);
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) return this.#merge(node);
      throw error;
    }
    if (node === this.#node) this.#stored = sent.text;
    const { text } = this.#unsaved(node) ?? sent;
    if (text === sent.text) forget(this.#prefix + node);
    else this.#store(node, { text, was: sent.text });
  }

  /** Another tab has written here meanwhile, so both texts are kept. @param {string} node */
  async #merge(node) {
    /** @type {import("../types").Moment} */
    const { comment } = await call("GET", `/games/${this.#record.id}/nodes/${node}`);
    const mine = this.#unsaved(node)?.text ?? "";
    const text = mine.includes(comment) ? mine : `${comment}\n\n${mine}`.trim();
    this.#store(node, { text, was: comment });
    if (node === this.#node) this.#text.value = text;
    if (text !== mine) this.#record.notice.show("This comment was also changed elsewhere. Both texts are kept.");
    this.#saveIn(0);
  }
}

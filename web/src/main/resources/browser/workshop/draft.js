/** A student's work on one task, kept in this browser. Every tab shows the same text, and what gives way to another is kept too. */
import { recall, recallJson, remember } from "../lib/memory.js";

const EARLIER_KEPT = 5;

/** @param {string} task */
export function isBegun(task) {
  return recall(`work.${task}`) !== undefined;
}

export class Draft {
  #key;
  #stub;
  /** The stored text that this tab has last seen. */
  #seen;

  /** @param {string} task @param {string} stub @param {(text: string) => void} onChangeElsewhere */
  constructor(task, stub, onChangeElsewhere) {
    this.#key = `work.${task}`;
    this.#stub = stub;
    this.#seen = this.text;
    const follow = () => this.text !== this.#seen && onChangeElsewhere((this.#seen = this.text));
    for (const event of ["storage", "pageshow", "focus"]) window.addEventListener(event, follow);
  }

  get text() {
    return recall(this.#key) ?? this.#stub;
  }

  /** The texts that were set aside, the latest first. @returns {string[]} */
  get earlier() {
    return recallJson(`earlier-${this.#key}`) ?? [];
  }

  /** Throws if the browser will store no more. @param {string} text */
  save(text) {
    if (this.text !== this.#seen) this.#setAside([this.text, ...this.earlier]);
    remember(this.#key, text);
    this.#seen = text;
  }

  /** Gives the stub. @param {string} current */
  startAgain(current) {
    this.#setAside([current, ...this.earlier]);
    this.save(this.#stub);
    return this.#stub;
  }

  /** Gives the latest text that was set aside. The current one goes to the back, so that each comes round. @param {string} current */
  bringBack(current) {
    const [latest = current, ...older] = this.earlier;
    this.#setAside([...older, current]);
    this.save(latest);
    return latest;
  }

  /** @param {string[]} texts */
  #setAside(texts) {
    const kept = [...new Set(texts)].filter((text) => text !== this.#stub).slice(0, EARLIER_KEPT);
    remember(`earlier-${this.#key}`, JSON.stringify(kept));
  }
}

/** Shows a move tree: the main line in a grid, and each variation indented under the move that it replaces. Of a large tree, it shows one line at a time. */
import { swatch } from "../board/piece.js";
import { fill, h } from "../lib/dom.js";
import { diceOf } from "./dice.js";

/** @typedef {import("../types").Entry} Entry */
/** @typedef {import("./move-tree.js").MoveTree} MoveTree */

const DEEPEST_INDENT = 5;
const MOST_DRAWN = 1000;
/** How many moves of a large tree's line are drawn before the current one, and after it. */
const REACH = 150;

/** @param {number} depth */
function runAt(depth) {
  const run = h("div", { class: depth ? "run variation" : "run" });
  run.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
  return run;
}

export class MoveList {
  element = h("div", { class: "move-list", role: "group", "aria-label": "Moves" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  /** @type {{tree: MoveTree, sides: import("../types").Look[]} | undefined} */
  #large;
  #onChoose;

  /** @param {(entry: Entry) => unknown} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {MoveTree} tree @param {import("../types").Look[]} sides */
  show(tree, sides) {
    this.#large = tree.size > MOST_DRAWN ? { tree, sides } : undefined;
    if (this.#large) return;
    this.#buttons.clear();
    const runs = [];
    const pending = tree.children(tree.root).slice(0, 1).map((first) => ({ first, depth: 0 }));
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { first, depth } = next;
      const run = runAt(depth);
      runs.push(run);
      for (let entry = first; entry; entry = tree.children(entry)[0]) {
        run.append(this.#button(entry, sides));
        const [main, ...others] = tree.siblings(entry);
        if (entry !== main || others.length === 0) continue;
        pending.push(...tree.children(entry).slice(0, 1).map((first) => ({ first, depth })));
        pending.push(...others.reverse().map((first) => ({ first, depth: depth + 1 })));
        break;
      }
    }
    fill(this.element, ...runs, runs.length === 0 && h("p", { class: "quiet" }, "No moves yet."));
  }

  /** The line through a move, with the first move of each line that leaves it. @param {MoveTree} tree @param {import("../types").Look[]} sides @param {Entry} current */
  #showAround(tree, sides, current) {
    this.#buttons.clear();
    const line = tree.lineThrough(current).slice(1);
    const at = line.findIndex(({ id }) => id === current.id);
    const runs = [runAt(0)];
    for (const entry of line.slice(Math.max(0, at - REACH), at + REACH)) {
      runs[runs.length - 1].append(this.#button(entry, sides));
      const others = tree.siblings(entry).filter(({ id }) => id !== entry.id);
      if (others.length === 0) continue;
      const folded = runAt(1);
      folded.append(h("span", { class: "or" }, "or"), ...others.map((other) => this.#button(other, sides)));
      runs.push(folded, runAt(0));
    }
    fill(this.element, ...runs);
  }

  /** Only the current move is a tab stop, so that a long game does not trap the keyboard. @param {Entry} entry */
  highlight(entry) {
    const focused = this.element.contains(document.activeElement);
    if (this.#large) this.#showAround(this.#large.tree, this.#large.sides, entry);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = this.#buttons.get(entry.id) ?? this.#buttons.values().next().value;
    if (!this.#current) return;
    this.#current.setAttribute("tabindex", "0");
    if (this.#buttons.has(entry.id)) this.#current.setAttribute("aria-current", "step");
    if (focused) this.#current.focus({ preventScroll: true });
    this.#reveal();
  }

  #reveal() {
    this.element.scrollTop = (this.#current?.offsetTop ?? 0) - this.element.clientHeight / 2;
  }

  /** @param {Entry} entry @param {import("../types").Look[]} sides */
  #button(entry, sides) {
    const look = entry.side === undefined ? undefined : sides[entry.side];
    const element = h(
      "button",
      { type: "button", tabindex: -1, class: !look && "event", "data-key": entry.id, onclick: () => this.#onChoose(entry) },
      look && h("span", { class: "number" }, String(entry.ply)),
      look && swatch(look),
      look && h("span", { class: "unseen" }, ` ${look.name} `),
      diceOf(entry) ?? h("span", { class: "text" }, entry.text),
      entry.sign && h("b", { class: "sign" }, entry.sign),
      entry.commented && h("span", { class: "commented", role: "img", "aria-label": "has a comment" }, "…"),
    );
    this.#buttons.set(entry.id, element);
    return element;
  }
}

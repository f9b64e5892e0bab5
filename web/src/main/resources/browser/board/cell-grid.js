/** The board for keyboards and screen readers: a grid of named cells, walked with the arrow keys. */
import { fill, svg } from "../lib/dom.js";
import { targetOf, toward } from "./geometry.js";
import { spokenMarks } from "./marks.js";
import { outline } from "./surface.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */

/** @type {Record<string, {x: number, y: number}>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class CellGrid {
  // Without a tabindex, its focus listener would make the grid itself a tab stop.
  element = svg("g", { role: "grid", tabindex: -1, "aria-label": "Board. Arrow keys move, Enter chooses." });
  /** @type {Map<string, SVGElement>} */
  #cells = new Map();
  /** @type {Place[]} */
  #places = [];
  #cursor = "";
  #column = 0;
  #onPick;

  /** @param {(place: Place) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.element.addEventListener("keydown", (event) => this.#press(event));
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof SVGElement) this.#moveTo(target.dataset.cell ?? "");
    });
  }

  /** @param {Place[]} places */
  layOut(places) {
    /** @type {Map<number, SVGElement>} */
    const rows = new Map();
    this.#cells.clear();
    for (const place of places.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
      const cell = outline(place, "cell");
      cell.setAttribute("role", "gridcell");
      cell.setAttribute("tabindex", "-1");
      cell.dataset.cell = place.cell;
      this.#cells.set(place.cell, cell);
      if (!rows.has(place.y)) rows.set(place.y, svg("g", { role: "row" }));
      rows.get(place.y)?.append(cell);
    }
    fill(this.element, ...rows.values());
    const start = places.find((place) => place.cell === this.#cursor) ?? places[Math.floor(places.length / 2)];
    this.#column = start?.x ?? 0;
    this.#moveTo(start?.cell ?? "");
  }

  /** @param {Scene} scene @param {string[]} chosen @param {Set<string>} targets */
  describe({ places, sides }, chosen, targets) {
    this.#places = places;
    for (const place of places) {
      const content = place.piece ? spokenPieces(place, place.piece, sides) : !place.text && "empty";
      const choice = chosen.includes(targetOf(place)) ? "chosen" : targets.has(targetOf(place)) && "playable";
      const label = [place.cell, content, place.text, ...spokenMarks(place), choice];
      this.#cells.get(place.cell)?.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const here = this.#places.find((place) => place.cell === this.#cursor);
    const direction = ARROWS[event.key];
    if (!here || event.altKey || !(direction || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!direction) return this.#onPick(here);
    const next = toward(this.#places, here, direction, this.#column);
    if (!next) return;
    if (direction.x) this.#column = next.x;
    this.#cells.get(next.cell)?.focus();
  }

  /** @param {string} cell */
  #moveTo(cell) {
    this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = cell;
    this.#cells.get(cell)?.setAttribute("tabindex", "0");
  }
}

/** From the top down, with like pieces counted: "White man, 2 × Black man". @param {Place} place @param {import("../types").Piece} top @param {Scene["sides"]} sides */
function spokenPieces({ stack }, top, sides) {
  /** @type {{name: string, count: number}[]} */
  const runs = [];
  for (const { piece } of stack?.pieces.toReversed() ?? [{ piece: top }]) {
    const face = piece.kind === "die" && (piece.symbol === "?" ? "unknown" : `showing ${piece.symbol}`);
    const name = [sides[piece.side].name, piece.kind, face].filter(Boolean).join(" ");
    if (runs.at(-1)?.name !== name) runs.push({ name, count: 0 });
    runs[runs.length - 1].count++;
  }
  return runs.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)).join(", ");
}

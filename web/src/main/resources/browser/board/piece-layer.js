/** The pieces on a board. From one scene to the next they appear, slide and fade. */
import { svg } from "../lib/dom.js";
import { drawPieces } from "./piece.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("./geometry.js").Spot} Spot */

const STEP_MILLIS = 150;

export class PieceLayer {
  element = svg("g");
  /** @type {Map<string, {drawn: SVGGElement, look: string, home: Spot}>} */
  #pieces = new Map();

  clear() {
    this.#pieces.clear();
    this.element.replaceChildren();
  }

  /** @param {Scene} scene @param {string[]} route the cells along which the last move went */
  show(scene, route) {
    const lively = this.element.isConnected && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const places = new Map(scene.places.map((place) => [place.cell, place]));
    const traveller = route.length > 1 ? this.#pieces.get(route[0]) : undefined;
    const carried = traveller?.drawn.classList.contains("carried");

    for (const [cell, { drawn, look }] of this.#pieces) {
      if (look === lookOf(places.get(cell))) continue;
      this.#pieces.delete(cell);
      if (lively && drawn !== traveller?.drawn && !places.get(cell)?.stack) {
        drawn.animate({ opacity: [1, 0] }, 2 * STEP_MILLIS).onfinish = () => drawn.remove();
      } else {
        drawn.remove();
      }
    }
    for (const place of scene.places) {
      if (!place.piece) continue;
      if (!this.#pieces.has(place.cell)) {
        const body = drawPieces(scene, place, place.piece);
        const drawn = this.element.appendChild(svg("g", {}, body));
        this.#pieces.set(place.cell, { drawn, look: lookOf(place), home: place });
        if (place.stack?.piled === false) {
          // Only the last piece of a row is new there.
          if (lively && place.shape !== "tray" && route.includes(place.cell)) body.lastElementChild?.animate({ opacity: [0.4, 1] }, STEP_MILLIS);
        } else if (lively && traveller && !place.bar && place.cell === route.at(-1)) {
          const stops = route.flatMap((cell) => places.get(cell) ?? []).map(translation);
          if (!carried) drawn.animate({ transform: stops }, { duration: STEP_MILLIS * route.length, easing: "ease-out" });
        } else if (lively && place.shape !== "tray") {
          body.animate({ transform: ["scale(1.2)", "none"], opacity: [0.4, 1] }, STEP_MILLIS);
        }
      }
      this.carry(place.cell, undefined);
      this.carryLast(place, undefined);
      this.#pieces.get(place.cell)?.drawn.classList.toggle("faded", place.marks?.includes("dead") ?? false);
    }
  }

  /** Holds the last piece of a row over some spot, or puts it back. @param {import("../types").Place} place @param {Spot | undefined} spot */
  carryLast({ cell, x, y, stack }, spot) {
    const drawn = this.#pieces.get(cell)?.drawn;
    const last = drawn?.firstElementChild?.lastElementChild;
    const home = stack?.pieces.at(-1);
    if (!drawn || !home || !(last instanceof SVGElement)) return;
    last.style.translate = spot ? `${spot.x - x - home.x}px ${spot.y - y - home.y}px` : "";
    if (spot && drawn.nextSibling) this.element.append(drawn);
  }

  /** Holds a cell's piece over some spot, or puts it back. @param {string} cell @param {Spot | undefined} spot */
  carry(cell, spot) {
    const piece = this.#pieces.get(cell);
    if (!piece) return;
    piece.drawn.style.transform = translation(spot ?? piece.home);
    piece.drawn.classList.toggle("carried", spot !== undefined);
    if (spot && piece.drawn.nextSibling) this.element.append(piece.drawn);
  }
}

/** @param {import("../types").Place | undefined} place */
function lookOf(place) {
  return JSON.stringify([place?.piece, place?.stack, place?.bar && place.colour]);
}

/** @param {Spot} spot */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/** A board that knows no rules: state in, clicks out. */
import { fill, h, svg } from "../lib/dom.js";
import { CellGrid } from "./cell-grid.js";
import { at, edgeReach, frame, isOblong, nearest, stacked, targetOf, turned } from "./geometry.js";
import { drawAims, drawArrows, drawChoices, drawSuggestions } from "./guides.js";
import { drawMarks, drawUnderlay } from "./marks.js";
import { drawPieces } from "./piece.js";
import { PieceLayer } from "./piece-layer.js";
import { followPointer } from "./pointer.js";
import { cover, drawDots, drawSurface } from "./surface.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */

/**
 * @typedef {object} BoardState
 * @property {Scene} scene
 * @property {number} [turn] degrees clockwise
 * @property {string[]} [route] the path of the move that led here, for a piece to slide along
 * @property {Set<string>} [targets] what may be clicked next
 * @property {string[]} [chosen] the clicks so far; a piece on the first is shown on the last
 * @property {import("../types").Arrow[]} [arrows] what a record draws
 * @property {string[]} [faults] cells to mark as concerned in a refusal
 * @property {import("./guides.js").Suggestion[]} [suggestions]
 * @property {import("../types").Piece} [ghost] follows the pointer over empty targets; where moves take several clicks, it stands on an empty first one
 * @property {boolean} [draggable] whether pieces can be picked up
 * @property {boolean} [idle] whether a click does nothing
 * @property {string} [prompt] what to click next, where that is not plain
 * @property {boolean} [unguided] whether to leave the targets unmarked
 */

const UPRIGHT_PHONE = matchMedia("(width < 600px) and (orientation: portrait)");

export class Board {
  #surface = svg("g");
  #underlay = svg("g");
  #pieces = new PieceLayer();
  #overlay = svg("g");
  #hover = svg("g");
  #drawing = svg("g", { "aria-hidden": "true" }, this.#surface, this.#underlay, this.#pieces.element, this.#overlay, this.#hover);
  #canvas = svg("svg", {}, this.#drawing);
  #cue = h("span", { class: "cue", "aria-live": "polite" });
  element = h("div", { class: "board" }, this.#canvas, this.#cue);

  /** @type {CellGrid | undefined} */
  #grid;
  /** @type {BoardState | undefined} */
  #state;
  #redraw = () => {};
  /** @type {Place | undefined} */
  #hovered;
  #aimed = false;
  #layout = "";
  #paintwork = "";

  /** @param {{label: string} | {onPick: (place: Place) => void}} use a picture with its description, or a board to click */
  constructor(use) {
    if ("label" in use) {
      this.#canvas.setAttribute("role", "img");
      this.#canvas.setAttribute("aria-label", use.label);
      return;
    }
    this.#grid = new CellGrid(use.onPick);
    this.#canvas.setAttribute("role", "presentation");
    this.#canvas.append(this.#grid.element);
    UPRIGHT_PHONE.addEventListener("change", () => this.#redraw());
    followPointer(this.#canvas, {
      placeAt: (spot) => nearest(this.#state?.scene.places ?? [], spot, this.#state?.targets ?? new Set()),
      breadth: (place) => this.#breadth(place),
      hover: (place) => place?.cell !== this.#hovered?.cell && this.#hoverOver(place),
      aim: (place) => {
        this.#aimed = place !== undefined;
        this.#hoverOver(place);
      },
      pick: use.onPick,
      grab: (place) => this.#grab(place, use.onPick),
      drag: (spot) => this.#carry(spot),
    });
  }

  /** @param {BoardState} state */
  show(state) {
    const { chosen = [], targets = new Set(), faults = [] } = state;
    const wide = withFaults(turned(state.scene, state.turn ?? 0), faults);
    const scene = this.#grid && UPRIGHT_PHONE.matches ? stacked(wide) : wide;
    this.#redraw = () => this.show({ ...state, route: [] });
    this.element.classList.toggle("stacked", scene !== wide);
    this.#state = { ...state, scene };
    this.#paint(scene);
    this.#layOut(scene);
    this.element.classList.toggle("draggable", state.draggable ?? false);
    const guides = state.unguided ? new Set() : targets;
    const begun = scene.places.find((place) => place.cell === chosen[0] && state.draggable);
    fill(this.#underlay, ...drawUnderlay(scene), ...drawChoices(scene.places, chosen, guides), begun && this.#ghostOn(begun));
    this.#pieces.show(scene, state.route ?? []);
    this.#carry(undefined);
    fill(this.#overlay, ...drawDots(scene), ...drawMarks(scene), ...drawArrows(scene.places, state.arrows ?? []), ...drawAims(scene.places, chosen, guides), ...drawSuggestions(scene.places, state.suggestions ?? []));
    this.#grid?.describe(scene, chosen, targets);
    this.#hoverOver(scene.places.find((place) => place.cell === this.#hovered?.cell));
  }

  /** @param {Scene} scene */
  #paint(scene) {
    const cells = scene.places.map(({ x, y, shape, width, height, colour, bar }) => [x, y, shape, width, height, colour, bar]);
    const paintwork = JSON.stringify([scene.surface, scene.sides, cells, scene.areas, scene.lines, scene.labels]);
    if (paintwork === this.#paintwork) return;
    this.#paintwork = paintwork;
    const { x, y, width, height } = frame(scene);
    this.#canvas.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.element.dataset.surface = scene.surface;
    this.element.style.setProperty("--ratio", String(width / height));
    this.element.style.setProperty("--columns", String(width));
    fill(this.#surface, ...drawSurface(scene));
  }

  /** A cell that only changes its colour keeps its piece, and the keyboard's focus. @param {Scene} scene */
  #layOut(scene) {
    const cells = scene.places.map(({ cell, x, y, shape, width, height, bar }) => [cell, x, y, shape, width, height, bar]);
    const layout = JSON.stringify([scene.sides, cells]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.#pieces.clear();
    this.#grid?.layOut(scene.places);
  }

  /** A finger can hardly miss a strip, or mean anything but the only target. @param {Place} place */
  #breadth(place) {
    const { scene, targets = new Set() } = this.#state ?? {};
    if (place.bar) return 2 * edgeReach(scene?.places ?? [], targets);
    return targets.has(targetOf(place)) && (targets.size === 1 || isOblong(place)) ? Infinity : 1;
  }

  /** @param {Place} place @param {(place: Place) => void} onPick */
  #grab(place, onPick) {
    if (this.#state?.chosen?.at(-1) === place.cell) return "held";
    if (!this.#state?.draggable || !place.piece || place.bar || place.shape === "tray") return undefined;
    onPick(place);
    return "lifted";
  }

  /** @param {import("./geometry.js").Spot | undefined} spot where the pointer holds the chosen piece, if it does */
  #carry(spot) {
    const chosen = this.#state?.chosen ?? [];
    const resting = chosen.length > 1 ? this.#state?.scene.places.find((place) => place.cell === chosen.at(-1)) : undefined;
    const from = this.#state?.scene.places.find((place) => place.cell === chosen[0]);
    // A move takes one piece from a row, not the row.
    if (from?.stack?.piled === false) this.#pieces.carryLast(from, spot);
    else if (from) this.#pieces.carry(chosen[0], spot ?? resting);
  }

  /** @param {Place | undefined} place */
  #hoverOver(place) {
    this.#hovered = place;
    const live = place !== undefined && (this.#state?.targets?.has(targetOf(place)) ?? false);
    this.element.classList.toggle("over-target", live);
    const waiting = this.#aimed && !this.#state?.idle ? place : undefined;
    const cue = waiting ? `Tap ${waiting.cell} again to confirm` : (this.#state?.prompt ?? "");
    if (cue !== this.#cue.textContent) this.#cue.textContent = cue;
    if (!place || !live || !this.#state) return fill(this.#hover, waiting && cover(waiting, "hovered"));
    const { scene, draggable } = this.#state;
    const alike = scene.places.filter((other) => targetOf(other) === targetOf(place));
    const ghost = (!draggable || place.bar) && alike.length === 1 && this.#ghostOn(place);
    fill(this.#hover, ...(ghost ? [ghost] : alike.map((other) => cover(other, "hovered"))));
  }

  /** The piece that would be put on a place, if it has room for one. @param {Place} place */
  #ghostOn(place) {
    const { scene, ghost } = this.#state ?? {};
    if (!scene || !ghost || place.piece || place.text || place.shape === "pit") return undefined;
    // Where pieces have art, a plain one would be none of them.
    if (!place.bar && !ghost.kind && scene.places.some((other) => other.piece?.art)) return undefined;
    return svg("g", { class: "ghost", transform: at(place) }, drawPieces(scene, place, ghost));
  }
}

/** A picture of a scene. @param {Scene} scene @param {string} label */
export function picture(scene, label) {
  const board = new Board({ label });
  board.show({ scene });
  return board.element;
}

/** @param {Scene} scene @param {string[]} faults @returns {Scene} */
function withFaults(scene, faults) {
  /** @param {Place} place */
  const marked = (place) =>
    faults.includes(place.cell) || faults.includes(targetOf(place)) ? { ...place, marks: [...(place.marks ?? []), "fault"] } : place;
  return faults.length ? { ...scene, places: scene.places.map(marked) } : scene;
}

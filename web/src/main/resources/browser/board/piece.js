/** Draws one piece, centred on the origin, in the look of its side. */
import { svg } from "../lib/dom.js";
import { lettering } from "./surface.js";

/** @typedef {import("../types").Look} Look */

const CROWN = "M-.2 .13-.24-.12-.11-.01 0-.19.11-.01.24-.12.2.13Z";

/** @param {Look} look @param {import("../types").Piece} piece @param {import("../types").Place["shape"]} shape */
export function drawPiece(look, piece, shape) {
  const ink = inkOn(look);
  return svg(
    "g",
    { class: `piece ${ink}` },
    ...(look.form === "disc" ? disc(look, shape) : [stroke(look)]),
    piece.symbol === "K"
      ? svg("path", { class: "symbol", d: CROWN })
      : Boolean(piece.symbol) && lettering(piece.symbol ?? "", "symbol", { x: 0, y: 0 }, 0.42),
    !piece.symbol && needsInitial(look) && lettering(look.letter, "initial", { x: 0, y: 0 }, 0.32),
  );
}

/** A side's piece as a small picture beside text. @param {Look} look @param {import("../types").Piece} [piece] */
export function swatch(look, piece = { side: 0, kind: "" }) {
  return svg("svg", { class: "swatch", viewBox: "-.54 -.54 1.08 1.08", "aria-hidden": "true" }, drawPiece(look, piece, "crossing"));
}

/** The style of what is drawn on top of a piece, so that it stands out. @param {Look} look */
export function inkOn({ colour, form }) {
  const [red, green, blue] = channels(colour);
  return form === "disc" && 0.3 * red + 0.59 * green + 0.11 * blue < 140 ? "on-dark" : "on-light";
}

/** Not everybody can tell a red disc from a green one, so coloured discs are lettered. @param {Look} look */
function needsInitial({ colour, form }) {
  return form === "disc" && Math.max(...channels(colour)) - Math.min(...channels(colour)) > 40;
}

/** @param {string} colour as #rrggbb */
function channels(colour) {
  return [1, 3, 5].map((from) => parseInt(colour.slice(from, from + 2), 16));
}

/** @param {Look} look @param {string} shape */
function disc(look, shape) {
  provideShading();
  const r = shape === "crossing" || shape === "star" ? 0.475 : 0.4;
  return [
    svg("circle", { r: r + 0.07, cx: 0.03, cy: 0.06, fill: "url(#piece-shadow)" }),
    svg("circle", { class: "body", r, fill: look.colour }),
    svg("circle", { r, fill: "url(#piece-shine)" }),
    shape === "dark-square" && svg("circle", { class: "ridge", r: 0.3 }),
  ];
}

/** @param {Look} look */
function stroke({ form, colour }) {
  return form === "ring"
    ? svg("circle", { class: "stroked", r: 0.27, stroke: colour })
    : svg("path", { class: "stroked", d: "M-.25-.25.25.25M-.25.25.25-.25", stroke: colour });
}

/** All the pieces of a page share two gradients. */
function provideShading() {
  if (document.getElementById("piece-shine")) return;
  /** @param {number} offset @param {string} colour @param {number} opacity */
  const stop = (offset, colour, opacity) => svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
  const shine = [stop(0, "#fff", 0.36), stop(0.45, "#fff", 0.04), stop(0.46, "#000", 0), stop(1, "#000", 0.2)];
  document.body.append(
    svg(
      "svg",
      { class: "definitions", "aria-hidden": "true" },
      svg("radialGradient", { id: "piece-shine", cx: 0.35, cy: 0.3, r: 0.78 }, ...shine),
      svg("radialGradient", { id: "piece-shadow" }, stop(0.72, "#000", 0.45), stop(1, "#000", 0)),
    ),
  );
}

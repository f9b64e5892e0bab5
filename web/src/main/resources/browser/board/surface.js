/** Draws the empty board: its cells, lines and coordinates. */
import { svg } from "../lib/dom.js";
import { at, coordinates, extent } from "./geometry.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */

const HEXAGON = "0,-.577 .5,-.289 .5,.289 0,.577 -.5,.289 -.5,-.289";

/** @param {Scene} scene */
export function drawSurface(scene) {
  const dark = scene.places.filter((place) => place.shape === "dark-square");
  // The more cells, the smaller each is on the screen.
  const labelSize = Math.min(0.46, 0.15 + 0.014 * extent(scene.places).width);
  return [
    dark.length > 0 && svg("rect", { class: "light-squares", ...extent(dark, 0.5) }),
    ...scene.places.filter((place) => place.shape !== "crossing").map(drawCell),
    ...scene.lines.map(({ owner, ...ends }) =>
      owner === undefined
        ? svg("line", { class: "rule", ...ends })
        : svg("line", { class: "goal", stroke: scene.sides[owner].colour, ...ends }),
    ),
    ...coordinates(scene).map((label) => lettering(label.text, "coordinate", label, labelSize)),
  ];
}

/** @param {Place} place */
function drawCell(place) {
  return place.shape === "star"
    ? svg("circle", { class: "star", r: 0.1, transform: at(place) })
    : outline(place, place.shape);
}

/** The shape of a place, in some style. @param {Place} place @param {string} style */
export function outline(place, style) {
  const common = { class: style, transform: at(place) };
  switch (place.shape) {
    case "hexagon":
      return svg("polygon", { ...common, points: HEXAGON });
    case "square":
    case "dark-square":
      return svg("rect", { ...common, x: -0.5, y: -0.5, width: 1, height: 1 });
    default:
      return svg("circle", { ...common, r: 0.45 });
  }
}

/**
 * Text centred on a spot. It is set large and scaled down, because browsers round very small font sizes.
 * @param {string} text @param {string} style @param {{x: number, y: number}} spot @param {number} size
 */
export function lettering(text, style, spot, size) {
  return svg("text", { class: style, transform: `${at(spot)} scale(${size / 20})` }, text);
}

/** Draws the empty board: its cells, lines and coordinates. */
import { required, svg } from "../lib/dom.js";
import { at, coordinates, extent, isRectangle, onto } from "./geometry.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */

const HEXAGON = "0,-.577 .5,-.289 .5,.289 0,.577 -.5,.289 -.5,-.289";
/** @type {Record<string, number>} */
const RADII = { star: 0.1, hole: 0.2, crossing: 0.3 };

/** @param {Scene} scene */
export function drawSurface(scene) {
  const dark = scene.places.filter((place) => place.shape === "dark-square");
  // The more cells, the smaller each is on the screen.
  const { width, height } = extent(scene.places);
  const labelSize = Math.min(0.46, 0.15 + 0.014 * Math.max(width, height));
  return [
    dark.length > 0 && svg("rect", { class: "light-squares", ...extent(dark, 0.5) }),
    ...scene.areas.map(({ corners, colour }) => svg("polygon", { fill: colour, points: corners.map(({ x, y }) => `${x},${y}`).join(" ") })),
    ...scene.places.filter((place) => place.shape !== "hole").map(drawCell),
    ...scene.lines.filter((line) => !isDot(line)).map(({ owner, ...ends }) =>
      owner === undefined
        ? svg("line", { class: "rule", ...ends })
        : svg("line", { class: "goal", stroke: scene.sides[owner].colour, ...ends }),
    ),
    ...scene.places.filter((place) => place.shape === "hole").map(drawCell),
    ...coordinates(scene).map((label) => lettering(label.text, "coordinate", label, labelSize * label.size)),
  ];
}

/** The dots, which lie over the bars that meet at them. @param {Scene} scene */
export function drawDots({ lines, sides }) {
  return lines.filter(isDot).map(({ x1, y1, owner }) => {
    const dot = svg("circle", { class: "star", r: 0.11, cx: x1, cy: y1 });
    if (owner !== undefined) dot.style.fill = sides[owner].colour;
    return dot;
  });
}

/** @param {import("../types").Line} line */
function isDot({ x1, y1, x2, y2 }) {
  return x1 === x2 && y1 === y2;
}

/** @param {Place} place */
function drawCell(place) {
  const { shape, colour } = place;
  if (shape === "edge" || (shape === "crossing" && !colour)) return undefined;
  const r = RADII[shape];
  const cell = r ? svg("circle", { class: shape, r, transform: onto(place) }) : outline(place, shape);
  if (colour) cell.style.fill = colour;
  return cell;
}

/** The shape of a place, in some style. @param {Place} place @param {string} style */
export function outline(place, style) {
  const { width = 1, height = 1 } = place;
  if (place.shape === "hexagon") return svg("polygon", { class: style, transform: onto(place), points: HEXAGON });
  if (!isRectangle(place)) return svg("circle", { class: style, transform: onto(place), r: 0.45 });
  return svg("rect", { class: style, transform: at(place), x: -width / 2, y: -height / 2, width, height, rx: place.shape === "tray" && 0.12 });
}

/** All that a place covers, in some style: of an edge, its whole bar. @param {Place} place @param {string} style */
export function cover(place, style) {
  return place.bar ? svg("g", { transform: at(place) }, bar(place, style, 0.32)) : outline(place, style);
}

/** The bar of an edge, from the centre of its place. @param {Place} place @param {string} style @param {number} width */
export function bar(place, style, width) {
  const { x1, y1, x2, y2 } = required(place.bar);
  const length = Math.hypot(x2 - x1, y2 - y1) - 0.2 + width;
  const middle = { x: (x1 + x2) / 2 - place.x, y: (y1 + y2) / 2 - place.y };
  const transform = `${at(middle)} rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
  return svg("rect", { class: style, transform, x: -length / 2, y: -width / 2, width: length, height: width, rx: width / 2 });
}

/**
 * Text centred on a spot. It is set large and scaled down, because browsers round very small font sizes.
 * @param {string} text @param {string} style @param {{x: number, y: number}} spot @param {number} size
 */
export function lettering(text, style, spot, size) {
  return svg("text", { class: style, transform: `${at(spot)} scale(${size / 20})` }, text);
}

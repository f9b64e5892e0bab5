/** Draws what is pointed out on a board. Each mark has a shape of its own, so that none is told by colour alone. */
import { h, svg } from "../lib/dom.js";
import { onto, straightLine } from "./geometry.js";
import { inkOn, inkOver } from "./piece.js";
import { cover, lettering } from "./surface.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */

/** @param {number} r */
const circle = (r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** @param {number} r */
const square = (r) => `M${-r} ${-r}H${r}V${r}H${-r}Z`;
/** @param {number} r */
const cross = (r) => `M${-r} ${-r}L${r} ${r}M${-r} ${r}L${r} ${-r}`;

/** The outline of each mark, and what a screen reader says of it. @type {Record<string, [string, string]>} */
const MARKS = {
  "last-move": [circle(0.2), "last move"],
  captured: [circle(0.27), "just captured"],
  winning: [circle(0.36), "winning"],
  forbidden: [`${circle(0.22)}M-.155 .155L.155-.155`, "forbidden"],
  fault: [square(0.46), "part of the refusal"],
  dead: [cross(0.22), "dead"],
  "black-territory": [square(0.15), "black territory"],
  "white-territory": [square(0.15), "white territory"],
  focus: [circle(0.47), "in focus"],
  queued: [square(0.38), "queued"],
  visited: ["M-.2 0-.06.15.2-.15", "visited"],
  found: ["M0-.27.27 0 0 .27-.27 0Z", "found"],
  circle: [circle(0.27), "circle"],
  square: [square(0.23), "square"],
  triangle: ["M0-.3.26.17H-.26Z", "triangle"],
  cross: [cross(0.2), "cross"],
};

/** What each mark of a place means, in the game's own words if it has any. @param {Place} place */
export function spokenMarks({ marks = [], meanings = {} }) {
  return marks.map((mark) => meanings[mark] ?? MARKS[mark]?.[1] ?? mark);
}

/** A sample of each mark on some places, and its meaning. @param {Place[]} places */
export function legend(places) {
  const meanings = new Map(places.flatMap((place) => spokenMarks(place).map((words, index) => [place.marks?.[index] ?? "", words])));
  meanings.delete("last-move");
  return [...meanings].map(([mark, words]) => {
    const sample = svg("svg", { class: "on-board", viewBox: "-.6 -.6 1.2 1.2", "aria-hidden": "true" }, outlineOf(mark));
    return h("li", {}, sample, words);
  });
}

/** What lies under the pieces: the cells of the last move. @param {Scene} scene */
export function drawUnderlay({ places }) {
  return places.flatMap((place) => [
    place.marks?.includes("last-move") && hasTrail(place) && cover(place, `trail in-${place.shape}`),
    place.bar && place.marks?.includes("fault") && cover(place, "mark fault"),
  ]);
}

/** What lies over the pieces. @param {Scene} scene */
export function drawMarks({ places, sides }) {
  const ends = straightLine(places.filter((place) => place.marks?.includes("winning")));
  return [
    ...["halo", "winning-line"].map((style) => ends && svg("line", { class: style, x1: ends[0].x, y1: ends[0].y, x2: ends[1].x, y2: ends[1].y })),
    ...places
      .filter((place) => place.marks || place.text)
      .map((place) =>
        svg(
          "g",
          { class: place.piece ? inkOn(sides[place.piece.side]) : place.colour ? inkOver(place.colour) : "on-board", transform: onto(place) },
          ...(place.marks ?? []).flatMap((mark) => withHalo(drawMark(place, mark, ends !== undefined), mark, place)),
          ...drawText(place),
        ),
      ),
    ...places.map((place) => place.caption !== undefined && drawCaption(place, place.caption)),
  ];
}

/** @param {Place} place @param {string} mark @param {boolean} struckThrough */
function drawMark(place, mark, struckThrough) {
  if (mark === "last-move" && (hasTrail(place) || place.text || place.piece?.symbol)) return undefined;
  if (mark === "fault" && place.bar) return undefined;
  if (mark === "winning" && struckThrough && !isCrossing(place)) return undefined;
  return outlineOf(mark);
}

/** A red mark on a piece gets a white edge, since the piece may be red too. @param {SVGPathElement | undefined} drawn @param {string} mark @param {Place} place */
function withHalo(drawn, mark, place) {
  return [drawn && place.piece && ["winning", "dead", "fault"].includes(mark) && svg("path", { class: "halo", d: MARKS[mark][0] }), drawn];
}

/** @param {string} mark */
function outlineOf(mark) {
  return svg("path", { class: `mark ${mark}`, d: (MARKS[mark] ?? MARKS.focus)[0] });
}

/** @param {Place} place */
function drawText(place) {
  if (!place.text) return [];
  return [
    isCrossing(place) && !place.piece && svg("circle", { class: "clearing", r: 0.36 }),
    lettering(place.text, "content", { x: 0, y: 0 }, Math.min(0.46, 1.2 / place.text.length)),
  ];
}

/** @param {Place} place @param {string} caption */
function drawCaption({ x, y, shape }, caption) {
  const inCorner = ["square", "dark-square", "tile"].includes(shape);
  const spot = inCorner ? { x: x - 0.47 + 0.085 * caption.length, y: y - 0.34 } : { x, y: y + 0.3 };
  return lettering(caption, `caption in-${shape}`, spot, inCorner ? 0.3 : 0.2);
}

/** On a crossing the last move is a ring on the piece, unless that would hide the piece's art. @param {Place} place */
function hasTrail(place) {
  return !isCrossing(place) || place.piece?.art !== undefined;
}

/** @param {Place} place */
function isCrossing({ shape }) {
  return shape === "crossing" || shape === "star";
}

/** Rolls, as small dice beside text and in words. */
import { h, svg } from "../lib/dom.js";

/** @typedef {import("../types").Entry} Entry */

/** The pips of each face, as places in three rows of three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A roll's dice, which a screen reader gets as numbers; or nothing, if it has none to show. @param {Entry | undefined} entry */
export function diceOf(entry) {
  if (!entry?.dice?.length) return undefined;
  return h("span", { class: "dice" }, h("span", { class: "unseen" }, rollInWords(entry)), ...entry.dice.map(die));
}

/** "rolls 3 and 1". @param {Entry} entry */
export function rollInWords({ dice = [], text }) {
  if (dice.length > 0) return `rolls ${new Intl.ListFormat("en-GB").format(dice.map(String))}`;
  return text === "?" ? "rolls in secret" : `gets ${text}`;
}

/** The last roll of a side's latest turn, which stays in sight even if it ended that turn at once. @param {Entry[]} line @param {number} side */
export function latestRoll(line, side) {
  const end = line.findLastIndex((entry) => entry.side === side);
  const start = line.findLastIndex((entry, index) => index < end && entry.side !== side);
  return line.slice(start + 1, end + 1).findLast((entry) => entry.dice);
}

/** @param {number} face */
function die(face) {
  const pips = PIPS[face - 1]?.map((place) => svg("circle", { cx: 27 + 23 * (place % 3), cy: 27 + 23 * Math.floor(place / 3), r: 10 }));
  const body = svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 18 });
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, body, ...(pips ?? [svg("text", { x: 50, y: 52 }, String(face))]));
}

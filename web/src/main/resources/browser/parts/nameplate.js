/** Who plays a side, with that side's counters. */
import { swatch } from "../board/piece.js";
import { h } from "../lib/dom.js";

/** @typedef {import("../types").Scene} Scene */

/**
 * @param {Scene} scene @param {number} side
 * @param {{name: string | Node, toMove: boolean, remark?: string | false, dice?: Node, clock?: Node}} about
 */
export function nameplate(scene, side, { name, toMove, remark, dice, clock }) {
  const look = scene.sides[side];
  const facts = [name !== "" && look.name, remark, counters(scene, side)].filter(Boolean).join(" · ");
  return h(
    "div",
    { class: toMove ? "nameplate to-move" : "nameplate" },
    swatch(look),
    h("div", { class: "who" }, h("bdi", {}, name || look.name), h("small", {}, facts)),
    dice,
    toMove && h("span", { class: clock ? "unseen" : "turn" }, "to move"),
    clock,
  );
}

/** The counters of one side, or those that belong to none. @param {Scene} scene @param {number | undefined} side */
export function counters(scene, side) {
  return scene.counters
    .filter((counter) => counter.side === side)
    .map(({ name, value }) => `${name} ${value}`)
    .join(" · ");
}

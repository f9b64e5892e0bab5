/** Several people at one screen, in a game with secrets: the two steps by which the device goes to the next of them. */
import { h } from "../lib/dom.js";
import { button } from "../parts/controls.js";
import { nameOf } from "./status.js";

/** @typedef {import("../types").GameState} GameState */

export const SPECTATOR = -1;

/** Whether the move is with somebody at this screen, whose view is not the one on it. @param {GameState} state @param {number[]} yours */
export function awaitsHandOver({ phase, viewer, seatToMove }, yours) {
  return phase === "playing" && viewer !== undefined && viewer !== seatToMove && yours.includes(seatToMove);
}

/** For whoever has just moved, once they have seen what it did. @param {GameState} state @param {() => unknown} hide */
export function passButton(state, hide) {
  return button(`Hide and pass to ${nameOf(state, state.seatToMove)}`, hide, { class: "primary large" });
}

/** Lies over the spectator's view, until the next player has the device. @param {GameState} state @param {() => unknown} reveal */
export function curtain(state, reveal) {
  const name = nameOf(state, state.seatToMove);
  const confirm = button(`I am ${name}`, reveal, { class: "primary large" });
  return h("div", {}, h("h2", { id: "curtain-title" }, `Pass the device to ${name}`), h("p", { class: "quiet" }, "Nobody else should look."), confirm);
}

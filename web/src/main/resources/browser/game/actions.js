/** What a player can do besides moving. */
import { h } from "../lib/dom.js";
import { linkTo, openRecord } from "../lib/links.js";
import { button, carefulButton, onceButton } from "../parts/controls.js";
import { awaitsHandOver, SPECTATOR } from "./hand-over.js";
import { nameOf } from "./status.js";

/**
 * @param {import("../types").GameState} state @param {number[]} yours
 * @param {{act: (action: string) => Promise<void>, hint: () => Promise<void>, notice: import("../parts/notice.js").Notice}} page
 */
export function actionsFor(state, yours, { act, hint, notice }) {
  /** @param {string} text @param {string} action @param {import("../lib/dom.js").Attributes} [attributes] */
  const doing = (text, action, attributes) => onceButton(text, () => notice.attempt(() => act(action)), attributes);
  /** @param {import("../lib/dom.js").Child[]} buttons */
  const row = (...buttons) => h("div", { class: "actions" }, ...buttons);
  const { phase, offer, seats, viewer } = state;
  const rivals = seats.some(({ kind }, seat) => kind !== "computer" && !yours.includes(seat));
  const secrets = viewer !== undefined;
  const mayUndo = yours.some((seat) => state.mayUndo.includes(seat));
  const mayDraw = seats.length > 1 && !(secrets && seats.some(({ kind, out }) => kind === "computer" && !out));

  const resign = viewer !== SPECTATOR && carefulButton("Resign", "Really resign?", () => notice.attempt(() => act("resign")));

  if (phase === "over") {
    const review = !secrets && button("Review this game", () => notice.attempt(() => openRecord({ copyOf: state.id }, undefined, seats.length > 1 && state.position.ply > 0)), { class: "primary" });
    const again = h("a", { class: "button", href: linkTo("new", state.heading) }, "New game");
    return [row(review, again, mayUndo && doing("Undo", "undo"))];
  }
  if (phase === "waiting" || yours.every((seat) => seats[seat].out)) return [];
  if (phase === "counting") {
    const accepted = yours.every((seat) => seats[seat].agreed);
    return [row(doing(accepted ? "Accepted" : "Accept the count", "agree", { class: "primary", disabled: accepted }), doing("Play on", "resume"), resign)];
  }
  const undo = (mayUndo || !secrets) && doing(rivals ? "Ask to undo" : "Undo", "undo", { disabled: !mayUndo || offer !== undefined });
  const usual = row(
    state.hints && button("Hint", () => notice.attempt(hint), { disabled: !yours.includes(state.seatToMove) || awaitsHandOver(state, yours) }),
    undo,
    mayDraw && doing(yours.length === seats.length ? "Draw" : "Offer a draw", "draw", { disabled: offer !== undefined }),
    resign,
  );
  if (!offer) return [usual];
  const wish = offer.kind === "draw" ? "a draw" : `to take back ${state.takesBack === 1 ? "the last move" : `the last ${state.takesBack} moves`}`;
  const asked = yours.some((seat) => !offer.seats.includes(seat));
  const question = asked
    ? [h("p", {}, `${nameOf(state, offer.seats[0])} proposes ${wish}.`), row(doing("Accept", "accept", { class: "primary" }), doing("Decline", "decline"))]
    : [h("p", {}, `You have proposed ${wish}.`), row(doing("Withdraw", "decline"))];
  return [h("div", { class: "offer", role: "alert" }, ...question), usual];
}

/**
 * What became of an offer that has gone without effect, for a player who did not end it.
 * @param {import("../types").GameState} before @param {import("../types").GameState} now @param {number[]} yours
 */
export function fateOfOffer({ offer, line }, now, yours) {
  if (!offer || now.offer || now.phase !== "playing" || now.line.length < line.length || yours.length === 0) return undefined;
  const what = offer.kind === "draw" ? "of a draw" : "to undo";
  if (offer.seats.some((seat) => yours.includes(seat))) return `Your offer ${what} was declined.`;
  return `The offer ${what} no longer stands.`;
}

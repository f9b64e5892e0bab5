/** How one page hands over to another. Details travel after the #, which is never sent to the server. */
import { call } from "./api.js";
import { keepTicket, keepTurn, remember, turnOf } from "./memory.js";

/** @typedef {import("../types").Start} Start */

let leaving = false;
addEventListener("pageshow", () => (leaving = false));

/** Makes something on the server and goes there. Until that fails, or the user comes back, it is not done again. @param {() => Promise<unknown>} action */
export async function leaveOnce(action) {
  if (leaving) return;
  leaving = true;
  await action().catch((error) => {
    leaving = false;
    throw error;
  });
}

export function details() {
  return new URLSearchParams(location.hash.slice(1));
}

/** Keeps the host's key that an address printed by the server holds, and takes it out of sight. */
export function takeHostKey() {
  const given = details().get("key");
  if (!given) return;
  remember("key", given);
  history.replaceState(null, "", location.pathname);
}

/** The address of a page that begins from a game's settings and position. @param {string} page @param {Start} start */
export function linkTo(page, { game, variant, options = {}, position }) {
  const given = new URLSearchParams(Object.entries(options).map(([key, value]) => [`o.${key}`, value]));
  if (variant) given.set("variant", variant);
  if (position) given.set("position", position);
  return `/${page}/${encodeURIComponent(game)}#${given}`;
}

/** What linkTo put in this page's address. @param {string} game @returns {Start} */
export function linkedStart(game) {
  const given = details();
  const options = [...given].filter(([key]) => key.startsWith("o.")).map(([key, value]) => [key.slice(2), value]);
  return {
    game,
    variant: given.get("variant") ?? undefined,
    options: Object.fromEntries(options),
    position: given.get("position") ?? undefined,
  };
}

/** Makes a record, and goes to it. @param {{start: Start} | {copyOf: string}} source @param {string} [token] @param {boolean} [judged] whether the computer begins on it at once */
export function openRecord(source, token, judged = false) {
  return leaveOnce(async () => {
    const opened = await call("POST", "/reviews", { body: source, token });
    if (judged) sessionStorage.setItem("plyboard.judge", opened.id);
    if ("copyOf" in source) keepTurn(opened.id, turnOf(source.copyOf));
    goToRecord(opened);
  });
}

/** @param {import("../types").Opened} opened */
export function goToRecord(opened) {
  keepTicket(opened);
  sessionStorage.setItem(`plyboard.warnings.${opened.id}`, opened.warnings.join("\n"));
  location.assign(`/review/${opened.id}${opened.node ? `#node=${opened.node}` : ""}`);
}

/** What was odd about the file that a record was just read from. @param {string} id */
export function warningsOf(id) {
  return (sessionStorage.getItem(`plyboard.warnings.${id}`) ?? "").split("\n").filter(Boolean);
}

/** Whether the computer is to begin on a record that has just been made. It is true only once. @param {string} id */
export function tookReviewWish(id) {
  const wished = sessionStorage.getItem("plyboard.judge") === id;
  sessionStorage.removeItem("plyboard.judge");
  return wished;
}

/** What this browser remembers: its tickets to games and records, and a few preferences. */

/** @typedef {import("../types").Ticket} Ticket */

/** @param {string} key */
export function recall(key) {
  return localStorage.getItem(`plyboard.${key}`) ?? undefined;
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  localStorage.setItem(`plyboard.${key}`, value);
}

/** A value that was remembered as JSON. @param {string} key */
export function recallJson(key) {
  return JSON.parse(recall(key) ?? "null") ?? undefined;
}

/** @param {string} key */
export function forget(key) {
  localStorage.removeItem(`plyboard.${key}`);
}

/** What follows a beginning, in each key that has it. @param {string} beginning */
export function recallKeys(beginning) {
  const prefix = `plyboard.${beginning}`;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

/** By how many degrees this tab has turned the board of a game or record, if it has shown it. @param {string} id */
export function turnOf(id) {
  const degrees = sessionStorage.getItem(`plyboard.turn.${id}`);
  return degrees === null ? undefined : Number(degrees);
}

/** @param {string} id @param {number | undefined} degrees */
export function keepTurn(id, degrees) {
  if (degrees !== undefined) sessionStorage.setItem(`plyboard.turn.${id}`, String(degrees));
}

/** The key of whoever started the server, if this browser has been given it. */
export function hostKey() {
  return recall("key");
}

/** Each ticket has a key of its own, so that two tabs never overwrite each other's. @param {Ticket} ticket */
export function keepTicket({ id, token, invitation }) {
  remember(`ticket.${id}`, JSON.stringify({ id, token, invitation }));
}

/** @param {string} id @returns {Ticket | undefined} */
export function ticketFor(id) {
  return recallJson(`ticket.${id}`);
}

/** @param {string} id */
export function dropTicket(id) {
  forget(`ticket.${id}`);
}

/** The ids of the games and records that this browser has a ticket to. */
export function ticketedIds() {
  return recallKeys("ticket.");
}

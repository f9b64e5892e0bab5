/** What this browser remembers: its tickets to games and reviews, and a few preferences. */

/** @typedef {import("../types").Ticket} Ticket */

const TICKET = "plyboard.ticket.";

/** @param {string} key */
export function recall(key) {
  return localStorage.getItem(`plyboard.${key}`) ?? undefined;
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  localStorage.setItem(`plyboard.${key}`, value);
}

/** The key of whoever started the server, if this browser has been given it. */
export function hostKey() {
  return recall("key");
}

/** Each ticket has a key of its own, so that two tabs never overwrite each other's. @param {Ticket} ticket */
export function keepTicket({ id, token, invitation }) {
  localStorage.setItem(TICKET + id, JSON.stringify({ id, token, invitation }));
}

/** @param {string} id @returns {Ticket | undefined} */
export function ticketFor(id) {
  return JSON.parse(localStorage.getItem(TICKET + id) ?? "null") ?? undefined;
}

/** @param {string} id */
export function dropTicket(id) {
  localStorage.removeItem(TICKET + id);
}

/** The ids of the games and reviews that this browser has a ticket to. */
export function ticketedIds() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(TICKET))
    .map((key) => key.slice(TICKET.length));
}

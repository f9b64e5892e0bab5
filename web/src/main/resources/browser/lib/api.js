/** Calls to the server. */
import { sentence } from "./words.js";

const PAUSE = 1000;

/** @type {Promise<void> | undefined} */
let watching;

/** The server said no, or could not be reached (status 0). */
export class Refusal extends Error {
  /** @param {number} status @param {import("../types").Fault} fault */
  constructor(status, fault) {
    super(sentence(fault.message));
    this.status = status;
    this.rule = fault.rule;
    this.book = fault.book;
    this.cells = fault.cells ?? [];
  }
}

/**
 * Sends a blob as it is and any other body as JSON. Resolves to the JSON of the answer, or throws a Refusal.
 * @param {string} method @param {string} path what follows /api
 * @param {{body?: unknown, token?: string}} [request]
 * @returns {Promise<any>}
 */
export async function call(method, path, request) {
  return (await send(method, path, request)).json().catch(() => ({}));
}

/** The same for an answer of any kind. @param {string} method @param {string} path @param {{body?: unknown, token?: string}} [request] */
export async function send(method, path, { body, token } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const response = await fetch(`/api${path}`, { method, headers, body: sent }).catch(() => {
    throw new Refusal(0, { message: "the server cannot be reached" });
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(response.status, answer.error ?? { message: `the server said ${response.status}` });
}

/** Resolves once the server answers again. */
export function serverIsBack() {
  const ask = () => fetch("/", { method: "HEAD" }).then(() => true, () => false);
  watching ??= (async () => {
    do await new Promise((resume) => setTimeout(resume, PAUSE));
    while (!(await ask()));
    watching = undefined;
  })();
  return watching;
}

/** @returns {Promise<import("../types").Catalogue>} */
export function catalogue() {
  return call("GET", "/catalogue");
}

/** @param {string} game @returns {Promise<import("../types").Listing>} */
export function listing(game) {
  return call("GET", `/catalogue/${encodeURIComponent(game)}`);
}

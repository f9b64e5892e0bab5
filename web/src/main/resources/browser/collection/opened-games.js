/** What this browser has done with collections: which it has uploaded, and which record each game was opened as. */
import { call, send } from "../lib/api.js";
import { goToRecord } from "../lib/links.js";
import { forget, recall, recallJson, recallKeys, remember, ticketFor } from "../lib/memory.js";
import { saveBlob } from "../parts/downloads.js";

/** @typedef {{id: string, name: string}} Named */
/** @typedef {Named & {uploaded: boolean, indexed?: number, faulty: number}} Standing */
/** @typedef {{file: string, index: number, member: string, game: string, variant: string, plies: number, names: string[], event: string, date: string, result: string, reachedAt?: number}} Listed */
/** @typedef {{collection: Standing, count: number, games: Listed[]}} Listing */

/** The host's collections, and then those that were uploaded here. @returns {Promise<Named[]>} */
export async function knownCollections() {
  const { collections } = await call("GET", "/collections");
  return [...collections, ...recallKeys("upload.").map((id) => ({ id, name: recall(`upload.${id}`) ?? "" }))];
}

/** @param {Standing} collection */
export function noteVisit({ id, name, uploaded }) {
  if (uploaded) remember(`upload.${id}`, name);
}

/** @param {string} id */
export function forgetUpload(id) {
  forget(`upload.${id}`);
}

/** The collection that a record was opened from. @param {string} record @returns {Standing | undefined} */
export function sourceOf(record) {
  return recallJson(`source.${record}`);
}

/** The record that an upload's game is being edited in. @param {string} id @param {number | string} index */
export function recordOf(id, index) {
  const record = recall(`review.${id}.${index}`);
  return record && ticketFor(record) ? record : undefined;
}

/** Goes to a game. One of an upload has one record, so that the whole file can be had with all its edits. @param {Standing} collection @param {Listed} game */
export async function openGame(collection, { file, index, reachedAt }) {
  const earlier = recordOf(collection.id, index);
  if (earlier) {
    /** @type {import("../types").EditableRecord | undefined} */
    const record = await call("GET", `/reviews/${earlier}`).catch((refusal) => {
      if (refusal.status !== 404) throw refusal;
    });
    const node = reachedAt && record?.nodes?.find(({ ply }) => ply === reachedAt);
    if (record) return location.assign(`/review/${earlier}${node ? `#node=${node.id}` : ""}`);
  }
  const opened = await call("POST", "/reviews", { body: { from: { collection: collection.id, file, index, ply: reachedAt } } });
  if (collection.uploaded) remember(`review.${collection.id}.${index}`, opened.id);
  remember(`source.${opened.id}`, JSON.stringify(collection));
  goToRecord(opened);
}

/** Saves an upload with every game that was edited in this browser. @param {string} id */
export async function downloadWhole(id) {
  const reviews = Object.fromEntries(recallKeys(`review.${id}.`).map((index) => [index, recordOf(id, index)]));
  const answer = await send("POST", `/collections/${id}/record`, { body: { reviews } });
  saveBlob(await answer.blob(), decodeURIComponent(answer.headers.get("Content-Disposition")?.split("''")[1] ?? ""));
}

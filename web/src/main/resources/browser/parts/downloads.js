/** Links to a game's record, and to pictures of one of its positions. */
import { h } from "../lib/dom.js";
import { button } from "./controls.js";

/**
 * @param {string} id @param {import("../types").Heading} heading @param {string} node
 * @param {(path: string) => unknown} [fetchOwn] downloads a seat's own view, which a plain link cannot since it shows no token
 */
export function downloads(id, heading, node, fetchOwn) {
  /** @param {string} path @param {string} format @param {string} what */
  const link = (path, format, what) =>
    fetchOwn
      ? button(format.toUpperCase(), () => fetchOwn(`/${path}/${format}`), { title: `${what} of what you see` })
      : h("a", { href: `/api/games/${id}/${path}/${format}`, download: true, "data-key": format, title: what }, format.toUpperCase());
  return h(
    "p",
    { class: "downloads" },
    "Record",
    ...heading.formats.map((format) => link("record", format, "Download the record")),
    h("span", {}, "Picture"),
    ...["png", "svg"].map((format) => link(`nodes/${node}/picture`, format, "Download a picture")),
  );
}

/** Saves an answer of the server under the name that it gives. @param {Response} response */
export async function saveFile(response) {
  saveBlob(await response.blob(), response.headers.get("Content-Disposition")?.split('"')[1]);
}

/** @param {Blob} blob @param {string} [name] */
export function saveBlob(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name ?? true }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

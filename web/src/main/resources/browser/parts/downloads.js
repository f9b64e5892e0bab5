/** Links to a game's record, and to pictures of one of its positions. */
import { h } from "../lib/dom.js";
import { turnOf } from "../lib/memory.js";
import { button } from "./controls.js";

/**
 * @param {string} id @param {import("../types").Heading} heading @param {string} node
 * @param {(path: string) => unknown} [fetchOwn] downloads a seat's own view, which a plain link cannot since it shows no token
 */
export function downloads(id, heading, node, fetchOwn) {
  /** A picture is turned as the board is at the moment of the click. @param {string} path @param {string} format @param {string} what */
  const link = (path, format, what) => {
    const route = () => `/${path}/${format}${path === "record" ? "" : `?turn=${turnOf(id) ?? 0}`}`;
    if (fetchOwn) return button(format.toUpperCase(), () => fetchOwn(route()), { title: `${what} of what you see` });
    const aim = () => (anchor.href = `/api/games/${id}${route()}`);
    const anchor = h("a", { download: true, "data-key": format, title: what, onclick: aim, onpointerdown: aim }, format.toUpperCase());
    aim();
    return anchor;
  };
  return h(
    "p",
    { class: "downloads" },
    h("span", {}, "Record", ...heading.formats.map((format) => link("record", format, "Download the record"))),
    h("span", {}, "Picture", ...["png", "svg"].map((format) => link(`nodes/${node}/picture`, format, "Download a picture"))),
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

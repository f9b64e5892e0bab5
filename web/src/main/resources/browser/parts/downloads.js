/** Links to a game's record, and to pictures of one of its positions. */
import { h } from "../lib/dom.js";

/** @param {string} id @param {import("../types").Heading} heading @param {string} node */
export function downloads(id, heading, node) {
  /** @param {string} path @param {string} format @param {string} what */
  const link = (path, format, what) =>
    h("a", { href: `/api/games/${id}/${path}/${format}`, download: true, "data-key": format, title: what }, format.toUpperCase());
  return h(
    "p",
    { class: "downloads" },
    "Record",
    ...heading.formats.map((format) => link("record", format, "Download the record")),
    h("span", {}, "Picture"),
    ...["png", "svg"].map((format) => link(`nodes/${node}/picture`, format, "Download a picture")),
  );
}

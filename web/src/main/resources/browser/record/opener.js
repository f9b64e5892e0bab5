/** Where an editable record begins: a file is dropped, chosen or pasted, or a position is pasted. */
import { knownCollections } from "../collection/opened-games.js";
import { call, catalogue } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { goToRecord, leaveOnce } from "../lib/links.js";
import { readable } from "../lib/words.js";
import { field, form, select } from "../parts/controls.js";
import { dropZone } from "../parts/drop-zone.js";
import { Notice } from "../parts/notice.js";

/** @param {HTMLElement} main */
export async function showOpener(main) {
  const [{ games }, collections] = await Promise.all([catalogue(), knownCollections()]);
  const notice = new Notice();
  const unsaid = ["", "Detect"];
  const game = select("game", [unsaid, ...games.map(({ id, title }) => [id, title])]);
  const variant = select("variant", [unsaid]);
  const text = h("textarea", { name: "record", rows: 7, spellcheck: "false" });
  const zone = dropZone("Drop a record here", "or choose a file, which may be a zip of many games", take);
  /** The last file, kept so that it can be tried again under other settings. @type {File | undefined} */
  let file;

  /** @param {File} chosen */
  function take(chosen) {
    file = chosen;
    text.value = "";
    fill(zone.children[1], chosen.name);
    open();
  }

  const open = () => notice.attempt(() => leaveOnce(upload));

  async function upload() {
    const pasted = text.value.trim() !== "";
    if (!pasted && !file) throw new Error("Choose a file, or paste a record or a position.");
    const query = new URLSearchParams({ game: game.value, variant: variant.value, collection: "true" });
    if (pasted) query.set("encoding", "UTF-8");
    else if (file) query.set("name", file.name);
    const opened = await call("POST", `/uploads?${query}`, { body: pasted ? new Blob([text.value]) : file });
    if (opened.collection) location.assign(`/collection/${opened.collection}`);
    else goToRecord(opened);
  }

  game.addEventListener("change", () => {
    const variants = games.find(({ id }) => id === game.value)?.variants ?? [];
    fill(variant, h("option", { value: "" }, unsaid[1]), ...variants.map(({ id }) => h("option", { value: id }, readable(id))));
  });
  const panel = form(
    { class: "panel form" },
    open,
    zone,
    field("Or paste a record or a position", text),
    h("div", { class: "fields" }, field("Game", game), field("Rules", variant)),
    notice.element,
    h("button", { class: "primary large" }, "Open"),
  );
  const lead = h("p", { class: "lead" }, "Step through it, try variations, and ask the computer.");
  const links = collections.map(({ id, name }) => h("li", {}, h("div", {}, h("a", { href: `/collection/${id}` }, name))));
  const shelf = h("section", { class: "collections" }, h("h2", {}, "Collections"), h("ul", { class: "panel saved" }, ...links));
  fill(main, h("div", { class: "page narrow" }, heading("Review a game"), lead, panel, collections.length > 0 && shelf));
}

/** Where an editable record begins: a file is dropped, chosen or pasted, or a position is pasted. */
import { knownCollections } from "../collection/opened-games.js";
import { call, catalogue } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { goToRecord } from "../lib/links.js";
import { readable } from "../lib/words.js";
import { field, select } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";

/** @param {HTMLElement} main */
export async function showOpener(main) {
  const [{ games }, collections] = await Promise.all([catalogue(), knownCollections()]);
  const notice = new Notice();
  /** @type {[string, string]} */
  const unsaid = ["", "Detect"];
  /** @type {[string, string][]} */
  const titles = games.map(({ id, title }) => [id, title]);
  const game = select("game", [unsaid, ...titles]);
  const variant = select("variant", [unsaid]);
  const text = h("textarea", { name: "record", rows: 7, spellcheck: "false" });
  const chooser = h("input", { type: "file", class: "unseen" });
  chooser.addEventListener("change", () => take(chooser.files?.[0]));
  const zone = h("label", { class: "drop-zone" }, chooser, h("b", {}, "Drop a record here"), h("span", {}, "or choose a file, which may be a zip of many games"));
  /** The last file, kept so that it can be tried again under other settings. @type {File | undefined} */
  let file;

  /** @param {File | undefined} chosen */
  function take(chosen) {
    if (!chosen) return;
    file = chosen;
    text.value = "";
    fill(zone.children[1], chosen.name);
    open();
  }

  function open() {
    return notice.attempt(async () => {
      const pasted = text.value.trim() !== "";
      if (!pasted && !file) throw new Error("Choose a file, or paste a record or a position.");
      const query = new URLSearchParams({ game: game.value, variant: variant.value, collection: "true" });
      if (pasted) query.set("encoding", "UTF-8");
      else if (file) query.set("name", file.name);
      const opened = await call("POST", `/uploads?${query}`, { body: pasted ? new Blob([text.value]) : file });
      if (opened.collection) location.assign(`/collection/${opened.collection}`);
      else goToRecord(opened);
    });
  }

  game.addEventListener("change", () => {
    const variants = games.find(({ id }) => id === game.value)?.variants ?? [];
    fill(variant, h("option", { value: "" }, unsaid[1]), ...variants.map(({ id }) => h("option", { value: id }, readable(id))));
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("ready");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("ready"));
  document.addEventListener("drop", (event) => {
    zone.classList.remove("ready");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    open();
  };
  const form = h(
    "form",
    { class: "panel form", onsubmit: submit },
    zone,
    field("Or paste a record or a position", text),
    h("div", { class: "fields" }, field("Game", game), field("Rules", variant)),
    notice.element,
    h("button", { class: "primary large" }, "Open"),
  );
  const lead = h("p", { class: "lead" }, "Step through it, try variations, and ask the computer.");
  const links = collections.map(({ id, name }) => h("li", {}, h("div", {}, h("a", { href: `/collection/${id}` }, name))));
  const shelf = h("section", { class: "collections" }, h("h2", {}, "Collections"), h("ul", { class: "panel saved" }, ...links));
  fill(main, h("div", { class: "page narrow" }, heading("Review a game"), lead, form, collections.length > 0 && shelf));
}

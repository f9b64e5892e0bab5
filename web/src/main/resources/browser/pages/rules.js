/** A variant's rule book. Each diagram can be explained, and each rule opens its code. */
import { picture } from "../board/board.js";
import { call, listing as gameListing } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { button, field, select } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";
import { showExplanation } from "../teach/explainer.js";
import { listing } from "../teach/listing.js";

/** Tells the next page that the keyboard was in the list of variants. */
const CHOOSING = "plyboard.choosing-variant";

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id, variant = ""]) {
  if (!id) return location.replace("/learn");
  const game = await gameListing(id);
  const home = encodeURIComponent(game.id);
  const rule = decodeURIComponent(location.hash.slice(1));
  /** @type {import("../types").Book} */
  const book = await call("GET", `/catalogue/${home}/rules?${new URLSearchParams({ variant, rule })}`);
  const start = { game: game.id, variant: book.variant.id };
  const variants = select("variant", game.variants.map((known) => [known.id]), book.variant.id);
  variants.addEventListener("change", () => {
    sessionStorage.setItem(CHOOSING, "");
    location.assign(`/rules/${home}/${encodeURIComponent(variants.value)}`);
  });
  const sections = book.sections.map((section) => h("section", { class: "panel" }, h("h2", {}, section.heading), ...section.parts.map((part) => draw(part, start))));
  fill(
    main,
    h(
      "div",
      { class: "page book" },
      heading(`The rules of ${book.title}`),
      h("p", { class: "quiet" }, book.variant.description),
      game.variants.length > 1 && field("Variant", variants),
      ...sections,
    ),
  );
  const linked = document.getElementById(rule);
  linked?.setAttribute("open", "");
  linked?.scrollIntoView({ block: "center" });
  linked?.querySelector("summary")?.focus({ preventScroll: true });
  if (sessionStorage.getItem(CHOOSING) !== null) variants.focus();
  sessionStorage.removeItem(CHOOSING);
}

/** @param {import("../types").BookPart} part @param {import("../types").Start} start */
function draw(part, start) {
  if ("text" in part) return h("p", {}, part.text);
  if ("code" in part) {
    const name = h("summary", {}, part.rule ? h("code", {}, part.rule) : undefined, part.rule ? " is enforced by " : "See ", h("b", {}, part.code.method));
    return h("details", { id: part.rule }, name, listing(part.code));
  }
  const { scene, caption, position, moves, move } = part;
  const notice = new Notice();
  const body = { start: { ...start, position }, moves, attempt: { move } };
  const why = () => notice.attempt(async () => showExplanation(await call("POST", "/explanations", { body })));
  return h("figure", {}, picture(scene, caption), h("figcaption", {}, h("p", {}, caption), move !== undefined && button("Step by step", why), notice.element));
}

/** The games of a collection, with a search box. The address keeps the search, and any position that they must reach. */
import { downloadWhole, forgetUpload, noteVisit, openGame, recordOf } from "../collection/opened-games.js";
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { details, leaveOnce } from "../lib/links.js";
import { withoutQueue } from "../lib/pacing.js";
import { counted, percent, readable } from "../lib/words.js";
import { onceButton } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";

/** @typedef {import("../collection/opened-games.js").Listing} Listing */

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id = "none"]) {
  const search = details();
  /** @param {Record<string, string>} more @returns {Promise<Listing>} */
  const ask = (more) => call("GET", `/collections/${encodeURIComponent(id)}?${search}&${new URLSearchParams(more)}`);
  let listing = await ask({ update: "true" }).catch((refusal) => {
    if (refusal.status === 404 && !search.has("review")) forgetUpload(id);
    throw refusal;
  });
  noteVisit(listing.collection);

  const notice = new Notice();
  const box = h("input", { type: "search", name: "q", maxlength: 200, value: search.get("q") ?? "", placeholder: "Player, event, year or result", "aria-label": "Search" });
  const count = h("p", { class: "quiet", role: "status" });
  const list = h("ul", { class: "panel saved" });
  const more = onceButton("Show more", () => notice.attempt(showMore));
  let timer = 0;

  const refresh = withoutQueue(() => {
    search.set("q", box.value);
    history.replaceState(null, "", `#${search}`);
    return notice.attempt(async () => draw(await ask({})));
  });

  async function showMore() {
    const before = listing;
    const next = await ask({ from: String(before.games.length) });
    if (listing === before) draw({ ...next, games: [...before.games, ...next.games] });
  }

  /** @param {Listing} next */
  function draw(next) {
    listing = next;
    const { indexed, faulty } = listing.collection;
    const faults = faulty > 0 ? `; ${counted(faulty, "game")} cannot be read whole` : "";
    fill(count, counted(listing.count, "game"), indexed === undefined ? faults : ` so far; ${percent(indexed)} read`);
    fill(list, ...listing.games.map(row));
    list.hidden = listing.count === 0;
    more.hidden = listing.games.length >= listing.count || indexed !== undefined;
    clearTimeout(timer);
    if (indexed !== undefined) timer = setTimeout(refresh, 1000);
  }

  /** @param {import("../collection/opened-games.js").Listed} game */
  function row(game) {
    const { file, index, member, plies, names, event, date, result } = game;
    const open = () => notice.attempt(() => leaveOnce(() => openGame(listing.collection, game)));
    const facts = [event, date, `${readable(game.variant)} ${game.game}`, counted(plies, "move"), member || file || `game ${index}`];
    const title = h("button", { type: "button", class: "link", "data-key": `${file} ${index}`, onclick: open }, names.filter(Boolean).join(" – ") || `Game ${index}`);
    const about = h("small", {}, facts.filter((fact) => /[^-?.\s]/.test(fact)).join(" · "));
    return h("li", {}, h("div", {}, title, about), recordOf(id, index) && h("span", { class: "tag live" }, "Opened"), result && h("span", { class: "tag" }, result));
  }

  box.addEventListener("input", refresh);
  addEventListener("hashchange", () => location.reload());
  const whole = listing.collection.uploaded && onceButton("Download with my edits", () => notice.attempt(() => downloadWhole(id)));
  const all = h("a", { href: `/collection/${id}` }, "Show all games");
  const position = h("a", { href: `/review/${search.get("review")}#node=${search.get("node")}` }, "this position");
  const lead = search.has("review") && h("p", {}, "The games that reached ", position, ", in any symmetry. ", all);
  draw(listing);
  fill(main, h("div", { class: "page narrow collection" }, heading(listing.collection.name), lead, h("div", { class: "search" }, box, whole), notice.element, count, list, more));
  box.focus();
}

/** Beside a record: the moves that a collection's games played from the position on the board, and how they scored. */
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { withoutQueue } from "../lib/pacing.js";
import { counted, percent } from "../lib/words.js";
import { onceButton, select } from "../parts/controls.js";
import { downloadWhole, knownCollections, sourceOf } from "./opened-games.js";

/** @typedef {{moves: string[], games: number, wins: number, draws: number, losses: number}} Played */

export class Explorer {
  #body = h("div", { class: "explored", "aria-live": "polite" });
  element = h("div", { class: "panel explorer", hidden: true });
  #collection = "";
  #updated = false;
  #askAgain = withoutQueue(() => this.#ask());
  #record;

  /** @param {import("../record/open-record.js").OpenRecord} record */
  constructor(record) {
    this.#record = record;
    knownCollections().then(
      (all) => this.#offer(all),
      (error) => record.notice.show(error),
    );
  }

  show() {
    this.#refresh();
  }

  /** @param {import("./opened-games.js").Named[]} all */
  #offer(all) {
    const source = sourceOf(this.#record.id);
    this.#collection = [source?.id, recall("explored")].find((wanted) => all.some(({ id }) => id === wanted)) ?? "";
    const choice = select("collection", [["", "Off"], ...all.map(({ id, name }) => [id, name])], this.#collection);
    choice.addEventListener("change", () => {
      remember("explored", (this.#collection = choice.value));
      this.#updated = false;
      this.#refresh();
    });
    fill(this.element, source && this.#sourceNote(source), h("label", { class: "switch" }, "Explorer", choice), this.#body);
    this.element.hidden = all.length === 0 && !source;
    this.#refresh();
  }

  /** @param {import("./opened-games.js").Standing} source */
  #sourceNote({ id, name, uploaded }) {
    const whole = onceButton("Download all its games", () => this.#record.notice.attempt(() => this.#record.saved().then(() => downloadWhole(id))));
    const note = h("small", {}, "The record above is this game alone, from ", h("a", { href: `/collection/${id}` }, name), ".");
    return h("div", { class: "source" }, note, uploaded && whole);
  }

  #refresh() {
    if (!this.#collection || !this.#record.shown) return fill(this.#body);
    this.#body.ariaBusy = "true";
    this.#askAgain();
  }

  async #ask() {
    const [id, node] = [this.#collection, this.#record.shown?.entry.id];
    if (!id) return;
    const position = `review=${this.#record.id}&node=${node}`;
    const answer = await call("GET", `/collections/${id}/moves?${position}${this.#updated ? "" : "&update=true"}`).catch((error) => error);
    if (id !== this.#collection || node !== this.#record.shown?.entry.id) return;
    this.#updated = true;
    this.#body.ariaBusy = "false";
    if (answer instanceof Error) return fill(this.#body, h("p", { class: "quiet" }, answer.message));
    this.#draw(answer.moves, answer.collection.indexed, `/collection/${id}#${position}`);
    if (answer.collection.indexed !== undefined) setTimeout(() => this.#refresh(), 2000);
  }

  /** @param {Played[]} moves @param {number | undefined} indexed @param {string} list */
  #draw(moves, indexed, list) {
    const total = moves.reduce((sum, move) => sum + move.games, 0);
    const head = h("tr", {}, h("th", {}, "Move"), h("th", {}, "Games"), h("th", { title: "For the side that played it. A draw counts half" }, "Score"));
    fill(
      this.#body,
      indexed !== undefined && h("p", { class: "quiet" }, `Reading the games: ${percent(indexed)}`),
      total > 0 && h("div", { class: "rows" }, h("table", {}, h("thead", {}, head), h("tbody", {}, ...moves.map((move) => this.#row(move))))),
      total > 0 ? h("a", { href: list }, "List the games") : h("p", { class: "quiet" }, "No game went on from here."),
    );
  }

  /** @param {Played} played */
  #row({ moves: [move, ...alike], games: count, wins, draws, losses }) {
    const known = wins + draws + losses;
    const play = { type: "button", disabled: !this.#record.token, "data-key": move, title: alike.length > 0 && `The same as ${alike.join(", ")}` };
    const bar = h("span", { class: "score", title: `${counted(known, "game")} with a result: ${wins} won, ${draws} drawn, ${losses} lost` });
    fill(bar, known > 0 ? percent((wins + draws / 2) / known) : "–");
    bar.style.setProperty("--won", `${(100 * wins) / (known || 1)}%`);
    bar.style.setProperty("--unbeaten", `${(100 * (wins + draws)) / (known || 1)}%`);
    const button = h("button", { ...play, onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#body.ariaBusy !== "true" && this.#record.play(move) }, move);
    return h("tr", {}, h("td", {}, button), h("td", {}, count.toLocaleString("en")), h("td", {}, bar));
  }
}

/** A game under review: its tree of moves, its comments, and what the computer makes of it. */
import { call, newestOnly } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { details, linkTo, openReview, warningsOf } from "../lib/links.js";
import { ticketFor } from "../lib/memory.js";
import { sentence, settings } from "../lib/words.js";
import { button, carefulButton, field } from "../parts/controls.js";
import { rollInWords } from "../parts/dice.js";
import { downloads } from "../parts/downloads.js";
import { MoveList } from "../parts/move-list.js";
import { MoveTree } from "../parts/move-tree.js";
import { counters, nameplate } from "../parts/nameplate.js";
import { ranking, verdictOf } from "../parts/ranking.js";
import { stepper } from "../parts/stepper.js";
import { Tabletop } from "../parts/tabletop.js";
import { Adviser } from "../review/adviser.js";
import { showOpener } from "../review/opener.js";

/** @typedef {import("../types").Entry} Entry */
/** @typedef {import("../types").Review} Review */

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id]) {
  if (!id) return showOpener(main);
  await new ReviewPage(await call("GET", `/reviews/${encodeURIComponent(id)}`)).open(main);
}

class ReviewPage {
  #tabletop = new Tabletop({
    onMove: (attempt) => this.#edit("POST", `nodes/${this.#current.id}/move`, attempt, true),
    followParts: (body) => call("POST", `/games/${this.#review.id}/nodes/${this.#current.id}/parts`, { body }),
    explain: (body) => call("POST", `/games/${this.#review.id}/nodes/${this.#current.id}/explanation`, { body }),
  });
  #notice = this.#tabletop.notice;
  #moves = new MoveList((entry) => this.#go(entry));
  #status = h("p", { class: "status", role: "status" });
  #result = h("div", { class: "result" });
  #plates = h("div", { class: "plates both" });
  #comment = h("textarea", { name: "comment", rows: 2, maxlength: 10000, oninput: () => this.#commentSoon(), onchange: () => this.#saveComment() });
  #tools = h("div", { class: "tools" });
  #shading = h("input", { type: "checkbox", role: "switch", name: "estimate", onchange: () => this.#go(this.#current) });
  #estimate = h("label", { class: "switch", hidden: true }, "Score estimate", this.#shading);
  #newest = newestOnly();
  /** Edits go one at a time, in order. @type {Promise<unknown>} */
  #saving = Promise.resolve();
  /** @type {{node: string, text: string, timer: number} | undefined} */
  #unsaved;
  /** @type {import("../types").Look[]} */
  #sides = [];
  #review;
  #token;
  #tree;
  #current;
  #adviser;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
    this.#token = ticketFor(review.id)?.token;
    this.#tree = new MoveTree(review.nodes);
    this.#current = this.#tree.find(details().get("node")) ?? this.#tree.root;
    this.#comment.readOnly = !this.#token;
    this.#tabletop.seat(review.heading);
    this.#adviser = new Adviser(review.id, this.#notice, {
      suggest: (suggestions) => this.#tabletop.suggest(suggestions),
      go: (entry) => this.#go(entry),
      play: (move) => this.#notice.attempt(() => this.#edit("POST", `nodes/${this.#current.id}/move`, { move }, true)),
    });
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const { id, heading: about, tags } = this.#review;
    /** @param {number} by */
    const sideways = (by) => {
      const siblings = this.#tree.siblings(this.#current);
      return this.#go(siblings[siblings.indexOf(this.#current) + by]);
    };
    const steps = stepper({
      first: () => this.#go(this.#tree.root),
      back: () => this.#go(this.#tree.find(this.#current.parent)),
      forward: () => this.#go(this.#tree.children(this.#current)[0]),
      last: () => this.#go(this.#tree.lineThrough(this.#current).at(-1)),
      up: () => sideways(-1),
      down: () => sideways(1),
      flip: () => this.#tabletop.flip(),
    });
    const warnings = this.#review.damage ? [this.#review.damage] : warningsOf(id);
    const panel = h(
      "div",
      { class: "panel" },
      h("div", { class: "title" }, heading(about.title), h("p", { class: "quiet" }, [settings(about), tags.date, tags.result].filter(Boolean).join(" · "))),
      this.#status,
      this.#result,
      warnings.length > 0 && h("details", { class: "offer", open: true }, h("summary", {}, "About this record"), ...warnings.map((line) => h("p", {}, sentence(line)))),
      this.#notice.element,
      h("div", { class: "score-sheet" }, steps, this.#moves.element, Boolean(this.#token) && this.#tabletop.typing),
      this.#tabletop.buttons,
      Boolean(this.#token) && this.#tabletop.asking,
      field("Comment", this.#comment),
      this.#tools,
    );
    this.#adviser.element.prepend(this.#estimate);
    const aside = h("div", { class: "aside" }, this.#plates, this.#adviser.element);
    await this.#show(this.#current);
    fill(main, h("div", { class: "table reviewing" }, h("div", { class: "stage" }, this.#tabletop.board.element), panel, aside));
    this.#moves.highlight(this.#current);
    addEventListener("visibilitychange", () => this.#saveComment());
  }

  /** @param {Entry | undefined} entry */
  #go(entry) {
    return entry && this.#notice.attempt(() => this.#show(entry));
  }

  /** @param {Entry} entry */
  async #show(entry) {
    this.#saveComment();
    this.#current = entry;
    this.#moves.highlight(entry);
    /** @type {import("../types").Moment} */
    const { position, comment, counts } = await this.#newest(this.#saving.then(() => this.#momentAt(entry)));
    this.#estimate.hidden = !counts;
    const { scene, outcome, toMove } = position;
    if (this.#sides.length === 0) {
      this.#sides = scene.sides;
      this.#moves.show(this.#tree, this.#sides);
    }
    history.replaceState(null, "", `#node=${entry.id}`);
    this.#tabletop.show(position, this.#token && position.moves.length > 0 ? "move" : "watch");
    const played = entry.side === undefined ? entry.text : `${entry.ply}. ${scene.sides[entry.side].name} ${entry.dice ? rollInWords(entry) : entry.text}`;
    const due = position.chanceTurn ? `to roll${this.#token ? ": choose the roll" : ""}` : "to move";
    const next = [outcome ? verdictOf(outcome) : `${scene.sides[toMove].name} ${due}`, counters(scene, undefined)];
    fill(this.#result, ranking(outcome, scene.sides, this.#review.names));
    fill(this.#status, played, h("small", {}, next.filter(Boolean).join(" · ")));
    this.#status.dataset.ply = String(position.ply);
    fill(this.#plates, ...scene.sides.map((look, side) => nameplate(scene, side, { name: this.#nameField(look, side), toMove: !outcome && side === toMove })));
    this.#comment.value = comment;
    this.#comment.dataset.node = entry.id;
    this.#drawTools(position);
    this.#adviser.consider(this.#tree.lineThrough(entry), entry, position);
  }

  /** A node, on a shaded board while the estimate is switched on. @param {Entry} entry */
  async #momentAt(entry) {
    const path = `/games/${this.#review.id}/nodes/${entry.id}`;
    /** @type {import("../types").Moment} */
    const moment = await call("GET", path);
    try {
      if (this.#shading.checked) moment.position.scene = await call("GET", `${path}/estimate`);
    } catch (error) {
      this.#shading.checked = false;
      throw error;
    }
    return moment;
  }

  /** @param {import("../types").Look} look @param {number} side */
  #nameField(look, side) {
    const rename = () => {
      this.#review.names[side] = input.value;
      return this.#notice.attempt(() => this.#edit("PUT", "names", { names: this.#review.names }, false));
    };
    const input = h("input", { "aria-label": `${look.name}'s name`, "data-key": `name${side}`, placeholder: "Name", maxlength: 60, onchange: rename });
    input.value = this.#review.names[side];
    input.readOnly = !this.#token;
    return input;
  }

  /** @param {import("../types").Position} position */
  #drawTools(position) {
    const { id, heading: about } = this.#review;
    const node = this.#current;
    const aside = !this.#tree.lineThrough(this.#tree.root).includes(node);
    /** @param {string} method @param {string} path */
    const change = (method, path) => () => this.#notice.attempt(() => this.#edit(method, path, undefined, true));
    const editing = this.#token
      ? [aside && button("Make main line", change("POST", `nodes/${node.id}/promote`)), Boolean(node.parent) && carefulButton("Delete move", "Really delete?", change("DELETE", `nodes/${node.id}`))]
      : [button("Edit a copy", () => this.#notice.attempt(() => openReview({ copyOf: id })))];
    const play = h("a", { class: "button", href: linkTo("new", { ...about, position: position.text }) }, "Play from here");
    fill(this.#tools, h("div", { class: "actions" }, ...editing, position.moves.length > 0 && play), downloads(id, about, node.id));
  }

  #commentSoon() {
    clearTimeout(this.#unsaved?.timer);
    this.#unsaved = { node: this.#comment.dataset.node ?? "", text: this.#comment.value, timer: setTimeout(() => this.#saveComment(), 600) };
  }

  #saveComment() {
    if (!this.#unsaved) return;
    const { node, text, timer } = this.#unsaved;
    clearTimeout(timer);
    this.#unsaved = undefined;
    this.#edit("PUT", `nodes/${node}/comment`, { text }, false).catch((error) => this.#notice.show(error));
  }

  /** @param {string} method @param {string} path @param {unknown} body @param {boolean} follow whether to go where the edit leads */
  async #edit(method, path, body, follow) {
    const sent = this.#saving.then(() => call(method, `/reviews/${this.#review.id}/${path}`, { body, token: this.#token }));
    this.#saving = sent.catch(() => undefined);
    /** @type {{review: Review, node: string}} */
    const { review, node } = await sent;
    this.#review = review;
    this.#tree = new MoveTree(review.nodes);
    this.#current = this.#tree.find(follow ? node : this.#current.id) ?? this.#tree.root;
    this.#moves.show(this.#tree, this.#sides);
    this.#moves.highlight(this.#current);
    if (follow) await this.#show(this.#current);
  }
}

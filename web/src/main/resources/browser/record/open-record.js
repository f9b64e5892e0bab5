/** An open record: its tree, the position on the board, and its edits. Every panel of the page works through it. */
import { call } from "../lib/api.js";
import { details } from "../lib/links.js";
import { ticketFor } from "../lib/memory.js";
import { inOrder, newestOnly } from "../lib/pacing.js";
import { MoveTree } from "../parts/move-tree.js";
import { Tabletop } from "../parts/tabletop.js";

/** @typedef {import("../types").Entry} Entry */
/** @typedef {import("../types").EditableRecord} EditableRecord */
/** What is on the board: a node, the whole line through it, and what the server says of it. @typedef {import("../types").Moment & {entry: Entry, line: Entry[]}} Shown */
/** A part of the page, which is told of each position that is shown. @typedef {{element: HTMLElement, show: (shown: Shown) => unknown}} Panel */

/** Sends "step" as soon as the current node changes, "show" once its position has come, and "edit" when the tree or the names change. */
export class OpenRecord extends EventTarget {
  tabletop = new Tabletop({
    onMove: (attempt) => this.edit("POST", `nodes/${this.current.id}/move`, attempt, true),
    followParts: (body) => call("POST", `${this.pathOf(this.current)}/parts`, { body }),
    explain: (body) => call("POST", `${this.pathOf(this.current)}/explanation`, { body }),
  });
  notice = this.tabletop.notice;
  /** @type {Shown | undefined} */
  shown;
  /** Whether the board is shaded by the score's estimate. */
  shaded = false;
  #newest = newestOnly();
  /** Edits go one at a time, in order. */
  #inTurn = inOrder();

  /** @param {EditableRecord} about */
  constructor(about) {
    super();
    this.id = about.id;
    this.about = about;
    /** Only its owner has one, and may edit. */
    this.token = ticketFor(about.id)?.token;
    this.tree = new MoveTree(about.nodes ?? []);
    this.current = this.tree.find(details().get("node")) ?? this.tree.root;
    this.tabletop.seat(about.heading);
    this.tabletop.keepTurnFor(about.id, true);
  }

  /** Tells a panel of every position from now on. @param {Panel} panel */
  attach(panel) {
    this.addEventListener("show", () => this.shown && panel.show(this.shown));
    return panel.element;
  }

  /** Where a node's position, advice and picture are, for `call`. @param {Entry} entry */
  pathOf(entry) {
    return `/games/${this.id}/nodes/${entry.id}`;
  }

  /** Shows a node, or why it cannot. @param {Entry | undefined} entry */
  go(entry) {
    return entry && this.notice.attempt(() => this.show(entry));
  }

  /** Plays a move, as a variation if it is new. @param {string} move @param {string} [from] the id of a node */
  play(move, from = this.current.id) {
    return this.notice.attempt(() => this.edit("POST", `nodes/${from}/move`, { move }, true));
  }

  /** Resolves once every edit so far has been sent. */
  saved() {
    return this.#inTurn(() => undefined);
  }

  /** @param {Entry} entry */
  async show(entry) {
    this.current = entry;
    this.dispatchEvent(new Event("step"));
    const moment = await this.#newest(this.saved().then(() => this.#momentAt(entry)));
    history.replaceState(null, "", `#node=${entry.id}`);
    this.tabletop.show(moment.position, this.token && moment.position.moves.length > 0 ? "move" : "watch", moment.arrows);
    this.shown = { ...moment, entry, line: this.tree.lineThrough(entry) };
    this.dispatchEvent(new Event("show"));
  }

  /** @param {string} method @param {string} path @param {unknown} body @param {boolean} follow whether to go where the edit leads */
  async edit(method, path, body, follow) {
    const node = await this.#inTurn(async () => {
      /** @type {{review: EditableRecord, node: string}} */
      const { review, node } = await call(method, `/reviews/${this.id}/${path}?since=${this.about.revision}`, { body, token: this.token });
      this.#take(review);
      return node;
    });
    if (follow) await this.show(this.tree.find(node) ?? this.tree.root);
    // Another tab may have deleted the node that is on the board.
    else if (this.shown && !this.tree.find(this.shown.entry.id)) await this.show(this.current);
  }

  /** @param {EditableRecord} about */
  #take(about) {
    this.about = about;
    if (about.nodes) this.tree = new MoveTree(about.nodes);
    else this.tree.update(about.changes ?? []);
    this.current = this.tree.find(this.current.id) ?? this.tree.root;
    this.dispatchEvent(new Event("edit"));
  }

  /** @param {Entry} entry */
  async #momentAt(entry) {
    /** @type {import("../types").Moment} */
    const moment = await call("GET", this.pathOf(entry));
    try {
      if (this.shaded) moment.position.scene = await call("GET", `${this.pathOf(entry)}/estimate`);
    } catch (error) {
      this.shaded = false;
      this.dispatchEvent(new Event("show"));
      throw error;
    }
    return moment;
  }
}

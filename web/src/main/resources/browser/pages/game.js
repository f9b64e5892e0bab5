/** A game in progress, for its players and its spectators. */
import { actionsFor, fateOfOffer } from "../game/actions.js";
import { awaitsHandOver, curtain, passButton, SPECTATOR } from "../game/hand-over.js";
import { invitationPanel } from "../game/invitation.js";
import { playedSince, seatPlates, statusOf } from "../game/status.js";
import { call, Refusal, send } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { ticketFor } from "../lib/memory.js";
import { newestOnly } from "../lib/pacing.js";
import { watch } from "../lib/updates.js";
import { sentence, settings } from "../lib/words.js";
import { shareLink } from "../parts/controls.js";
import { downloads, saveFile } from "../parts/downloads.js";
import { AdviserChoice } from "../parts/engines.js";
import { MoveList } from "../parts/move-list.js";
import { MoveTree } from "../parts/move-tree.js";
import { counters } from "../parts/nameplate.js";
import { ranking } from "../parts/ranking.js";
import { stepper } from "../parts/stepper.js";
import { Tabletop } from "../parts/tabletop.js";

/** @typedef {import("../types").GameState} GameState */

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id = ""]) {
  const token = ticketFor(id)?.token;
  /** @type {{state: GameState, yours: number[]}} */
  const { state, yours } = await call("GET", `/games/${encodeURIComponent(id)}`, { token });
  new GamePage(main, state, yours, token).follow();
}

class GamePage {
  #tabletop = new Tabletop({
    onMove: (attempt) => this.#act("move", attempt),
    followParts: (body) => this.#ask("POST", `/nodes/${this.#state.line.at(-1)?.id}/parts`, body),
    onMark: (cell) => this.#act("toggle", { cell }),
    explain: (body) => this.#ask("POST", `/nodes/${this.#state.line.at(-1)?.id}/explanation`, body),
  });
  #moves = new MoveList((entry) => this.#browse(this.#state.line.indexOf(entry)));
  #far = h("div", { class: "plates far" });
  #near = h("div", { class: "plates near" });
  #status = h("p", { class: "status", role: "status" });
  #result = h("div", { class: "result" });
  #pass = h("div", { class: "choices" });
  #curtain = h("div", { class: "curtain", role: "group", tabindex: -1, "aria-labelledby": "curtain-title", hidden: true });
  #stage = h("div", { class: "stage" }, this.#tabletop.board.element, this.#curtain);
  #offline = h("p", { class: "notice", role: "alert" });
  #invitation = h("div", { class: "invitation" });
  #actions = h("div", { class: "choices" });
  #downloads = h("div");
  #newest = newestOnly();
  /** Where in the line the user is looking, if not at its end. @type {number | undefined} */
  #browsed;
  #heardAt = performance.now();
  /** Whose view belongs on the screen, while there are secrets. It is never remembered, so a reload hides them. */
  #viewer;
  #announcedPly;
  /** What became of the latest offer. @type {string | undefined} */
  #news;
  /** Whether this page's own request is under way. */
  #acting = false;
  #state;
  #yours;
  #token;
  #adviser;

  /** @param {HTMLElement} main @param {GameState} state @param {number[]} yours @param {string | undefined} token */
  constructor(main, state, yours, token) {
    this.#state = state;
    this.#yours = yours;
    this.#adviser = new AdviserChoice("Hints by", state.heading);
    this.#token = token;
    this.#viewer = state.viewer;
    this.#announcedPly = state.position.ply;
    const sides = yours.map((seat) => state.seats[seat].side);
    this.#tabletop.seat(state.heading, sides.includes(state.heading.bottom) ? undefined : sides[0]);
    this.#tabletop.keepTurnFor(state.id, false);
    const shown = () => this.#browsed ?? this.#state.line.length - 1;
    const steps = stepper({
      first: () => this.#browse(0),
      back: () => this.#browse(shown() - 1),
      forward: () => this.#browse(shown() + 1),
      last: () => this.#browse(Infinity),
      flip: () => {
        this.#tabletop.flip();
        this.#drawPlates();
      },
    });
    const about = [settings(state.heading), state.control].filter(Boolean).join(" · ");
    const share = h("details", {}, h("summary", {}, "Share and download"), shareLink("Link for spectators", location.origin + location.pathname), this.#downloads);
    const panel = h(
      "div",
      { class: "panel" },
      h("div", { class: "title" }, heading(state.heading.title), h("p", { class: "quiet" }, about)),
      this.#status,
      this.#result,
      this.#pass,
      this.#offline,
      state.damage !== undefined && h("p", { class: "notice", role: "alert" }, sentence(state.damage)),
      this.#tabletop.notice.element,
      this.#invitation,
      h("div", { class: "in-reach" }, this.#tabletop.buttons, this.#actions),
      h("div", { class: "score-sheet" }, steps, this.#moves.element, this.#tabletop.typing),
      this.#tabletop.asking,
      state.hints && yours.length > 0 && this.#adviser.element,
      share,
    );
    fill(main, h("div", { class: "table seated" }, this.#far, this.#stage, this.#near, panel));
    this.#draw();
  }

  follow() {
    watch(
      this.#state.id,
      (state) => this.#hear(state),
      (connected) => fill(this.#offline, !connected && "The connection is lost. Reconnecting…"),
    );
  }

  /** The path of a route about this game, for the view that belongs on the screen. @param {string} route */
  #path(route) {
    return `/games/${this.#state.id}${route}${this.#viewer === undefined || this.#viewer === SPECTATOR ? "" : `${route.includes("?") ? "&" : "?"}seat=${this.#viewer}`}`;
  }

  /** Calls such a route. If the device is passed on meanwhile, the answer is dropped. @param {string} method @param {string} route @param {unknown} [body] */
  async #ask(method, route, body) {
    const viewer = this.#viewer;
    const answer = call(method, this.#path(route), { body, token: this.#token });
    await answer.catch(() => undefined);
    if (viewer !== this.#viewer) throw new Error("The device was passed on before the answer came.");
    return answer;
  }

  async #refresh() {
    this.#hear((await call("GET", this.#path(""), { token: this.#token })).state);
  }

  /** The connection brings only the spectator's view, and so tells a seat when to fetch its own. @param {GameState} state */
  #hear(state) {
    if (state.revision < this.#state.revision) return;
    const changed = state.revision > this.#state.revision || state.trouble !== this.#state.trouble;
    if (state.viewer !== undefined && state.viewer !== this.#viewer) {
      if (changed || state.elapsed !== undefined) this.#refresh().catch((error) => this.#tabletop.notice.show(error));
      return;
    } else if (state.viewer !== this.#state.viewer) {
      return this.#changeView(state);
    }
    const browsed = this.#browsed;
    const stillPast = browsed !== undefined && browsed < state.line.length - 1 && state.line[browsed].id === this.#state.line[browsed].id;
    if (!stillPast) this.#browsed = undefined;
    if (changed) this.#news = this.#acting ? undefined : fateOfOffer(this.#state, state, this.#yours);
    this.#state = changed ? state : { ...this.#state, elapsed: state.elapsed };
    this.#heardAt = performance.now();
    if (changed) this.#draw();
    else this.#drawPlates();
  }

  /** Leaves nothing of the last view: off the page, the board drops its pieces and does not let them fade. @param {GameState} state */
  #changeView(state) {
    const { board, notice, typing } = this.#tabletop;
    this.#state = state;
    this.#heardAt = performance.now();
    this.#browsed = undefined;
    board.element.remove();
    notice.clear();
    typing.reset();
    if (state.viewer !== undefined && state.viewer !== SPECTATOR) this.#tabletop.seat(state.heading, state.seats[state.viewer].side);
    this.#draw();
    this.#stage.prepend(board.element);
  }

  /** @param {number} viewer */
  #handTo(viewer) {
    this.#viewer = viewer;
    return this.#tabletop.notice.attempt(async () => {
      await this.#refresh();
      // The focus goes to the curtain and not to its button, which a key that is held down would press.
      const next = viewer === SPECTATOR ? this.#curtain : this.#stage.querySelector("[role=gridcell][tabindex='0']");
      if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
    });
  }

  /** @param {string} action @param {object} [details] */
  async #act(action, details = {}) {
    const body = { version: this.#state.version, ...details };
    this.#acting = true;
    try {
      this.#hear(await call("POST", this.#path(`/${action}`), { body, token: this.#token }));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) await this.#refresh();
      throw error;
    } finally {
      this.#acting = false;
    }
  }

  /** @param {number} index */
  #browse(index) {
    const { line } = this.#state;
    const wanted = index < line.length - 1 ? Math.max(0, index) : undefined;
    this.#browsed = wanted;
    if (wanted === undefined) return this.#draw();
    this.#moves.highlight(line[wanted]);
    this.#tabletop.notice.attempt(async () => {
      const { position } = await this.#newest(this.#ask("GET", `/nodes/${line[wanted].id}`));
      if (this.#browsed !== wanted) return;
      this.#show(position, "watch");
      this.#drawStatus();
    });
  }

  #hint = async () => {
    const { line, version } = this.#state;
    /** @type {import("../types").Advice} */
    const { candidates } = await this.#ask("POST", `/nodes/${line[line.length - 1].id}/advice?engine=${encodeURIComponent(this.#adviser.engine)}`);
    if (version !== this.#state.version || candidates.length === 0) return;
    this.#browse(Infinity);
    this.#tabletop.suggest([{ path: candidates[0].move.path, text: "★" }]);
    fill(this.#status, statusOf(this.#state, this.#yours).headline, h("small", {}, `Hint: ${candidates[0].move.text}`));
  };

  /** Nobody chooses a roll, so none is offered. @param {import("../types").Position} position @param {import("../parts/tabletop.js").Mode} mode */
  #show(position, mode) {
    this.#tabletop.show(position.chanceTurn ? { ...position, moves: [] } : position, mode);
  }

  #draw() {
    const state = this.#state;
    const { position, line, phase } = state;
    const seated = this.#yours.length > 0;
    const passing = awaitsHandOver(state, this.#yours);
    const moving = phase === "playing" && this.#yours.includes(state.seatToMove) && !passing;
    const shown = line[this.#browsed ?? line.length - 1];
    if (this.#browsed === undefined) this.#show(position, moving ? "move" : phase === "counting" && seated ? "mark" : "watch");
    this.#drawStatus();
    const names = position.scene.sides.map((_, side) => state.seats.find((seat) => seat.side === side && seat.kind === "person")?.name ?? "");
    fill(this.#result, phase === "over" && ranking(position.outcome, position.scene.sides, names));
    this.#drawHandOver(passing);
    this.#status.dataset.phase = phase;
    this.#status.dataset.ply = String(position.ply);
    if (phase !== "waiting" || !this.#invitation.hasChildNodes()) {
      fill(this.#invitation, phase === "waiting" && invitationPanel(state, seated, this.#tabletop.notice));
    }
    fill(this.#actions, ...actionsFor(state, this.#yours, { act: (action) => this.#act(action), hint: this.#hint, notice: this.#tabletop.notice }));
    this.#tabletop.asking.hidden = this.#tabletop.typing.hidden = this.#tabletop.buttons.hidden = !seated || phase !== "playing" || passing;
    this.#moves.show(new MoveTree(line), position.scene.sides);
    this.#moves.highlight(shown);
    /** @param {string} route */
    const fetchOwn = (route) => this.#tabletop.notice.attempt(async () => saveFile(await send("GET", this.#path(route), { token: this.#token })));
    fill(this.#downloads, downloads(state.id, state.heading, shown.id, (state.viewer ?? SPECTATOR) === SPECTATOR ? undefined : fetchOwn));
    this.#drawPlates();
  }

  #drawStatus() {
    const state = this.#state;
    const { headline, detail } = statusOf(state, this.#yours);
    const watching = this.#yours.length === 0 && state.phase !== "waiting" && "You are watching";
    const [large, ...small] =
      this.#browsed === undefined
        ? [headline, watching, this.#news, detail, counters(state.position.scene, undefined)]
        : [`Looking back at move ${state.line[this.#browsed].ply}`, this.#news, `At the end: ${headline}`];
    const notes = small.filter(Boolean).join(" · ").replace(/\. +·/g, " ·");
    fill(this.#status, h("span", { class: "unseen" }, playedSince(state, this.#announcedPly)), large, notes ? h("small", {}, notes) : undefined);
    this.#announcedPly = state.position.ply;
    document.title = `${headline} · ${state.heading.title} · Plyboard`;
  }

  /** @param {boolean} passing */
  #drawHandOver(passing) {
    const state = this.#state;
    const drawn = passing && state.viewer === SPECTATOR;
    this.#curtain.hidden = !drawn;
    this.#tabletop.board.element.inert = drawn;
    fill(this.#curtain, drawn && curtain(state, () => this.#handTo(state.seatToMove)));
    fill(this.#pass, passing && !drawn && passButton(state, () => this.#handTo(SPECTATOR)));
  }

  #drawPlates() {
    const { far, near } = seatPlates(this.#state, this.#yours, this.#tabletop.flipped, this.#heardAt);
    fill(this.#far, ...far);
    fill(this.#near, ...near);
  }
}

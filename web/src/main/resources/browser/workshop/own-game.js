/** Plays the game that a student wrote. The server only says what that code answers; the moves, the dice and the random mover are here. */
import { call, Refusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { hostKey } from "../lib/memory.js";
import { inOrder } from "../lib/pacing.js";
import { capital } from "../lib/words.js";
import { button, iconButton, segments } from "../parts/controls.js";
import { counters } from "../parts/nameplate.js";
import { Tabletop } from "../parts/tabletop.js";
import { lineLinks, output } from "./verdict.js";

/** @typedef {import("../types").SubmittedPosition} SubmittedPosition */
/** @typedef {SubmittedPosition["moves"][number]} LegalMove */

/** How long a position is shown before the dice or the random mover go on. */
const PAUSE = 450;
/** A game whose turn never comes back to the student is not followed for ever. */
const MOST_MOVES_UNASKED = 50;

/** A roll by its weight, or any move. @param {LegalMove[]} moves */
function drawn(moves) {
  let left = Math.random() * moves.reduce((sum, move) => sum + (move.weight || 1), 0);
  return moves.find((move) => (left -= move.weight || 1) < 0) ?? moves[0];
}

export class OwnGame {
  #tabletop = new Tabletop({ onMove: (attempt) => this.#move(attempt), explain: () => Promise.reject(), followParts: () => Promise.reject() });
  #status = h("p", { class: "status", role: "status" });
  #moves = h("p", { class: "quiet played" });
  #faults = h("div", { class: "stack" });
  #opponent = segments("Opponent", "opponent", [["random", "Random mover"], ["me", "Myself"]], "random");
  #undo = button("Undo", () => this.#attempt(this.#line.slice(0, Math.max(0, this.#line.findLastIndex(({ own }) => own)))));
  element = h(
    "div",
    { class: "stack own-game" },
    this.#status,
    this.#tabletop.board.element,
    this.#tabletop.notice.element,
    this.#tabletop.buttons,
    this.#faults,
    h("div", { class: "actions" }, this.#undo, button("New game", () => this.#attempt([])), iconButton("flip", "Flip the board", () => this.#tabletop.flip())),
    this.#opponent,
    this.#tabletop.typing,
    this.#moves,
  );

  /** @type {(LegalMove & {own: boolean})[]} */
  #line = [];
  /** @type {LegalMove[]} */
  #legal = [];
  /** The side that has the first choice, which is the student's against the random mover. */
  #mine = "";
  #source = "";
  #id = "";
  /** Counts the lines asked for, so that only the latest is shown. */
  #asked = 0;
  /** The game answers one question at a time. */
  #inTurn = inOrder();
  #task;
  #editor;

  /** @param {string} task its path in the API @param {import("./code-editor.js").CodeEditor} editor */
  constructor(task, editor) {
    this.#task = task;
    this.#editor = editor;
    this.#opponent.addEventListener("change", () => this.#attempt(this.#line));
  }

  /** Begins a game, or gives the grade that tells why this source makes none. @param {string} source */
  async start(source) {
    const before = this.#id;
    const refused = await this.#launch(source);
    if (refused) return refused;
    if (before) await call("DELETE", `/workshop/games/${before}`);
    await this.#go([]);
  }

  /** @param {string} source @returns {Promise<import("../types").Grade | undefined>} */
  async #launch(source) {
    const { id, grade } = await call("POST", `${this.#task}/play`, { body: { source }, token: hostKey() });
    if (id) [this.#id, this.#source] = [id, source];
    return grade;
  }

  /** A game that the server has closed meanwhile is started again. @param {LegalMove[]} line @returns {Promise<SubmittedPosition>} */
  async #ask(line) {
    const ask = () => call("POST", `/workshop/games/${this.#id}`, { body: { moves: line.map(({ text }) => text) }, token: hostKey() });
    return ask().catch(async (error) => {
      if (!(error instanceof Refusal) || error.status !== 404) throw error;
      await this.#launch(this.#source);
      return ask();
    });
  }

  /** @param {import("../types").Attempt} attempt */
  async #move(attempt) {
    const typed = "move" in attempt ? attempt.move : attempt.path.join("-");
    const move = this.#legal.find(({ text }) => text === typed) ?? this.#legal.find(({ text }) => text.toLowerCase() === typed.toLowerCase());
    if (!move) throw new Error(`Your legalMoves does not list ${typed}.`);
    await this.#go([...this.#line, { ...move, own: true }]);
  }

  /** @param {(LegalMove & {own: boolean})[]} line */
  #attempt(line) {
    const { notice } = this.#tabletop;
    notice.clear();
    this.#go(line).catch((error) => {
      notice.show(error);
      notice.element.append(button("Try again", () => this.#attempt(line)));
    });
  }

  /** Shows the end of a line, and has the dice or the random mover go on from there. @param {(LegalMove & {own: boolean})[]} line */
  async #go(line) {
    const mine = ++this.#asked;
    const position = await this.#inTurn(async () => (mine === this.#asked ? this.#ask(line) : undefined));
    if (!position || mine !== this.#asked) return;
    const rolling = position.moves.some(({ weight }) => weight > 0);
    const unasked = line.length - 1 - line.findLastIndex(({ own }) => own);
    if (line.every(({ weight }) => weight > 0)) this.#mine = position.turn;
    const random = this.#opponent.querySelector("[value='random']:checked") !== null && position.turn !== this.#mine;
    const automatic = (rolling || random) && position.moves.length > 0 && position.faults.length === 0 && unasked < MOST_MOVES_UNASKED;
    this.#line = line;
    this.#legal = position.moves;
    this.#show(position, automatic);
    if (automatic) setTimeout(() => mine === this.#asked && this.#attempt([...line, { ...drawn(position.moves), own: false }]), PAUSE);
  }

  /** @param {SubmittedPosition} position @param {boolean} automatic */
  #show({ scene, turn, moves, outcome, faults, lines, printed }, automatic) {
    const played = this.#line.map(({ text }) => text).join(" ");
    const stuck = `${turn} has no legal move, but your outcome says that the game goes on`;
    const standing = faults.length > 0 ? "Your code failed here" : outcome ? capital(outcome) : !scene ? "Your game draws no board" : moves.length > 0 ? `${turn} to move` : stuck;
    const figures = scene && [...scene.sides.map(({ name }, side) => counters(scene, side) && `${name}: ${counters(scene, side)}`), counters(scene, undefined)];
    fill(this.#status, standing, h("small", {}, figures?.filter(Boolean).join(" · ")));
    this.#status.dataset.ply = String(this.#line.length);
    this.#status.dataset.phase = outcome ? "over" : "playing";
    fill(this.#moves, played && `Moves: ${played}`);
    const marks = this.#editor.text === this.#source ? lines : [];
    if (this.#editor.text === this.#source) this.#editor.mark(marks);
    const links = lineLinks(marks, (line) => this.#editor.goTo(line));
    fill(this.#faults, ...(links ? [links] : faults.map((fault) => h("p", { class: "notice" }, capital(fault)))), printed.trim() !== "" && output("Your code printed", printed));
    this.#undo.disabled = !this.#line.some(({ own }) => own);
    this.#tabletop.board.element.hidden = !scene;
    if (!scene) return fill(this.#tabletop.buttons);
    const lastPath = this.#line.findLast(({ weight }) => weight === 0)?.path ?? [];
    const places = scene.places.map((place) => (lastPath.includes(place.cell) ? { ...place, marks: [...(place.marks ?? []), "last-move"] } : place));
    const toMove = Math.max(0, scene.sides.findIndex(({ name }) => name === turn));
    this.#tabletop.show({ scene: { ...scene, places }, text: played, toMove, ply: this.#line.length, moves, lastPath }, automatic || outcome ? "watch" : "move");
  }
}

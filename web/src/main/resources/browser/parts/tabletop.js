/** A board on which moves are made: by clicks, by dragging, by buttons for those without a path, or by typing. */
import { BegunMove, inParts } from "../board/begun-move.js";
import { Board } from "../board/board.js";
import { afterClick, nextCells, promptFor, spelled, takesSteps } from "../board/click-path.js";
import { targetOf } from "../board/geometry.js";
import { Refusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { keepTurn, turnOf } from "../lib/memory.js";
import { readable } from "../lib/words.js";
import { showExplanation } from "../teach/explainer.js";
import { Chooser } from "./chooser.js";
import { button, form } from "./controls.js";
import { Notice } from "./notice.js";

/** @typedef {import("../types").Position} Position */
/** @typedef {import("../types").Attempt} Attempt */
/** @typedef {"watch" | "move" | "mark"} Mode whether a click does nothing, makes a move, or marks a piece */

export class Tabletop {
  board = new Board({ onPick: (place) => this.#pick(place) });
  notice = new Notice();
  buttons = h("div", { class: "actions moves" });
  #typed = h("input", { name: "move", "aria-label": "Type a move", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  typing = form({ class: "typing" }, () => this.#submit(), this.#typed);
  /** While this is pressed, the next move is explained and not played. */
  asking = button("Explain a move", () => this.#ask(!this.#asked), { class: "asking", "aria-pressed": "false" });

  /** @type {Position | undefined} */
  #position;
  /** @type {Mode} */
  #mode = "watch";
  /** @type {string[]} */
  #clicks = [];
  #begun = new BegunMove();
  #takingBack = button("Take back", () => this.#takeBack());
  /** @type {string[]} */
  #faults = [];
  /** @type {import("../board/guides.js").Suggestion[]} */
  #suggestions = [];
  #chooser = new Chooser((move) => (move ? this.#try({ move: move.text }) : this.#choose([])));
  /** Degrees clockwise. */
  #turn = 0;
  /** The game or record whose turn is remembered. */
  #id = "";
  /** @type {import("../types").Arrow[]} */
  #arrows = [];
  #sending = false;
  #asked = false;
  #handlers;

  /**
   * A handler that fails with a Refusal has its sentence shown, and its cells marked.
   * @param {object} handlers
   * @param {(attempt: Attempt) => Promise<unknown>} handlers.onMove
   * @param {(attempt: Attempt) => Promise<import("../types").Explanation>} handlers.explain
   * @param {(begun: {parts: string[][]}) => Promise<import("../types").Progress>} handlers.followParts
   * @param {(cell: string) => Promise<unknown>} [handlers.onMark]
   */
  constructor(handlers) {
    this.#handlers = handlers;
    this.board.element.append(this.#chooser.element);
    document.addEventListener("keydown", (event) => event.key === "Escape" && (this.#clicks.length > 0 ? this.#choose([]) : this.#takeBack()));
  }

  /** @param {Position} position @param {Mode} mode @param {import("../types").Arrow[]} arrows */
  show(position, mode, arrows = []) {
    this.#arrows = arrows;
    if (position.text !== this.#position?.text || position.ply !== this.#position.ply || mode !== this.#mode) {
      this.#clicks = [];
      this.#begun = new BegunMove();
      this.#faults = [];
      this.#suggestions = [];
      this.notice.clear();
    }
    this.#position = position;
    this.#mode = mode;
    this.asking.disabled = mode !== "move";
    this.#draw();
  }

  get flipped() {
    return this.#turn === 180;
  }

  flip() {
    this.#turnTo((this.#turn + 180) % 360);
  }

  /** Remembers how the board of a game or record is turned from now on. @param {string} id @param {boolean} resumed whether to turn it as it last was */
  keepTurnFor(id, resumed) {
    this.#id = id;
    this.#turnTo((resumed ? turnOf(id) : undefined) ?? this.#turn);
  }

  /** Turns the board until a side is at the bottom. @param {import("../types").Heading} heading */
  seat({ turns, bottom }, side = bottom) {
    this.#turnTo(turns[side]);
  }

  /** @param {number} degrees */
  #turnTo(degrees) {
    this.#turn = degrees;
    if (this.#id) keepTurn(this.#id, degrees);
    this.#draw();
  }

  /** @param {import("../board/guides.js").Suggestion[]} suggestions */
  suggest(suggestions) {
    this.#suggestions = suggestions;
    this.#draw();
  }

  /** @param {() => Promise<import("../types").Explanation>} fetchIt */
  explain(fetchIt) {
    return fetchIt().then(
      (explanation) => showExplanation(explanation, this.#turn),
      (error) => this.notice.show(error),
    );
  }

  /** @param {boolean} asked */
  #ask(asked) {
    this.#asked = asked;
    this.asking.setAttribute("aria-pressed", String(asked));
    this.asking.textContent = asked ? "Now make the move to explain" : "Explain a move";
  }

  #draw() {
    if (!this.#position) return;
    const shown = this.#begun.shown(this.#position);
    const { scene, lastPath, toMove, parts } = shown;
    const moves = this.#mode === "move" ? shown.moves : [];
    const targets = nextCells(moves, this.#clicks);
    this.board.show({
      scene,
      turn: this.#turn,
      route: lastPath,
      arrows: this.#arrows,
      chosen: this.#clicks,
      targets,
      faults: this.#faults,
      suggestions: this.#suggestions.flatMap((move) => inParts(move.path, parts).map((path) => ({ ...move, path, best: move === this.#suggestions[0] }))),
      ghost: { side: toMove, kind: "" },
      draggable: takesSteps(moves),
      idle: this.#mode === "watch",
      prompt: this.#sending ? undefined : promptFor(scene, this.#clicks, targets),
    });
    // The buttons stay while another is to move, or what is under them would jump at every turn.
    const ready = this.#sending && this.#clicks.length > 0 ? [] : spelled(shown.moves, this.#clicks);
    // The chooser would hide the cells with which a longer move goes on.
    const choosing = this.#clicks.length > 0 && targets.size === 0;
    this.#chooser.offer(choosing ? ready : [], scene);
    const disabled = this.#mode !== "move";
    /** @param {string} move */
    const label = (move) => (this.#clicks.length ? `Play ${move}` : readable(move));
    fill(this.buttons, ...(choosing ? [] : ready).map(({ text }) => button(label(text), () => this.#try({ move: text }), { disabled })));
    this.#takingBack.disabled = !this.#begun.isBegun;
    if (parts) this.buttons.append(this.#takingBack);
    const example = moves.length > 0 && this.#position.moves[this.#position.moves.length >> 1];
    this.#typed.placeholder = example ? `Type a move, such as ${example.text}` : "Type a move";
  }

  /** @param {import("../types").Place} place */
  #pick(place) {
    const { onMark } = this.#handlers;
    if (this.#sending || !this.#position) return;
    if (this.#mode === "mark" && onMark && place.piece) this.#send(() => onMark(place.cell));
    if (this.#mode !== "move") return;
    const { moves, parts, toMove } = this.#begun.shown(this.#position);
    // A part that ends on another side's piece is tried, so that the rules can say why not.
    const occupied = place.piece !== undefined && !place.bar && (!parts || place.piece.side === toMove);
    const { clicks, attempt } = afterClick(moves, this.#clicks, targetOf(place), occupied);
    if (attempt && parts) this.#addPart("path" in attempt ? attempt.path : clicks);
    else if (attempt) this.#try(attempt);
    this.#choose(clicks);
  }

  /** The last part plays the move. If that is refused or only explained, the part is taken back. @param {string[]} path */
  async #addPart(path) {
    const begun = this.#begun;
    let move = "";
    await this.#send(async () => {
      const progress = await this.#handlers.followParts({ parts: [...begun.paths, path] });
      begun.add(path, progress);
      move = progress.move ?? "";
    });
    if (!move || begun !== this.#begun) return;
    await this.#try({ move });
    begun.takeBack();
    this.#draw();
  }

  #takeBack() {
    if (this.#sending) return;
    this.#begun.takeBack();
    this.#choose([]);
  }

  /** @param {string[]} clicks */
  #choose(clicks) {
    this.#clicks = clicks;
    this.#faults = [];
    this.notice.clear();
    this.#draw();
  }

  async #submit() {
    const move = this.#typed.value.trim();
    if (this.#mode !== "move") this.notice.show("It is not your move.");
    else if (move && (await this.#try({ move }))) this.#typed.value = "";
  }

  /** @param {Attempt} attempt */
  #try(attempt) {
    const why = () => this.explain(() => this.#handlers.explain(attempt));
    const action = this.#asked ? why : () => this.#handlers.onMove(attempt);
    this.#ask(false);
    return this.#send(action, why);
  }

  /** @param {() => Promise<unknown>} action @param {() => unknown} [why] explains a refusal by the rules */
  async #send(action, why) {
    if (this.#sending) return false;
    this.#sending = true;
    this.board.element.setAttribute("aria-busy", "true");
    try {
      await action();
      return true;
    } catch (error) {
      this.#faults = error instanceof Refusal ? error.cells : [];
      this.notice.show(error);
      if (why && error instanceof Refusal && error.rule) this.notice.element.append(button("Why?", why));
      return false;
    } finally {
      this.#sending = false;
      this.#clicks = [];
      this.#draw();
      this.board.element.removeAttribute("aria-busy");
    }
  }
}

/** A lesson or a puzzle: a task at a time, with the answer to each try. */
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { button, ruleLink } from "../parts/controls.js";
import { Tabletop } from "../parts/tabletop.js";

/** @typedef {import("../types").Attempt} Attempt */
/** @typedef {import("../types").LessonState} LessonState */
/**
 * @typedef {object} Quiz
 * @property {string} title
 * @property {string} path where its tries are sent
 * @property {object} [body] what each of those holds besides
 * @property {(solved: number) => string} place the line under the title
 * @property {string} onward what the button after a right move says
 * @property {() => Promise<unknown>} [miss] is told of a wrong move, and of a look at the answer
 * @property {() => unknown} finish
 * @property {() => HTMLElement} next the way on, once it is done
 * @property {() => HTMLElement[]} [exits] other ways out
 */

/** How long the student's move is shown before the reply. */
const PAUSE = 900;

export class QuizPage {
  #tabletop = new Tabletop({
    onMove: (attempt) => this.#answer(attempt),
    followParts: (begun) => this.#ask("/parts", { begun }),
    explain: (attempt) => this.#ask("/explanation", { attempt }),
  });
  #count = h("p", { class: "quiet" });
  #task = h("div", { class: "task", tabindex: -1, "aria-live": "polite" });
  #feedback = h("div", { class: "feedback", role: "status", tabindex: -1 });
  #actions = h("div", { class: "actions" });
  /** The moves that have solved the tasks so far. @type {string[]} */
  #solved = [];
  /** The field or cell from which the last move was made. @type {Element | null} */
  #movedFrom = null;
  #quiz;

  /** @param {Quiz} quiz */
  constructor(quiz) {
    this.#quiz = quiz;
  }

  /** @param {HTMLElement} main @param {import("../types").Heading} [about] turns the board to whoever is to move */
  async open(main, about) {
    /** @type {LessonState} */
    const state = await this.#ask("", {});
    if (about) this.#tabletop.seat(about, state.position.toMove);
    this.#pose(state);
    const { notice, buttons, typing, asking, board } = this.#tabletop;
    const title = h("div", { class: "title" }, heading(this.#quiz.title), this.#count);
    const panel = h("div", { class: "panel" }, title, this.#task, this.#feedback, notice.element, buttons, this.#actions, typing, asking);
    fill(main, h("div", { class: "table lesson" }, h("div", { class: "stage" }, board.element), panel));
    this.#task.focus({ preventScroll: true });
  }

  /** @param {LessonState} state */
  #pose({ position, task }) {
    if (!task) return;
    fill(this.#count, this.#quiz.place(this.#solved.length));
    const mover = h("small", {}, `${position.scene.sides[position.toMove].name} to move`);
    fill(this.#task, ...task.introduction.map((text) => h("p", {}, text)), h("p", { class: "status" }, task.question, mover));
    this.#say("", []);
    fill(
      this.#actions,
      button("Hint", () => this.#say("hint", [task.hint])),
      button("Answer", () => {
        this.#say("hint", [`Play ${task.solution}.`]);
        this.#miss();
      }),
      ...(this.#quiz.exits?.() ?? []),
    );
    this.#offerMoves(true);
    this.#tabletop.show(position, "move");
    this.#task.focus({ preventScroll: true });
    // Whoever types, or steers on the board, goes on there. A field that has gone takes no focus.
    if (this.#movedFrom instanceof HTMLInputElement || this.#movedFrom instanceof SVGElement) this.#movedFrom.focus({ preventScroll: true });
  }

  /** @param {Attempt} attempt */
  async #answer(attempt) {
    this.#movedFrom = document.activeElement;
    /** @type {LessonState} */
    const state = await this.#ask("", { attempt });
    if (!state.answer) return;
    const { move, right, slides, book } = state.answer;
    const before = [...this.#solved];
    if (right) this.#solved.push(move);
    else if (book === undefined) this.#miss();
    if (!state.task) this.#tabletop.notice.attempt(async () => this.#quiz.finish());
    this.#feedback.focus({ preventScroll: true });
    this.#offerMoves(false);
    fill(this.#actions);
    for (const [index, { scene }] of slides.entries()) {
      if (index > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      this.#tabletop.show({ ...state.position, scene, lastPath: [] }, "watch");
      this.#say(right ? "right" : "wrong", [right ? "Right." : "Not yet.", ...slides.slice(0, index + 1).map(({ caption }) => caption)]);
    }
    const why = () => this.#ask("/explanation", { solved: before, attempt });
    const onward = state.task ? button(right ? this.#quiz.onward : "Try again", () => this.#pose(state), { class: "primary" }) : this.#quiz.next();
    fill(this.#actions, onward, button("Why?", () => this.#tabletop.explain(why)), book !== undefined && ruleLink(book, "button"));
    // A key that is still held from the move must not press on past the answer.
    onward.addEventListener("keydown", (event) => event instanceof KeyboardEvent && event.repeat && event.preventDefault());
    onward.focus({ preventScroll: true });
  }

  /** @param {string} path @param {object} body */
  #ask(path, body) {
    return call("POST", this.#quiz.path + path, { body: { ...this.#quiz.body, solved: this.#solved, ...body } });
  }

  #miss() {
    this.#quiz.miss?.().catch((error) => this.#tabletop.notice.show(error));
  }

  /** @param {boolean} offered */
  #offerMoves(offered) {
    const { typing, buttons, asking } = this.#tabletop;
    typing.hidden = buttons.hidden = asking.hidden = !offered;
  }

  /** @param {string} kind @param {string[]} sentences */
  #say(kind, sentences) {
    this.#feedback.dataset.kind = kind;
    fill(this.#feedback, ...sentences.map((text) => h("p", {}, text)));
  }
}

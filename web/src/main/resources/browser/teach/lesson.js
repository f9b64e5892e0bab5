/** One lesson: a task at a time, with the answer to each try. */
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { button, ruleLink } from "../parts/controls.js";
import { Tabletop } from "../parts/tabletop.js";
import { finish, lessonLink } from "./progress.js";

/** @typedef {import("../types").Attempt} Attempt */
/** @typedef {import("../types").LessonState} LessonState */

/** How long the student's move is shown before the reply. */
const PAUSE = 900;

export class LessonPage {
  #tabletop = new Tabletop({
    onMove: (attempt) => this.#answer(attempt),
    followParts: (begun) => call("POST", `${this.#path}/parts`, { body: { solved: this.#solved, begun } }),
    explain: (attempt) => call("POST", `${this.#path}/explanation`, { body: { solved: this.#solved, attempt } }),
  });
  #count = h("p", { class: "quiet" });
  #task = h("div", { class: "task", tabindex: -1, "aria-live": "polite" });
  #feedback = h("div", { class: "feedback", role: "status", tabindex: -1 });
  #actions = h("div", { class: "actions" });
  /** The moves that have solved the tasks so far. @type {string[]} */
  #solved = [];
  /** The field or cell from which the last move was made. @type {Element | null} */
  #movedFrom = null;
  #course;
  #index;
  #path;

  /** @param {import("../types").Course} course @param {number} index */
  constructor(course, index) {
    this.#course = course;
    this.#index = index;
    this.#path = `/lessons/${encodeURIComponent(course.game)}/${encodeURIComponent(course.lessons[index].id)}`;
  }

  /** @param {HTMLElement} main */
  async open(main) {
    this.#pose(await call("POST", this.#path));
    const { notice, buttons, typing, asking, board } = this.#tabletop;
    const title = h("div", { class: "title" }, heading(this.#course.lessons[this.#index].title), this.#count);
    const panel = h("div", { class: "panel" }, title, this.#task, this.#feedback, notice.element, buttons, this.#actions, typing, asking);
    fill(main, h("div", { class: "table lesson" }, h("div", { class: "stage" }, board.element), panel));
    this.#task.focus({ preventScroll: true });
  }

  /** @param {LessonState} state */
  #pose({ position, task }) {
    if (!task) return;
    const { title, lessons } = this.#course;
    fill(this.#count, `${title}, lesson ${this.#index + 1} of ${lessons.length} · task ${this.#solved.length + 1} of ${lessons[this.#index].tasks}`);
    const mover = h("small", {}, `${position.scene.sides[position.toMove].name} to move`);
    fill(this.#task, ...task.introduction.map((text) => h("p", {}, text)), h("p", { class: "status" }, task.question, mover));
    this.#say("", []);
    fill(
      this.#actions,
      button("Hint", () => this.#say("hint", [task.hint])),
      button("Answer", () => this.#say("hint", [`Play ${task.solution}.`])),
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
    const state = await call("POST", this.#path, { body: { solved: this.#solved, attempt } });
    if (!state.answer) return;
    const { move, right, slides, book } = state.answer;
    const before = [...this.#solved];
    if (right) this.#solved.push(move);
    if (!state.task) finish(this.#course.game, this.#course.lessons[this.#index].id);
    this.#feedback.focus({ preventScroll: true });
    this.#offerMoves(false);
    fill(this.#actions);
    for (const [index, { scene }] of slides.entries()) {
      if (index > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      this.#tabletop.show({ ...state.position, scene, lastPath: [] }, "watch");
      this.#say(right ? "right" : "wrong", [right ? "Right." : "Not yet.", ...slides.slice(0, index + 1).map(({ caption }) => caption)]);
    }
    const why = () => call("POST", `${this.#path}/explanation`, { body: { solved: before, attempt } });
    const onward = state.task ? button(right ? "Next task" : "Try again", () => this.#pose(state), { class: "primary" }) : this.#nextLesson();
    fill(this.#actions, onward, button("Why?", () => this.#tabletop.explain(why)), book !== undefined && ruleLink(book, "button"));
    // A key that is still held from the move must not press on past the answer.
    onward.addEventListener("keydown", (event) => event instanceof KeyboardEvent && event.repeat && event.preventDefault());
    onward.focus({ preventScroll: true });
  }

  #nextLesson() {
    const next = this.#course.lessons[this.#index + 1];
    return h("a", { class: "button primary", href: next ? lessonLink(this.#course.game, next.id) : "/learn" }, next ? "Next lesson" : "All lessons");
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

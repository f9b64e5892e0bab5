/** Puzzles: those of a problem file, those of a game that the computer has reviewed, and those that were missed. */
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { sentence } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { dropZone } from "../parts/drop-zone.js";
import { Notice } from "../parts/notice.js";
import { Missed } from "../teach/missed.js";
import { QuizPage } from "../teach/quiz.js";

/** @typedef {import("../types").Puzzle} Puzzle */

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [record]) {
  const page = new PuzzlesPage(main, await Missed.load(), record);
  if (record) page.take("From the game", await call("GET", `/games/${encodeURIComponent(record)}/judgements/puzzles`));
  else page.list();
}

class PuzzlesPage {
  #notice = new Notice();
  #zone = dropZone("Drop a file of problems here", "or choose one", (file) => this.#upload(file));
  /** @type {import("../types").Puzzles & {title: string} | undefined} */
  #opened;
  /** What has become of a puzzle on this page, by its key. @type {Map<string, string>} */
  #fates = new Map();
  /** Counts what has been asked for, so that a slow answer does not replace a later page. */
  #visits = 0;
  #main;
  #missed;
  #record;

  /** @param {HTMLElement} main @param {Missed} missed @param {string | undefined} record */
  constructor(main, missed, record) {
    this.#main = main;
    this.#missed = missed;
    this.#record = record;
    addEventListener("popstate", () => this.list());
  }

  /** @param {string} title @param {import("../types").Puzzles} puzzles */
  take(title, puzzles) {
    this.#opened = { title, ...puzzles };
    this.list();
  }

  list() {
    this.#visits++;
    const lead = h("p", { class: "lead" }, "Solve the problems in a file, or review a game and practise what you missed in it.");
    const again = { title: "To try again", puzzles: [...this.#missed.puzzles.values()], warnings: this.#missed.warnings };
    const back = this.#record && h("a", { class: "button", href: `/review/${encodeURIComponent(this.#record)}` }, "Back to the game");
    const sections = [this.#opened && this.#section(this.#opened, "No puzzle was found."), this.#section(again, "A puzzle that you miss waits here until you solve it at the first try.")];
    fill(this.#main, h("div", { class: "page narrow puzzles" }, heading("Puzzles"), lead, back || this.#zone, this.#notice.element, ...sections));
  }

  /** @param {import("../types").Puzzles & {title: string}} set @param {string} none */
  #section({ title, puzzles, warnings }, none) {
    const rows = puzzles.map((puzzle, index) => {
      const fate = this.#missed.puzzles.has(puzzle.key) ? "missed" : this.#fates.get(puzzle.key);
      return h(
        "li",
        {},
        h("div", {}, h("b", {}, puzzle.title), h("small", {}, `${puzzle.game} · ${puzzle.side} to move`)),
        fate && h("span", { class: fate === "solved" ? "tag live" : "tag" }, fate),
        button("Solve", () => this.#start(puzzles, index), { "aria-label": `Solve ${puzzle.title}` }),
      );
    });
    const notes = warnings.map((line) => h("p", { class: "quiet" }, sentence(line)));
    return h("section", {}, h("h2", {}, title), ...notes, rows.length > 0 ? h("ul", { class: "panel saved" }, ...rows) : h("p", { class: "quiet" }, none));
  }

  /** @param {File} file */
  async #upload(file) {
    await this.#notice.attempt(async () => {
      this.#opened = { title: file.name, ...(await call("POST", `/puzzles?${new URLSearchParams({ name: file.name })}`, { body: file })) };
    });
    this.list();
  }

  /** The browser's Back button leads to the list. @param {Puzzle[]} puzzles @param {number} index */
  #start(puzzles, index) {
    history.pushState(null, "");
    this.#notice.clear();
    this.#goTo(puzzles, index);
  }

  /** @param {Puzzle[]} puzzles @param {number} index */
  async #goTo(puzzles, index) {
    if (index === puzzles.length) return history.back();
    const visit = ++this.#visits;
    const draft = puzzles[index];
    fill(this.#main, h("div", { class: "page narrow" }, heading(draft.title), h("p", { role: "status" }, "Checking the answer…")));
    try {
      /** @type {{puzzle?: Puzzle, heading: import("../types").Heading}} */
      const { puzzle, heading: about } = await call("POST", "/puzzles/complete", { body: { puzzle: draft.text } });
      if (visit !== this.#visits) return;
      if (puzzle) return await new QuizPage(this.#quizOf(puzzles.fill(puzzle, index, index + 1), index)).open(this.#main, about);
      this.#fates.set(draft.key, "no clear answer");
      await this.#goTo(puzzles, index + 1);
    } catch (error) {
      this.#notice.show(error);
      if (visit === this.#visits) history.back();
    }
  }

  /** @param {Puzzle[]} puzzles @param {number} index @returns {import("../teach/quiz.js").Quiz} */
  #quizOf(puzzles, index) {
    const puzzle = puzzles[index];
    const next = () => this.#goTo(puzzles, index + 1);
    let slipped = false;
    return {
      title: puzzle.title,
      path: "/puzzles/play",
      body: { puzzle: puzzle.text },
      place: () => `${puzzle.game}, puzzle ${index + 1} of ${puzzles.length}`,
      onward: "Go on",
      miss: () => {
        slipped = true;
        return this.#missed.add(puzzle);
      },
      finish: () => {
        this.#fates.set(puzzle.key, "solved");
        return slipped || this.#missed.remove(puzzle);
      },
      next: () => button(index + 1 < puzzles.length ? "Next puzzle" : "All puzzles", next, { class: "primary" }),
      exits: () => [button("Skip", next)],
    };
  }
}

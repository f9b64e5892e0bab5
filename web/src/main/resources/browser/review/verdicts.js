/** The computer's review of the whole game: a graph that fills as it works, its verdicts, and the way to each mistake. */
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { tookReviewWish } from "../lib/links.js";
import { button } from "../parts/controls.js";
import { chosenEngine } from "../parts/engines.js";
import { chanceGraph } from "./chance-graph.js";

/** @typedef {import("../types").Judgement} Judgement */
/** @typedef {import("../types").Judgements} Judgements */

const MILLIS_BETWEEN_LOOKS = 400;

export class Verdicts {
  element = h("div", { class: "panel verdicts" });
  #graph = h("div");
  #progress = h("progress", { "aria-label": "How far the review has come" });
  #verdict = h("div", { class: "verdict", role: "status" });
  #actions = h("div", { class: "actions" });
  /** @type {Judgements} */
  #judged = { done: false, moves: [] };
  /** The last node of the line that is judged. */
  #end;
  #looks = 0;
  #record;

  /** @param {import("../record/open-record.js").OpenRecord} record */
  constructor(record) {
    this.#record = record;
    this.#end = this.#line().at(-1)?.id;
    this.element.append(this.#graph, this.#progress, this.#verdict, this.#actions);
    record.addEventListener("edit", () => this.#followLine());
    this.#look(tookReviewWish(record.id) ? "POST" : "GET");
  }

  show() {
    const { shown } = this.#record;
    if (!shown) return;
    const { progress, done, moves } = this.#judged;
    const line = this.#line();
    const { sides } = shown.position.scene;
    this.element.hidden = line.length === 0 || sides.length === 1;
    this.#progress.hidden = done || progress === undefined;
    this.#progress.value = progress ?? 0;
    fill(this.#graph, progress !== undefined && chanceGraph(line, moves, shown.entry, sides, (entry) => this.#record.go(entry)));
    const here = line.some(({ id }) => id === shown.entry.id) ? moves[shown.entry.ply - 1] : undefined;
    const words = here?.sentence ?? (done ? tally(moves) : "");
    // A screen reader would repeat words that are put there again.
    if (this.#verdict.firstChild?.textContent !== words) {
      fill(this.#verdict, words && h("p", { "data-verdict": here?.verdict }, words), here?.sentence && h("small", {}, here.line.join(" ")));
    }
    const wanted = this.#buttons(here);
    // A button that is replaced between press and release takes no click.
    if (wanted.map((one) => one.textContent).join("") !== this.#actions.textContent) fill(this.#actions, ...wanted);
  }

  /** @param {Judgement | undefined} here */
  #buttons(here) {
    const { progress, done, moves } = this.#judged;
    const record = this.#record;
    if (progress === undefined) return [button("Review this game", () => this.#look("POST"), { class: "primary" })];
    const annotate = () => record.notice.attempt(() => record.edit("POST", "judgements", undefined, false).then(() => record.show(record.current)));
    const bad = moves.some(({ sentence }) => sentence);
    return [
      moves.some(isMistake) && button("Next mistake", () => this.#nextMistake(), { class: "primary", "data-key": "next" }),
      Boolean(record.token && here?.sentence) && button(`Try ${here?.line[0]}`, () => this.#tryBetter(), { "data-key": "better" }),
      done && bad && Boolean(record.token) && button("Add to the record", annotate, { "data-key": "annotate" }),
      done && h("a", { class: "button", href: `/puzzles/${record.id}` }, "Puzzles"),
      done && button("Again", () => this.#look("POST"), { "aria-label": "Review again" }),
    ].filter((one) => one !== false);
  }

  /** After the last it begins again. */
  #nextMistake() {
    const mistakes = this.#judged.moves.filter(isMistake);
    const next = mistakes.find(({ ply }) => ply > this.#record.current.ply) ?? mistakes[0];
    return next && this.#record.go(this.#line()[next.ply - 1]);
  }

  #tryBetter() {
    const { parent, ply } = this.#record.current;
    return this.#record.play(this.#judged.moves[ply - 1].line[0], parent);
  }

  /** The moves of the main line. */
  #line() {
    const { tree } = this.#record;
    return tree.lineThrough(tree.root).filter(({ side }) => side !== undefined);
  }

  #followLine() {
    const end = this.#line().at(-1)?.id;
    if (end === this.#end) return;
    this.#end = end;
    this.#judged = { done: false, moves: [] };
    this.#look("GET");
  }

  /** @param {string} method */
  async #ask(method) {
    const engine = method === "POST" ? await chosenEngine(this.#record.about.heading) : "";
    return call(method, `/games/${this.#record.id}/judgements?${new URLSearchParams({ engine })}`);
  }

  /** Asks, and goes on asking while the computer works. @param {string} method */
  async #look(method) {
    const look = ++this.#looks;
    /** @type {Judgements} */
    const judged = await this.#ask(method).catch((error) => {
      this.#record.notice.show(error);
      return { done: false, moves: [] };
    });
    if (look !== this.#looks) return;
    this.#judged = judged;
    this.show();
    if (judged.progress !== undefined && !judged.done) setTimeout(() => look === this.#looks && this.#look("GET"), MILLIS_BETWEEN_LOOKS);
  }
}

/** @param {Judgement} move */
function isMistake({ verdict }) {
  return verdict === "mistake" || verdict === "blunder";
}

/** "1 blunder, 0 mistakes, 2 inaccuracies". @param {Judgement[]} moves */
function tally(moves) {
  const plurals = { blunder: "blunders", mistake: "mistakes", inaccuracy: "inaccuracies" };
  const counts = Object.entries(plurals).map(([word, plural]) => {
    const count = moves.filter(({ verdict }) => verdict === word).length;
    return `${count} ${count === 1 ? word : plural}`;
  });
  return counts.join(", ");
}

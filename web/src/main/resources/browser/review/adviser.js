/** The computer's opinion in a review: its best moves here, and the winning chances along the line. */
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { percent } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { AdviserChoice } from "../parts/engines.js";
import { chanceGraph } from "./chance-graph.js";

/** @typedef {import("../types").Entry} Entry */
/** @typedef {import("../types").Advice} Advice */

export class Adviser {
  #shading = h("input", { type: "checkbox", role: "switch", name: "estimate", onchange: () => this.#shade() });
  #estimate = h("label", { class: "switch", hidden: true }, "Score estimate", this.#shading);
  #switch = h("input", { type: "checkbox", role: "switch", name: "advice", onchange: () => this.#refresh() });
  #candidates = h("ol", { class: "candidates" });
  #graph = h("div");
  #survey = button("Graph the winning chances", () => this.#toggleSurvey());
  element = h("div", { class: "panel adviser" }, this.#estimate, h("label", { class: "switch" }, "Best moves", this.#switch), this.#candidates, this.#graph, this.#survey);

  /** @type {Map<string, Advice>} */
  #advice = new Map();
  /** The first side's chance at each node that has been looked at, if the player gave one. @type {Map<string, number | undefined>} */
  #chances = new Map();
  /** @type {{line: Entry[], current: Entry, sides: import("../types").Look[], rolling: boolean} | undefined} */
  #view;
  #surveying = false;
  #asking = false;
  #study;
  #choice;

  /** @param {import("./study.js").Study} study */
  constructor(study) {
    this.#study = study;
    this.#choice = new AdviserChoice("Analysis by", study.review.heading, () => {
      this.#advice.clear();
      this.#chances.clear();
      this.#refresh();
    });
    this.element.prepend(this.#choice.element);
  }

  /** @param {import("./study.js").Shown} shown */
  show({ line, entry, counts, position: { scene, chanceTurn } }) {
    this.#estimate.hidden = !counts;
    this.#shading.checked = this.#study.shaded;
    this.#view = { line, current: entry, sides: scene.sides, rolling: chanceTurn ?? false };
    this.#refresh();
  }

  #shade() {
    this.#study.shaded = this.#shading.checked;
    this.#study.go(this.#study.current);
  }

  #toggleSurvey() {
    this.#surveying = !this.#surveying;
    this.#refresh();
  }

  /** Asks one question at a time, the current position first, so that stepping quickly builds no queue. */
  async #refresh() {
    if (!this.#view) return;
    const { line, current } = this.#view;
    const thorough = this.#switch.checked && !this.#advice.has(current.id);
    const next = thorough ? current : this.#surveying ? line.find(({ id }) => !this.#chances.has(id)) : undefined;
    this.#surveying &&= next !== undefined;
    this.#draw();
    if (!next || this.#asking) return;
    this.#asking = true;
    try {
      const { engine } = this.#choice;
      /** @type {Advice} */
      const advice = await call("POST", `${this.#study.pathOf(next)}/advice?${new URLSearchParams({ quick: String(!thorough), engine })}`);
      const wanted = engine === this.#choice.engine;
      if (wanted && thorough) this.#advice.set(next.id, advice);
      const { side, chance } = advice;
      if (wanted) this.#chances.set(next.id, side === 0 || chance === undefined ? chance : 1 - chance);
    } catch (error) {
      this.#switch.checked = this.#surveying = false;
      this.#study.notice.show(error);
    }
    this.#asking = false;
    this.#refresh();
  }

  #draw() {
    if (!this.#view) return;
    const { line, current, sides, rolling } = this.#view;
    const advice = this.#switch.checked ? this.#advice.get(current.id) : undefined;
    const candidates = advice?.candidates ?? [];
    this.#study.tabletop.suggest(candidates.map(({ move, chance }) => ({ path: move.path, text: chance === undefined ? "" : String(Math.round(chance * 100)) })));
    const rows = candidates.map(({ move, line, chance }, rank) => {
      const odds = rank === 0 && advice?.proven ? certainty(advice) : chance === undefined ? "" : percent(chance);
      const play = { type: "button", "data-key": move.text, onclick: () => this.#study.play(move.text) };
      return h("li", {}, h("button", play, h("b", {}, move.text), h("span", {}, odds), h("small", {}, line.slice(1).join(" "))));
    });
    const instead = rolling ? "A roll comes next, and nobody chooses it." : advice ? "The game is over." : "Thinking…";
    fill(this.#candidates, ...rows, this.#switch.checked && rows.length === 0 && h("li", { class: "quiet" }, instead));
    const known = line.filter(({ id }) => this.#chances.has(id)).length;
    const weighed = line.filter(({ id }) => this.#chances.get(id) !== undefined).length;
    fill(this.#graph, weighed > 1 && sides.length === 2 && chanceGraph(line, this.#chances, current, sides, (entry) => this.#study.go(entry)));
    this.#survey.textContent = this.#surveying ? `Stop (${known} of ${line.length})` : "Graph the winning chances";
    this.#survey.hidden = known === line.length || line.length < 2 || sides.length !== 2;
  }
}

/** @param {Advice} advice one that has a proof */
function certainty({ proven, movesToEnd }) {
  return movesToEnd === undefined ? `sure ${proven}` : `${proven === "win" ? "wins" : "loses"} in ${movesToEnd}`;
}

/** The computer's opinion in a record: its best moves here. */
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { withoutQueue } from "../lib/pacing.js";
import { percent } from "../lib/words.js";
import { AdviserChoice } from "../parts/engines.js";

/** @typedef {import("../types").Advice} Advice */

export class Adviser {
  #shading = h("input", { type: "checkbox", role: "switch", name: "estimate", onchange: () => this.#shade() });
  #estimate = h("label", { class: "switch", hidden: true }, "Score estimate", this.#shading);
  #switch = h("input", { type: "checkbox", role: "switch", name: "advice", onchange: () => this.#refresh() });
  #candidates = h("ol", { class: "candidates" });
  element = h("div", { class: "panel adviser" }, this.#estimate, h("label", { class: "switch" }, "Best moves", this.#switch), this.#candidates);

  /** @type {Map<string, Advice>} */
  #advice = new Map();
  #askAgain = withoutQueue(() => this.#ask());
  #record;
  #choice;

  /** @param {import("./open-record.js").OpenRecord} record */
  constructor(record) {
    this.#record = record;
    this.#choice = new AdviserChoice("Analysis by", record.about.heading, () => {
      this.#advice.clear();
      this.#refresh();
    });
    this.element.prepend(this.#choice.element);
  }

  /** @param {import("./open-record.js").Shown} shown */
  show({ counts }) {
    this.#estimate.hidden = !counts;
    this.#shading.checked = this.#record.shaded;
    this.#refresh();
  }

  #shade() {
    this.#record.shaded = this.#shading.checked;
    this.#record.go(this.#record.current);
  }

  #refresh() {
    this.#draw();
    this.#askAgain();
  }

  async #ask() {
    const current = this.#record.shown?.entry;
    if (!current || !this.#switch.checked || this.#advice.has(current.id)) return;
    try {
      const { engine } = this.#choice;
      /** @type {Advice} */
      const advice = await call("POST", `${this.#record.pathOf(current)}/advice?${new URLSearchParams({ engine })}`);
      if (engine === this.#choice.engine) this.#advice.set(current.id, advice);
    } catch (error) {
      this.#switch.checked = false;
      this.#record.notice.show(error);
    }
    this.#draw();
  }

  #draw() {
    if (!this.#record.shown) return;
    const { entry, position } = this.#record.shown;
    const advice = this.#switch.checked ? this.#advice.get(entry.id) : undefined;
    const candidates = advice?.candidates ?? [];
    this.#record.tabletop.suggest(candidates.map(({ move, chance }) => ({ path: move.path, text: chance === undefined ? "" : String(Math.round(chance * 100)) })));
    const rows = candidates.map(({ move, line, chance }, rank) => {
      const odds = rank === 0 && advice?.proven ? certainty(advice) : chance === undefined ? "" : percent(chance);
      const play = { type: "button", "data-key": move.text, onclick: () => this.#record.play(move.text) };
      return h("li", {}, h("button", play, h("b", {}, move.text), h("span", {}, odds), h("small", {}, line.slice(1).join(" "))));
    });
    const instead = position.chanceTurn ? "A roll comes next, and nobody chooses it." : advice ? "The game is over." : "Thinking…";
    fill(this.#candidates, ...rows, this.#switch.checked && rows.length === 0 && h("li", { class: "quiet" }, instead));
  }
}

/** @param {Advice} advice one that has a proof */
function certainty({ proven, movesToEnd }) {
  return movesToEnd === undefined ? `sure ${proven}` : `${proven === "win" ? "wins" : "loses"} in ${movesToEnd}`;
}

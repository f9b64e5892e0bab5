/** The outside engines that the server offers, and the choice of who advises. */
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { field, select } from "./controls.js";

/** The names of the engines that play a game. @param {{game: string, variant?: string}} start */
export async function enginesFor({ game, variant }) {
  /** @type {{engines: import("../types").Engine[]}} */
  const { engines } = await call("GET", "/engines");
  const able = engines.filter(({ games }) => games.includes(game) || games.includes(`${game}/${variant}`));
  return [...new Set(able.map(({ name }) => name))];
}

/** The engine that was last chosen to advise on a game, if the server still has it. @param {import("../types").Heading} heading */
export async function chosenEngine(heading) {
  const name = recall(`adviser.${heading.game}`);
  return name && (await enginesFor(heading)).includes(name) ? name : "";
}

/** A field that is there only if the game has an engine. The choice is remembered for the game. */
export class AdviserChoice {
  element = h("div", { hidden: true });
  /** The engine's name, or none for the computer. */
  engine = "";

  /** @param {string} label @param {import("../types").Heading} heading @param {() => unknown} [onChange] */
  constructor(label, heading, onChange) {
    const key = `adviser.${heading.game}`;
    /** @param {string[]} names */
    const offer = (names) => {
      if (names.length === 0) return;
      this.engine = names.find((name) => name === recall(key)) ?? "";
      const choice = select("adviser", [["", "The computer"], ...names.map((name) => [name])], this.engine);
      choice.addEventListener("change", () => {
        remember(key, (this.engine = choice.value));
        onChange?.();
      });
      this.element.append(field(label, choice));
      this.element.hidden = false;
    };
    // Without the list, the computer still advises.
    enginesFor(heading).then(offer, () => undefined);
  }
}

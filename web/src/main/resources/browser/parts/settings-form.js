/** The fields for a game's variant and options, made from what the game declares. */
import { fill, h } from "../lib/dom.js";
import { capital, readable, sentence } from "../lib/words.js";
import { field, select } from "./controls.js";

/** @typedef {import("../types").Start} Start */

export class SettingsForm {
  element = h("div", { class: "settings" });
  #game;
  #variant;
  #options;
  #more = h("details");

  /** @param {import("../types").Listing} game @param {Start} start @param {() => unknown} onChange */
  constructor(game, start, onChange) {
    this.#game = game;
    this.#variant = start.variant ?? game.variants[0].id;
    this.#options = { ...start.options };
    this.#more.open = Object.keys(this.#options).some((key) => key !== "size");
    /** @param {HTMLInputElement | HTMLSelectElement} target */
    const take = (target) => {
      if (target.name === "variant") {
        this.#variant = target.value;
        this.#draw();
      } else {
        this.#options[target.name.slice("o.".length)] = target.value.trim();
      }
      onChange();
    };
    this.element.addEventListener("input", ({ target }) => target instanceof HTMLInputElement && take(target));
    this.element.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && take(target));
    this.#draw();
  }

  /** An option that is left empty keeps its default. @returns {Start} */
  get start() {
    const given = this.#applicable().filter(({ key }) => this.#options[key]);
    const options = Object.fromEntries(given.map(({ key }) => [key, this.#options[key]]));
    return { game: this.#game.id, variant: this.#variant, options };
  }

  #applicable() {
    return this.#game.options.filter(({ variants }) => variants.length === 0 || variants.includes(this.#variant));
  }

  #draw() {
    const { variants } = this.#game;
    const chosen = variants.find(({ id }) => id === this.#variant) ?? variants[0];
    const choice = select("variant", variants.map(({ id }) => [id, readable(id)]), chosen.id);
    const fields = this.#applicable().map((option) => this.#field(option));
    const [first, ...rest] = fields;
    fill(this.#more, h("summary", {}, "More options"), h("div", { class: "fields" }, ...rest));
    fill(
      this.element,
      h("div", { class: "fields" }, variants.length > 1 && field("Rules", choice, sentence(chosen.description)), first),
      rest.length > 0 && this.#more,
    );
  }

  /** @param {import("../types").GameOption} option */
  #field({ key, description, allowed, choices, default: byDefault }) {
    const [name, value] = [`o.${key}`, this.#options[key] ?? ""];
    if (choices.length === 0) {
      const input = h("input", { name, value, placeholder: byDefault ?? "By the rules", autocomplete: "off" });
      return field(readable(key), input, `${capital(description)}: ${allowed}.`);
    }
    const others = choices.filter((choice) => choice !== byDefault).map((choice) => [choice, readable(choice)]);
    return field(readable(key), select(name, [["", readable(byDefault ?? "by the rules")], ...others], value), sentence(description));
  }
}

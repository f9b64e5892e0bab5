/** The players of a record, whose names its owner may change. */
import { fill, h } from "../lib/dom.js";
import { nameplate } from "../parts/nameplate.js";

export class Nameplates {
  element = h("div", { class: "plates both" });
  #record;

  /** @param {import("./open-record.js").OpenRecord} record */
  constructor(record) {
    this.#record = record;
    record.addEventListener("edit", () => {
      this.element.querySelectorAll("input").forEach((input, side) => input !== document.activeElement && (input.value = record.about.names[side]));
    });
  }

  /** @param {import("./open-record.js").Shown} shown */
  show({ position: { scene, outcome, toMove } }) {
    fill(this.element, ...scene.sides.map((look, side) => nameplate(scene, side, { name: this.#field(look, side), toMove: !outcome && side === toMove })));
  }

  /** @param {import("../types").Look} look @param {number} side */
  #field(look, side) {
    const record = this.#record;
    /** @returns {Promise<void>} */
    const rename = () => record.notice.attempt(() => record.edit("PUT", `names/${side}`, { name: input.value }, false));
    const input = h("input", { "aria-label": `${look.name}'s name`, "data-key": `name${side}`, placeholder: "Name", maxlength: 60, onchange: rename });
    input.value = record.about.names[side];
    input.readOnly = !record.token;
    return input;
  }
}

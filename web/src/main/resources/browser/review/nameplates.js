/** The players of a review, whose names its owner may change. */
import { fill, h } from "../lib/dom.js";
import { nameplate } from "../parts/nameplate.js";

export class Nameplates {
  element = h("div", { class: "plates both" });
  #study;

  /** @param {import("./study.js").Study} study */
  constructor(study) {
    this.#study = study;
    study.addEventListener("edit", () => {
      this.element.querySelectorAll("input").forEach((input, side) => input !== document.activeElement && (input.value = study.review.names[side]));
    });
  }

  /** @param {import("./study.js").Shown} shown */
  show({ position: { scene, outcome, toMove } }) {
    fill(this.element, ...scene.sides.map((look, side) => nameplate(scene, side, { name: this.#field(look, side), toMove: !outcome && side === toMove })));
  }

  /** @param {import("../types").Look} look @param {number} side */
  #field(look, side) {
    const study = this.#study;
    /** @returns {Promise<void>} */
    const rename = () => study.notice.attempt(() => study.edit("PUT", `names/${side}`, { name: input.value }, false));
    const input = h("input", { "aria-label": `${look.name}'s name`, "data-key": `name${side}`, placeholder: "Name", maxlength: 60, onchange: rename });
    input.value = study.review.names[side];
    input.readOnly = !study.token;
    return input;
  }
}

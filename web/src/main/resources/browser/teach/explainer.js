/** Plays an explanation in a dialog: the board, the steps, and the line of code that each comes from. */
import { Board } from "../board/board.js";
import { legend } from "../board/marks.js";
import { fill, h } from "../lib/dom.js";
import { button, iconButton, ruleLink } from "../parts/controls.js";
import { listing } from "./listing.js";

/** @typedef {import("../types").Explanation} Explanation */

/** A step stays for a moment, and then for as long as it takes to read. */
const MOMENT = 700;
const PER_LETTER = 25;

/** @param {Explanation} explanation @param {number} [turn] the board's, in degrees */
export function showExplanation(explanation, turn = 0) {
  if (document.querySelector("dialog.explainer")) return;
  new Explainer(explanation, turn).open();
}

class Explainer {
  #board = new Board({ label: "The board at this step" });
  #sentence = h("p", { class: "sentence", role: "status" });
  #legend = h("ul", { class: "legend", "aria-label": "The marks" });
  #code = h("div", { class: "code" });
  #toggle = button("Play", () => (this.#timer === undefined ? this.#play() : this.#pause()));
  /** @type {number | undefined} */
  #timer;
  #index = 0;
  #explanation;
  #entries;
  #turn;

  /** @param {Explanation} explanation @param {number} turn */
  constructor(explanation, turn) {
    this.#turn = turn;
    this.#explanation = explanation;
    this.#entries = explanation.steps.map((step, index) => {
      const entry = button(step.text, () => this.#goTo(index), { tabindex: -1 });
      entry.style.setProperty("--depth", String(Math.min(step.depth, 8)));
      return entry;
    });
  }

  open() {
    /** @type {Record<string, () => void>} */
    const keys = {
      Home: () => this.#goTo(0),
      ArrowLeft: () => this.#goTo(this.#index - 1),
      ArrowRight: () => this.#goTo(this.#index + 1),
      End: () => this.#goTo(Infinity),
    };
    /** The page behind must not step through its game. @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      event.stopPropagation();
      if (!keys[event.key] || event.altKey || event.target instanceof HTMLPreElement) return;
      event.preventDefault();
      keys[event.key]();
    };
    const opener = document.activeElement?.getAttribute("data-key");
    const onclose = () => {
      this.#pause();
      dialog.remove();
      // The button that asked may have been replaced by its twin meanwhile.
      const twin = opener && document.activeElement === document.body && document.querySelector(`main [data-key="${CSS.escape(opener)}"]`);
      if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    };
    const { move, legal, book } = this.#explanation;
    const title = `Why ${move} is ${legal ? "legal" : "refused"}`;
    const controls = h(
      "div",
      { class: "stepper" },
      iconButton("first", "First step", keys.Home),
      iconButton("back", "One step back", keys.ArrowLeft),
      this.#toggle,
      iconButton("forward", "One step on", keys.ArrowRight),
      iconButton("last", "Last step", keys.End),
    );
    const steps = h("ol", { class: "steps", tabindex: 0, "aria-label": "The steps" }, ...this.#entries.map((entry) => h("li", {}, entry)));
    /** @type {HTMLDialogElement} */
    const dialog = h(
      "dialog",
      { class: "explainer", "aria-label": title, onkeydown, onclose },
      h("div", { class: "top" }, h("h2", {}, title), book !== undefined && ruleLink(book, "button"), button("Close", () => dialog.close())),
      h("div", { class: "watched" }, this.#board.element, this.#legend, this.#sentence),
      h("div", { class: "told" }, h("div", { class: "score-sheet" }, controls, steps), this.#code),
    );
    document.querySelector("main")?.append(dialog);
    dialog.showModal();
    this.#toggle.focus();
    this.#show(0);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#play();
  }

  #play() {
    const { steps } = this.#explanation;
    if (this.#index === steps.length - 1) this.#show(0);
    const wait = () => {
      if (this.#index === steps.length - 1) return this.#pause();
      const next = () => {
        this.#show(this.#index + 1);
        wait();
      };
      this.#timer = setTimeout(next, MOMENT + PER_LETTER * Math.min(steps[this.#index].text.length, 100));
    };
    this.#toggle.textContent = "Pause";
    wait();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#toggle.textContent = "Play";
  }

  /** @param {number} index */
  #goTo(index) {
    this.#pause();
    this.#show(Math.max(0, Math.min(index, this.#entries.length - 1)));
  }

  /** @param {number} index */
  #show(index) {
    const { scene, steps, methods } = this.#explanation;
    const step = steps[index];
    const places = new Map([...scene.places, ...step.places].map((place) => [place.cell, place]));
    this.#board.show({ scene: { ...scene, places: [...places.values()] }, turn: this.#turn });
    fill(this.#legend, ...legend([...places.values()]));
    fill(this.#sentence, h("small", {}, `Step ${index + 1} of ${steps.length}`), step.text);
    this.#entries[this.#index].removeAttribute("aria-current");
    this.#entries[index].setAttribute("aria-current", "step");
    this.#index = index;
    const code = step.method === undefined ? undefined : methods[step.method];
    const place = code && h("p", {}, h("b", {}, code.method), " ", h("small", {}, `${code.file}:${step.line}`));
    const wasInCode = this.#code.contains(document.activeElement);
    fill(this.#code, place, code && code.lines.length > 0 && listing(code, step.line));
    if (wasInCode && !this.#code.contains(document.activeElement)) this.#toggle.focus();
    centre(this.#entries[index], "ol");
    centre(this.#code.querySelector(".current"), "pre");
  }
}

/** Scrolls just the box around an element, and not the dialog. @param {HTMLElement | null} element @param {string} box */
function centre(element, box) {
  const around = element?.closest(box);
  if (element && around) around.scrollTop = element.offsetTop - around.clientHeight / 2;
}

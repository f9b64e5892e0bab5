/** A grade: the verdict, the lines at fault, each rule, the counterexample on boards, and the mistakes that it is like. */
import { picture } from "../board/board.js";
import { h } from "../lib/dom.js";
import { capital, sentence } from "../lib/words.js";
import { button } from "../parts/controls.js";

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Grade} Grade */

/** @param {Grade} grade */
export function headline({ status, message }) {
  const [first] = message.split("\n");
  return status === "passed" ? `Passed: ${first}.` : sentence(status === "wrong" || /^\d/.test(first) ? first : `your code ${first}`);
}

/** @param {Grade} grade @param {(line: number) => void} goTo */
export function verdict({ message, lines, rules, mistakes, counterexample }, goTo) {
  const details = message.split("\n").slice(1).join("\n");
  return [
    lineLinks(lines, goTo),
    details !== "" && output("The details", details),
    ...mistakes.map(({ name, advice }) => h("p", { class: "mistake" }, h("b", {}, `This looks like a classic mistake: ${name}. `), advice)),
    counterexample && example(counterexample),
    rules.length > 0 && h("ul", { class: "rule-marks", "aria-label": "The rules" }, ...rules.map(rule)),
  ];
}

/** @param {import("../types").LineMark[]} lines @param {(line: number) => void} goTo */
export function lineLinks(lines, goTo) {
  const items = lines.map(({ line, text }) => h("li", {}, button(`Line ${line}`, () => goTo(line)), h("span", {}, text)));
  return items.length > 0 && h("ul", { class: "line-links" }, ...items);
}

/** @param {string} title @param {string} text */
export function output(title, text) {
  return h("div", {}, h("small", {}, title), h("pre", { class: "listing output", tabindex: 0, role: "group", "aria-label": title }, text));
}

/** @param {Grade["rules"][number]} marked */
function rule({ rule: id, passed, message }) {
  const [word, kind] = passed ? ["right", "live"] : message ? ["wrong", "danger"] : ["not reached", ""];
  const remark = passed ? undefined : capital(message ?? "other rules go wrong before it.");
  return h("li", {}, h("code", {}, id), h("span", { class: `tag ${kind}` }, word), remark && h("small", {}, remark));
}

/** The board that was given stands first, if an answer has changed its pieces. @param {NonNullable<Grade["counterexample"]>} example */
function example({ question, moves, given, yours, expected, printed }) {
  /** @param {Scene} scene */
  const pieces = (scene) => JSON.stringify(scene.places.map(({ piece, stack, text }) => [piece?.side, piece?.symbol, stack?.pieces.length, text]));
  const changed = [yours, expected].some(({ scene }) => pieces(scene) !== pieces(given));
  return h(
    "div",
    { class: "counterexample" },
    h("h2", {}, question),
    h(
      "div",
      { class: "answers" },
      changed && figure(moves.length > 0 ? `Before ${moves.at(-1)}` : "Given", { words: "", scene: given }),
      figure("Yours", yours),
      figure("Expected", expected),
    ),
    printed.trim() !== "" && output("On this case your code printed", printed),
  );
}

/** @param {string} title @param {{words: string, scene: Scene}} answer */
function figure(title, { words, scene }) {
  return h("figure", {}, picture(scene, `The board: ${title}`), h("figcaption", {}, h("b", {}, words ? `${title}: ` : title), words));
}

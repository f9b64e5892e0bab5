/** The buttons and keys that step through a game. */
import { h } from "../lib/dom.js";
import { iconButton } from "./controls.js";

/** @typedef {"first" | "back" | "forward" | "last" | "flip" | "up" | "down"} Step */

/** @type {Record<string, Step>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last", ArrowUp: "up", ArrowDown: "down", f: "flip" };

/** @param {Record<Exclude<Step, "up" | "down">, () => unknown> & Partial<Record<Step, () => unknown>>} steps */
export function stepper(steps) {
  document.addEventListener("keydown", (event) => {
    const step = steps[KEYS[event.key]];
    const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
    if (!step || typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    step();
  });
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": "Step through the game" },
    iconButton("flip", "Flip the board", steps.flip),
    iconButton("first", "Go to the start", steps.first),
    iconButton("back", "One move back", steps.back),
    iconButton("forward", "One move on", steps.forward),
    iconButton("last", "Go to the end", steps.last),
  );
}

/** The fields that say who plays, and with how much time. */
import { swatch } from "../board/piece.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { field, segments, select } from "./controls.js";

/** @type {Record<string, (minutes: string, seconds: string, periods: string) => string | undefined>} */
const CONTROLS = {
  none: () => undefined,
  "sudden-death": (minutes) => `${minutes}m`,
  fischer: (minutes, seconds) => `${minutes}m+${seconds}s`,
  "byo-yomi": (minutes, seconds, periods) => `${minutes}m+${periods}x${seconds}s`,
};

/** @param {import("../types").Look[]} sides @param {string[]} engines */
export function seatingForm(sides, engines = []) {
  /** @param {string} name @param {number} value @param {number} min */
  const number = (name, value, min) => h("input", { name, type: "number", value, min, max: 999, step: "any", required: true });
  const looks = sides.map((look, side) => [String(side), swatch(look), look.name]);
  const opponents = [["computer", "Computer"], ["friend", "A friend"], ["me", "One screen"]];
  const levels = Array.from({ length: 8 }, (_, index) => String(index + 1));
  const parts = {
    opponent: segments("Opponent", "opponent", opponents, sides.length > 1 ? (recall("opponent") ?? "computer") : "me"),
    engine: field("Engine", select("engine", [["", "Plyboard"], ...engines.map((name) => [name])])),
    level: segments("Level", "level", levels.map((level) => [level, level]), recall("level") ?? "3"),
    side: segments("You play", "side", [...looks, ["random", "Random"]], "0"),
    name: field("Your name", h("input", { name: "name", maxlength: 60, value: recall("name"), autocomplete: "nickname" })),
    clock: field("Clock", select("clock", [["none", "No clock"], ["sudden-death", "Sudden death"], ["fischer", "Fischer"], ["byo-yomi", "Byo-yomi"]])),
    minutes: field("Minutes each", number("minutes", 10, 0)),
    increment: field("Seconds added", number("increment", 5, 0)),
    periods: field("Periods", number("periods", 5, 1)),
    period: field("Seconds a period", number("period", 30, 1)),
  };
  const element = h(
    "div",
    { class: "seating" },
    parts.opponent,
    parts.engine,
    parts.level,
    parts.side,
    h("div", { class: "fields" }, parts.name, parts.clock),
    h("div", { class: "fields narrow" }, parts.minutes, parts.increment, parts.periods, parts.period),
  );
  /** @param {string} name */
  const value = (name) => {
    const control = element.querySelector(`[name=${name}]:not([type=radio]), [name=${name}]:checked`);
    return control instanceof HTMLInputElement || control instanceof HTMLSelectElement ? control.value : "";
  };
  const showWhatApplies = () => {
    parts.opponent.hidden = sides.length < 2;
    parts.engine.hidden = value("opponent") !== "computer" || engines.length === 0;
    parts.level.hidden = value("opponent") !== "computer" || value("engine") !== "";
    parts.side.hidden = parts.name.hidden = value("opponent") === "me";
    parts.minutes.hidden = value("clock") === "none";
    parts.increment.hidden = value("clock") !== "fischer";
    parts.periods.hidden = parts.period.hidden = value("clock") !== "byo-yomi";
  };
  element.addEventListener("change", showWhatApplies);
  showWhatApplies();

  /** The seats and the clock, as the server takes them. The choices are remembered for next time. */
  const read = () => {
    for (const { hidden, children: [label, input] } of [parts.minutes, parts.increment, parts.periods, parts.period]) {
      if (hidden || !(input instanceof HTMLInputElement) || input.validity.valid) continue;
      input.focus();
      throw new Error(`“${label.textContent}” needs a number from ${input.min} to ${input.max}.`);
    }
    for (const name of sides.length > 1 ? ["opponent", "level", "name"] : []) remember(name, value(name));
    const kind = value("opponent");
    const mine = value("side") === "random" ? Math.floor(Math.random() * sides.length) : Number(value("side"));
    const other = kind === "computer" ? { kind, level: Number(value("level")), engine: value("engine") || undefined } : { kind };
    const seconds = value(value("clock") === "fischer" ? "increment" : "period");
    return {
      seats: sides.map((_, seat) => (seat === mine && kind !== "me" ? { kind: "me", name: value("name") } : other)),
      clock: CONTROLS[value("clock")](value("minutes"), seconds, value("periods")),
    };
  };
  return { element, read };
}

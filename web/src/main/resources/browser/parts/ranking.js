/** The result of a game, with a table of places and scores where more than two have played. */
import { swatch } from "../board/piece.js";
import { h } from "../lib/dom.js";

/** @typedef {import("../types").Outcome} Outcome */

/** An outcome's sentence, without the list of places that its ranking shows. @param {Outcome} outcome */
export function verdictOf({ text, places }) {
  return places.length > 2 ? text.replace(/ \(1\. .*\)$/, "") : text;
}

/** @param {Outcome | undefined} outcome @param {import("../types").Look[]} sides @param {string[]} names by side */
export function ranking(outcome, sides, names) {
  if (!outcome || outcome.places.length <= 2) return undefined;
  const { places, scores } = outcome;
  const rows = [...places.keys()]
    .sort((one, other) => places[one] - places[other])
    .map((side) =>
      h(
        "tr",
        {},
        h("td", {}, `${places[side]}.`),
        h("th", { scope: "row" }, swatch(sides[side]), h("bdi", {}, names[side] || sides[side].name)),
        side < scores.length && h("td", {}, String(scores[side])),
      ),
    );
  return h("table", { class: "ranking", "aria-label": scores.length ? "Places and scores" : "Places" }, h("tbody", {}, ...rows));
}

/** Draws what helps to choose a move: the cells clicked so far, those that may come next, suggestions, and a record's arrows. */
import { svg } from "../lib/dom.js";
import { at, isOblong, onto, targetOf } from "./geometry.js";
import { inkOver } from "./piece.js";
import { bar, cover, lettering } from "./surface.js";

/** @typedef {import("../types").Place} Place */
/** @typedef {{path: string[], text: string, best?: boolean}} Suggestion */

/** @param {Place[]} places @param {string[]} chosen @param {Set<string>} targets */
export function drawChoices(places, chosen, targets) {
  const playable = places.filter((place) => targets.has(targetOf(place)));
  const open = playable.filter((place) => !place.bar);
  const empty = places.filter((place) => !place.piece && !place.bar);
  // Between cells that may be clicked, the grooves show where the edges are.
  const edges = open.length === 0 ? playable : [];
  // Where nearly any empty cell will do, as in Go, dots on all of them would only be noise.
  const obvious = chosen.length === 0 && open.filter((place) => !place.piece).length * 2 > empty.length;
  return [
    ...places.filter((place) => chosen.includes(targetOf(place))).map((place) => cover(place, "chosen")),
    ...edges.map((place) => svg("g", { transform: at(place) }, bar(place, "open-edge", 0.04))),
    ...(obvious ? [] : open).map(drawTarget),
  ];
}

/** @param {Place} place */
function drawTarget(place) {
  if (place.shape === "tray") return cover(place, "target ring");
  if (isOblong(place)) return cover(place, "target oblong");
  return place.piece || place.text
    ? svg("circle", { class: "target ring", r: place.shape === "dark-square" ? 0.44 : 0.47, transform: onto(place) })
    : svg("circle", { class: `target in-${place.shape} ${place.colour ? inkOver(place.colour) : ""}`, r: place.shape === "hole" ? 0.25 : 0.14, transform: at(place) });
}

/**
 * In the middle of a move, a dot on each piece that may be clicked next. A ring under it would hardly show.
 * @param {Place[]} places @param {string[]} chosen @param {Set<string>} targets
 */
export function drawAims(places, chosen, targets) {
  return places
    .filter((place) => chosen.length > 0 && (place.piece || (isOblong(place) && !place.bar)) && targets.has(targetOf(place)))
    .map((place) => svg("circle", { class: "target aim", r: 0.14, transform: at(place) }));
}

/** @param {Place[]} places @param {import("../types").Arrow[]} arrows */
export function drawArrows(places, arrows) {
  return arrows.map(({ from, to, head }) => {
    const [start, end] = [from, to].map((name) => places.find((place) => place.cell === name));
    if (!start || !end) return undefined;
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const tip = head ? `H${length - 0.42}V-0.22L${length},0L${length - 0.42},0.22V0.06` : `H${length}V0.06`;
    return svg("path", { class: "arrow", d: `M0,-0.06${tip}H0Z`, transform: `translate(${start.x} ${start.y}) rotate(${degrees})` });
  });
}

/** The earlier suggestions lie on top. @param {Place[]} places @param {Suggestion[]} suggestions */
export function drawSuggestions(places, suggestions) {
  /** @param {string} name */
  const placeOf = (name) => places.find((place) => place.cell === name) ?? places.find((place) => place.target === name);
  const drawn = suggestions.map(({ path, text, best }) => {
    const route = path.map(placeOf).filter((place) => place !== undefined);
    const end = route.at(-1);
    return (
      end &&
      svg(
        "g",
        { class: best ? "suggestion best" : "suggestion" },
        route.length > 1 && svg("polyline", { points: route.map(({ x, y }) => `${x},${y}`).join(" ") }),
        svg("circle", { r: route.length > 1 ? 0.26 : 0.44, transform: at(end) }),
        lettering(text, "", end, route.length > 1 ? 0.2 : 0.32),
      )
    );
  });
  return drawn.reverse();
}

/** Where things lie on a board. The unit is the distance between neighbouring cells. */

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */
/** @typedef {{x: number, y: number}} Spot */

const CELL_MARGIN = 0.68;
const LABEL_MARGIN = 0.42;
const SNAP = 0.75;

/** The scene as seen from the far side of the table. @param {Scene} scene @returns {Scene} */
export function turned(scene) {
  /** @template {Spot} S @param {S} spot */
  const turn = (spot) => ({ ...spot, x: -spot.x, y: -spot.y });
  return {
    ...scene,
    places: scene.places.map(turn),
    labels: scene.labels.map(turn),
    lines: scene.lines.map((line) => ({ ...line, x1: -line.x1, y1: -line.y1, x2: -line.x2, y2: -line.y2 })),
  };
}

/** The smallest rectangle round some spots. @param {Spot[]} spots */
export function extent(spots, margin = 0) {
  const xs = spots.map((spot) => spot.x);
  const ys = spots.map((spot) => spot.y);
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The edge of the board, with room for all that is on it. @param {Scene} scene */
export function frame(scene) {
  /** @param {Spot} spot @param {number} by */
  const padded = ({ x, y }, by) => [{ x: x - by, y: y - by }, { x: x + by, y: y + by }];
  const ends = scene.lines.flatMap((line) => [{ x: line.x1, y: line.y1 }, { x: line.x2, y: line.y2 }]);
  const spots = [
    ...scene.places.flatMap((place) => padded(place, CELL_MARGIN)),
    ...[...coordinates(scene), ...ends].flatMap((spot) => padded(spot, LABEL_MARGIN)),
  ];
  return extent(spots.length ? spots : padded({ x: 0, y: 0 }, 1));
}

/**
 * The labels. Those along one edge of a square grid are drawn close to it, and again along the opposite edge, so that
 * the grid sits in the middle of its board whichever way it is turned.
 * @param {Scene} scene
 */
export function coordinates({ places, labels }) {
  if (places.some((place) => place.shape === "hexagon" || place.shape === "pit")) return labels;
  const { x, y, width, height } = extent(places);
  const gap = 0.84;
  const drawn = labels.flatMap((label) => {
    if (label.text.length > 2) return [label];
    if (label.x === x - 1 || label.x === x + width + 1) return [x - gap, x + width + gap].map((x) => ({ ...label, x }));
    if (label.y === y - 1 || label.y === y + height + 1) return [y - gap, y + height + gap].map((y) => ({ ...label, y }));
    return [label];
  });
  const bySpot = new Map(drawn.map((label) => [`${label.x} ${label.y}`, label]));
  const edgesDiffer = drawn.some((label) => bySpot.get(`${label.x} ${label.y}`)?.text !== label.text);
  return edgesDiffer ? labels : [...bySpot.values()];
}

/** The place that a pointer at this spot means, if any. @param {Place[]} places @param {Spot} spot */
export function nearest(places, spot) {
  /** @param {Place} place */
  const distance = (place) => Math.hypot(place.x - spot.x, place.y - spot.y);
  const best = least(places, distance);
  if (best?.shape === "dark-square") {
    return Math.max(Math.abs(best.x - spot.x), Math.abs(best.y - spot.y)) <= 0.5 ? best : undefined;
  }
  return best && distance(best) <= SNAP ? best : undefined;
}

/**
 * The place that an arrow key leads to. Up and down keep to a column where rows are staggered.
 * @param {Place[]} places @param {Spot} from @param {Spot} direction @param {number} column
 */
export function toward(places, from, direction, column) {
  /** @param {Place} place */
  const ahead = (place) => (place.x - from.x) * direction.x + (place.y - from.y) * direction.y;
  const row = places.filter((place) => place.y === from.y);
  return least(
    (direction.x && row.length > 1 ? row : places).filter((place) => ahead(place) > 0.1),
    (place) => (direction.x ? ahead(place) + 4 * Math.abs(place.y - from.y) : 4 * ahead(place) + Math.abs(place.x - column)),
  );
}

/** The two ends of some spots, if all lie on one straight line. @param {Spot[]} spots */
export function straightLine(spots) {
  const sorted = spots.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  /** @param {Spot} spot */
  const aside = (spot) => (last.x - first.x) * (spot.y - first.y) - (last.y - first.y) * (spot.x - first.x);
  return sorted.length > 2 && sorted.every((spot) => Math.abs(aside(spot)) < 0.05) ? [first, last] : undefined;
}

/** @param {Spot} spot */
export function at({ x, y }) {
  return `translate(${x} ${y})`;
}

/** The cell of a move's path that a click on this place stands for. @param {Place} place */
export function targetOf(place) {
  return place.target ?? place.cell;
}

/** @template T @param {T[]} items @param {(item: T) => number} measure @returns {T | undefined} */
function least(items, measure) {
  return items.length ? items.reduce((best, item) => (measure(item) < measure(best) ? item : best)) : undefined;
}

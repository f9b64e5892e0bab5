/** Where things lie on a board. The unit is the distance between neighbouring cells. */

/** @typedef {import("../types").Scene} Scene */
/** @typedef {import("../types").Place} Place */
/** @typedef {import("../types").Line} Line */
/** @typedef {{x: number, y: number}} Spot */

const CELL_MARGIN = 0.18;
const LABEL_MARGIN = 0.42;
const SNAP = 0.75;

/** The least room that dice get where there is nothing else. */
const DICE_TABLE = { width: 4.4, height: 2.8 };

/** So many columns leave a phone's cells too small for a finger. */
const TOO_WIDE = 15;

/** How far to each side of an edge a pointer means it: between cells that may be clicked, and where there are none. */
const GROOVE = 0.2;
const OPEN_EDGE = 0.4;

/** The scene with each of its spots elsewhere. @param {Scene} scene @param {(spot: Spot) => Spot} move @returns {Scene} */
function moved(scene, move) {
  /** @param {Line} line */
  const moveLine = (line) => {
    const [from, to] = ends(line).map(move);
    return { ...line, x1: from.x, y1: from.y, x2: to.x, y2: to.y };
  };
  return {
    ...scene,
    places: scene.places.map((place) => ({ ...place, ...move(place), bar: place.bar && moveLine(place.bar) })),
    labels: scene.labels.map((label) => ({ ...label, ...move(label) })),
    lines: scene.lines.map(moveLine),
    areas: scene.areas.map((area) => ({ ...area, corners: area.corners.map(move) })),
  };
}

/** The scene as seen from another seat at the table. @param {Scene} scene @param {number} degrees clockwise @returns {Scene} */
export function turned(scene, degrees) {
  if (degrees % 360 === 0) return scene;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  /** Rows are told by their y, which must come out the same for each cell. @param {number} length */
  const rounded = (length) => Math.round(length * 1e4) / 1e4;
  /** @param {Spot} spot */
  const turn = ({ x, y }) => ({ x: rounded(x * cos - y * sin), y: rounded(x * sin + y * cos) });
  /** @param {import("../types").Piece} piece */
  const turnPiece = (piece) => (piece.rotation === undefined ? piece : { ...piece, rotation: piece.rotation + degrees });
  /** @param {import("../types").Stack} stack */
  const turnStack = ({ piled, pieces }) => ({ piled, pieces: pieces.map((one) => ({ ...one, ...(!piled && turn(one)), piece: turnPiece(one.piece) })) });
  const places = scene.places.map((place) => ({
    ...place,
    ...(degrees % 180 === 90 && { width: place.height, height: place.width }),
    piece: place.piece && turnPiece(place.piece),
    stack: place.stack && turnStack(place.stack),
  }));
  // Askew, the rows of coordinates would reach far out and leave the cells small.
  return moved({ ...scene, places, labels: degrees % 90 === 0 ? scene.labels : [] }, turn);
}

/** Two wide boards side by side, such as two seas, with the right one put under the left; any other scene as it is. @param {Scene} scene @returns {Scene} */
export function stacked(scene) {
  const { x, width } = extent(scene.places);
  const middle = x + width / 2;
  const parts = [...scene.places.map((place) => [place]), ...scene.lines.map(ends), ...scene.areas.map(({ corners }) => corners)];
  const apart = parts.every((spots) => spots.every((spot) => spot.x < middle - 0.5) || spots.every((spot) => spot.x > middle + 0.5));
  const { height } = frame(scene);
  if (!apart || width < TOO_WIDE || width < 1.5 * height) return scene;
  const across = Math.min(...scene.places.filter((place) => place.x > middle).map((place) => place.x)) - x;
  return moved(scene, (spot) => (spot.x > middle ? { x: spot.x - across, y: spot.y + height } : spot));
}

/** The size of a lone piece on a place, and of its marks. @param {Place} place */
export function scaleOn({ width = 1, height = 1 }) {
  return Math.min(1, width, height);
}

/** @param {Line} line */
export function ends({ x1, y1, x2, y2 }) {
  return [{ x: x1, y: y1 }, { x: x2, y: y2 }];
}

/** @param {Place} place */
export function isRectangle({ shape }) {
  return ["square", "dark-square", "tile", "tray"].includes(shape);
}

/** Whether a place is a strip, on which a ring or a dot would be lost. @param {Place} place */
export function isOblong({ width = 1, height = 1 }) {
  return Math.max(width, height) >= 2 * Math.min(width, height);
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
  /** @param {Spot} spot @param {number} across */
  const padded = ({ x, y }, across, down = across) => [{ x: x - across, y: y - down }, { x: x + across, y: y + down }];
  const lines = [...scene.lines, ...scene.places.flatMap((place) => place.bar ?? [])];
  const spots = [
    ...scene.places.flatMap((place) => padded(place, (place.width ?? 1) / 2 + CELL_MARGIN, (place.height ?? 1) / 2 + CELL_MARGIN)),
    ...[...coordinates(scene), ...lines.flatMap(ends)].flatMap((spot) => padded(spot, LABEL_MARGIN)),
    ...scene.areas.flatMap((area) => area.corners).flatMap((spot) => padded(spot, CELL_MARGIN)),
  ];
  if (scene.places.length > 0 && scene.places.every((place) => place.piece?.kind === "die")) {
    const { x, y, width, height } = extent(spots);
    spots.push(...padded({ x: x + width / 2, y: y + height / 2 }, DICE_TABLE.width / 2, DICE_TABLE.height / 2));
  }
  return extent(spots.length ? spots : padded({ x: 0, y: 0 }, 1));
}

/**
 * The labels. Those along one edge of a square grid are drawn close to it, and again along the opposite edge, so that
 * the grid sits in the middle of its board whichever way it is turned, unless a title stands there.
 * @param {Scene} scene
 */
export function coordinates({ places, labels }) {
  if (places.some((place) => ["hexagon", "pit", "hole", "edge", "tray"].includes(place.shape))) return labels;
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
  const titled = labels.some((label) => label.text.length > 2 && (label.y === y - 1 || label.y === y + height + 1));
  return edgesDiffer || titled ? labels : [...bySpot.values()];
}

/**
 * The place that a pointer at this spot means, if any.
 * @param {Place[]} places @param {Spot} spot @param {Set<string>} targets what may be clicked next
 */
export function nearest(places, spot, targets) {
  /** @param {Place} place */
  const distance = (place) => Math.hypot(place.x - spot.x, place.y - spot.y);
  /** How far the spot lies outside a place's rectangle. @param {Place} place */
  const outside = ({ x, y, width = 1, height = 1 }) => Math.max(Math.abs(x - spot.x) - width / 2, Math.abs(y - spot.y) - height / 2);
  const reach = edgeReach(places, targets);
  const edge = least(places.filter((place) => place.bar && distanceTo(place.bar, spot) <= reach), distance);
  const cells = places.filter((place) => !place.bar);
  const best = edge ?? least(cells.filter((place) => isRectangle(place) && outside(place) <= 0), distance);
  const near = least(cells, distance);
  return best ?? (near && near.shape !== "dark-square" && distance(near) <= SNAP ? near : undefined);
}

/** How far to each side of an edge a pointer means it. @param {Place[]} places @param {Set<string>} targets */
export function edgeReach(places, targets) {
  return places.some((place) => !place.bar && targets.has(targetOf(place))) ? GROOVE : OPEN_EDGE;
}

/** @param {Line} line @param {Spot} spot */
function distanceTo({ x1, y1, x2, y2 }, { x, y }) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x1 + share * dx - x, y1 + share * dy - y);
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

/** The transform for what is drawn on a place, and shrinks with it. @param {Place} place */
export function onto(place) {
  return `${at(place)} scale(${scaleOn(place)})`;
}

/** The cell of a move's path that a click on this place stands for. @param {Place} place */
export function targetOf(place) {
  return place.target ?? place.cell;
}

/** @template T @param {T[]} items @param {(item: T) => number} measure @returns {T | undefined} */
function least(items, measure) {
  return items.length ? items.reduce((best, item) => (measure(item) < measure(best) ? item : best)) : undefined;
}

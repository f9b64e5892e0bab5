/** The winning chances along a game, with its bad moves marked: the first side's, or among three or more each side's. */
import { h, svg } from "../lib/dom.js";
import { percent } from "../lib/words.js";

/** @typedef {import("../types").Entry} Entry */
/** @typedef {import("../types").Judgement} Judgement */

const [WIDTH, HEIGHT] = [300, 100];

/**
 * @param {Entry[]} line the moves @param {Judgement[]} judged one for each @param {Entry} current
 * @param {import("../types").Look[]} sides @param {(entry: Entry) => unknown} onChoose
 */
export function chanceGraph(line, judged, current, sides, onChoose) {
  const duel = sides.length === 2;
  /** @param {number} ply */
  const across = (ply) => ((ply - 0.5) / line.length) * WIDTH;
  const points = judged.flatMap(({ ply, side, chance, verdict }) => {
    if (chance === undefined) return [];
    const shown = duel && side !== 0 ? 1 - chance : chance;
    return [{ ply, side: duel ? 0 : side, chance: shown, verdict, x: across(ply), y: (1 - shown) * HEIGHT }];
  });
  /** @param {number} of */
  const curve = (of) => points.flatMap(({ side, x, y }) => (side === of ? [`${x},${y}`] : [])).join(" ");
  const onLine = line.some(({ id }) => id === current.id);
  const now = points.find(({ ply }) => onLine && ply === current.ply);
  const caption = duel || now ? `${sides[now?.side ?? 0].name}'s winning chances${now ? `: ${percent(now.chance)}` : ""}` : "Each side's winning chances";
  /** @param {MouseEvent} event */
  const choose = (event) => {
    const box = graph.getBoundingClientRect();
    onChoose(line[Math.floor(((event.clientX - box.left) / box.width) * line.length)]);
  };
  const curves = (duel ? [sides[0]] : sides).map((look, side) => {
    const drawn = svg("polyline", { class: "curve", points: curve(side) });
    if (!duel) drawn.style.stroke = `color-mix(in srgb, ${look.colour} 70%, var(--ink))`;
    return drawn;
  });
  const graph = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": `A graph of ${caption}`, onpointerdown: choose },
    duel && points.length > 0 && svg("polygon", { class: "area", points: `${points[0].x},${HEIGHT} ${curve(0)} ${points[points.length - 1].x},${HEIGHT}` }),
    svg("line", { class: "even", x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
    ...curves,
    onLine && svg("line", { class: "here", x1: across(current.ply), x2: across(current.ply), y1: 0, y2: HEIGHT }),
    ...points.map(({ verdict, x, y }) => verdict !== "good" && svg("line", { class: `slip ${verdict}`, x1: x, x2: x, y1: y, y2: y })),
  );
  return h("figure", { class: "graph" }, graph, h("figcaption", {}, caption));
}

/** A game may number its places from the side that is to move. At its end nobody is, so a player gets their own numbers. */

/** @typedef {import("../types").Position} Position */

/**
 * The last position of a game, with the labels of a side's last turn if those are the same ones in another order.
 * @param {import("../types").GameState} state @param {number} side @param {(node: string) => Promise<{position: Position}>} momentAt
 * @returns {Promise<Position>}
 */
export async function withOwnNumbers({ position, line }, side, momentAt) {
  const lastTurn = line.findLast((entry) => entry.side === side)?.parent;
  if (!lastTurn || position.toMove === side) return position;
  const { labels } = (await momentAt(lastTurn)).position.scene;
  return texts(labels) === texts(position.scene.labels) ? { ...position, scene: { ...position.scene, labels } } : position;
}

/** @param {import("../types").Label[]} labels */
function texts(labels) {
  return JSON.stringify(labels.map(({ text }) => text).sort());
}

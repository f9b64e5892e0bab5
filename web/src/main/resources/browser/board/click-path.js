/** Narrows the legal moves by the clicks so far. It compares paths, and knows nothing of what they mean. */

/** @typedef {import("../types").Move} Move */

/** The moves whose paths begin with these clicks. @param {Move[]} moves @param {string[]} clicks */
export function beginningWith(moves, clicks) {
  return moves.filter((move) => clicks.every((cell, step) => move.path[step] === cell));
}

/** What may be clicked next. @param {Move[]} moves @param {string[]} clicks */
export function nextCells(moves, clicks) {
  return new Set(beginningWith(moves, clicks).flatMap((move) => move.path[clicks.length] ?? []));
}

/** The moves that these clicks spell in full. With no clicks, those that have no path. @param {Move[]} moves @param {string[]} clicks */
export function spelled(moves, clicks) {
  return beginningWith(moves, clicks).filter((move) => move.path.length === clicks.length);
}

/** Whether moves take several clicks here. @param {Move[]} moves */
export function takesSteps(moves) {
  return moves.some((move) => move.path.length > 1);
}

/**
 * What one more click leads to. Clicks that spell no legal move are still tried, so that the rules can say why not.
 * @param {Move[]} moves @param {string[]} clicks @param {string} cell @param {boolean} occupied
 * @returns {{clicks: string[], attempt?: import("../types").Attempt}}
 */
export function afterClick(moves, clicks, cell, occupied) {
  const path = [...clicks, cell];
  const matching = beginningWith(moves, path);
  if (matching.length === 1 && matching[0].path.length === path.length) {
    return { clicks: path, attempt: { move: matching[0].text } };
  }
  if (matching.length > 0) return { clicks: path };
  if (clicks.at(-1) === cell) return { clicks: [] };
  if (clicks.length > 0 && (occupied || beginningWith(moves, [cell]).length > 0)) {
    return afterClick(moves, [], cell, occupied);
  }
  if (clicks.length === 0 && takesSteps(moves)) {
    if (occupied) return { clicks: path };
    if (!moves.some((move) => move.path.length === 1)) return { clicks: [] };
  }
  return { clicks, attempt: { path } };
}

/**
 * What to click next, unless a piece has just been picked up and the way on is plain.
 * @param {import("../types").Scene} scene @param {string[]} clicks @param {Set<string>} targets
 */
export function promptFor({ places, sides }, clicks, targets) {
  const lifted = clicks.length === 1 && places.some(({ cell, piece }) => cell === clicks[0] && piece);
  if (clicks.length === 0 || targets.size === 0 || lifted) return undefined;
  const owners = new Set(places.filter(({ cell }) => targets.has(cell)).map(({ piece }) => piece?.side));
  const [owner] = owners;
  return owners.size === 1 && owner !== undefined ? `Now choose one of ${sides[owner].name}’s marked pieces` : "Now choose a marked place";
}

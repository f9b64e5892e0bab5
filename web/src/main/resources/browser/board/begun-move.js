/** A move that is made part by part, as far as it has come. The server says where each part leads. */

/** @typedef {import("../types").Position} Position */
/** @typedef {import("../types").Progress} Progress */

export class BegunMove {
  /** @type {{path: string[], progress: Progress}[]} */
  #made = [];

  get isBegun() {
    return this.#made.length > 0;
  }

  /** The clicks of each part so far. */
  get paths() {
    return this.#made.map(({ path }) => path);
  }

  /** @param {string[]} path @param {Progress} progress */
  add(path, progress) {
    this.#made.push({ path, progress });
  }

  takeBack() {
    this.#made.pop();
  }

  /** What to draw and to click now. Each part stands in for a move, with no text. @param {Position} position @returns {Position} */
  shown(position) {
    if (!position.parts) return position;
    const last = this.#made.at(-1);
    const parts = (last?.progress.parts ?? position.parts).map((path) => ({ text: "", path }));
    return last
      ? { ...position, scene: last.progress.scene, lastPath: last.path, moves: parts }
      : { ...position, moves: [...parts, ...position.moves.filter((move) => move.path.length === 0)] };
  }
}

/** A whole move's path in pieces, if all the parts here take equally many clicks. @param {string[]} path @param {string[][]} parts */
export function inParts(path, parts = []) {
  const clicks = parts[0]?.length;
  if (!clicks || parts.some((part) => part.length !== clicks)) return [path];
  return Array.from({ length: Math.ceil(path.length / clicks) }, (_, part) => path.slice(part * clicks, (part + 1) * clicks));
}

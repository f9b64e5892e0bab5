/** The puzzles that were missed. A server that others can reach leaves them to each browser. */
import { call } from "../lib/api.js";
import { forget, recallJson, recallKeys, remember } from "../lib/memory.js";

/** @typedef {import("../types").Puzzle} Puzzle */

export class Missed {
  #personal;

  static async load() {
    return new Missed(await call("GET", "/puzzles/missed"));
  }

  /** @param {import("../types").Puzzles & {personal: boolean}} kept */
  constructor({ personal, puzzles, warnings }) {
    this.#personal = personal;
    this.warnings = warnings;
    /** @type {Puzzle[]} */
    const all = personal ? puzzles : recallKeys("puzzle.").map((key) => recallJson(`puzzle.${key}`));
    this.puzzles = new Map(all.map((puzzle) => [puzzle.key, puzzle]));
  }

  /** @param {Puzzle} puzzle */
  async add(puzzle) {
    this.puzzles.set(puzzle.key, puzzle);
    if (this.#personal) await call("PUT", "/puzzles/missed", { body: { puzzle: puzzle.text } });
    else remember(`puzzle.${puzzle.key}`, JSON.stringify(puzzle));
  }

  /** @param {Puzzle} puzzle */
  async remove(puzzle) {
    if (!this.puzzles.delete(puzzle.key)) return;
    if (this.#personal) await call("DELETE", "/puzzles/missed", { body: { puzzle: puzzle.text } });
    else forget(`puzzle.${puzzle.key}`);
  }
}

/** A game's moves and variations, and the way from one to another. */

/** @typedef {import("../types").Entry} Entry */

export class MoveTree {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Map<string, Entry[]>} */
  #children = new Map();

  /** @param {Entry[]} entries the root first, and each line's main continuation before its variations */
  constructor(entries) {
    this.root = entries[0];
    for (const entry of entries) {
      this.#entries.set(entry.id, entry);
      this.#children.set(entry.id, []);
      if (entry.parent) this.#children.get(entry.parent)?.push(entry);
    }
  }

  get size() {
    return this.#entries.size;
  }

  /** Takes in what the server says has changed. @param {import("../types").Fork[]} forks */
  update(forks) {
    for (const { node, children } of forks) {
      if (!node.parent) this.#entries.set(node.id, (this.root = node));
      const staying = new Set(children.map(({ id }) => id));
      for (const child of this.children(node).filter(({ id }) => !staying.has(id))) {
        for (const { id } of this.branch(child)) {
          this.#entries.delete(id);
          this.#children.delete(id);
        }
      }
      this.#children.set(node.id, children);
      for (const child of children) this.#entries.set(child.id, child);
    }
  }

  /** An entry and all that follows it. @param {Entry} entry */
  branch(entry) {
    const all = [entry];
    for (const one of all) all.push(...this.children(one));
    return all;
  }

  /** @param {string | null | undefined} id */
  find(id) {
    return this.#entries.get(id ?? "");
  }

  /** @param {Entry} entry */
  children(entry) {
    return this.#children.get(entry.id) ?? [];
  }

  /** The entry and its alternatives. @param {Entry} entry */
  siblings(entry) {
    return this.#children.get(entry.parent ?? "") ?? [entry];
  }

  /** The whole line through an entry, from the root to its end. @param {Entry} entry */
  lineThrough(entry) {
    const line = [];
    for (let before = this.find(entry.parent); before; before = this.find(before.parent)) line.push(before);
    line.reverse();
    for (let after = entry; after; after = this.children(after)[0]) line.push(after);
    return line;
  }
}

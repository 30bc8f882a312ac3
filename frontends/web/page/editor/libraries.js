// The libraries that a file names, read once each.

import { post } from "../shell/api.js";
import { alike, get, listOf, shown } from "./tree.js";

/** @import { Game, Table } from "./types.js" */

/** The name in the served folder of what `file` means by a relative path.
 * @param {string} file @param {string} relative */
export function beside(file, relative) {
  const parts = file.split("/").slice(0, -1);
  for (const part of relative.split("/").filter((it) => it !== ".")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}

/** The path from the folder of `file` to `other`. @param {string} file @param {string} other */
export function relativeTo(file, other) {
  const [from, to] = [file.split("/").slice(0, -1), other.split("/")];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared += 1;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

export class Libraries {
  /** @type {Map<string, Promise<Table>>} */
  #read = new Map();

  /** @param {Game} game @param {string} file */
  constructor(game, file) {
    this.game = game;
    this.file = file;
  }

  forget() {
    this.#read.clear();
  }

  /** A file that names none has those that come with the game. @param {Table} tree */
  namesIn(tree) {
    const named = get(tree, "library");
    return named === undefined
      ? this.game.libraries.map(([name]) => name)
      : listOf(named).map(shown);
  }

  /** @param {Table} tree @returns {Promise<[string, Table][]>} */
  namedBy(tree) {
    return Promise.all(this.namesIn(tree).map(async (name) => [name, await this.#tree(name)]));
  }

  /** One that cannot be read is empty here, and a finding says why. @param {string} name */
  #tree(name) {
    const bundled = this.game.libraries.find(([it]) => alike(it, name));
    if (bundled) return bundled[1];
    const file = beside(this.file, name);
    const read = async () => {
      const { game, purpose, text } = await post("editor/open", { file });
      return (await post("editor/revise", { game, purpose, file, text })).tree ?? {};
    };
    const tree = this.#read.get(name) ?? read().catch(() => ({}));
    this.#read.set(name, tree);
    return tree;
  }
}

// The libraries that a file names, each read once if it can be.

import { post } from "../shell/api.js";
import { alike, folded, get, listOf, pairsOf, shown } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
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

/** The order in which to name libraries, since each can summon only from earlier ones. Those that
 * are named already stay as they are. A bundled one goes before the folder's, and any goes before
 * one that summons from it.
 * @param {Adventure} adventure @param {string[]} named @param {[string, Table][]} wanted */
export function inOrder({ game }, named, wanted) {
  const entries = (/** @type {string} */ name) => {
    const tree = wanted.find(([it]) => alike(it, name))?.[1];
    return pairsOf(tree).flatMap(([, section]) => pairsOf(section));
  };
  /** @param {string} user @param {string} name */
  const summonsFrom = (user, name) => {
    const held = new Set(
      entries(name).flatMap(([id, it]) => [id, get(it, "name") ?? id].map(folded)),
    );
    return entries(user).some(([, it]) => held.has(folded(get(it, "summon"))));
  };
  const rank = (/** @type {string} */ name) =>
    [...game.libraries.map(([it]) => it), name].findIndex((it) => alike(it, name));
  const names = named.filter((name) => wanted.some(([it]) => alike(it, name)));
  for (const [name] of wanted.filter(([it]) => !named.some((old) => alike(it, old)))) {
    const isLater = (/** @type {string} */ it) =>
      rank(it) > rank(name) || (rank(it) === rank(name) && summonsFrom(it, name));
    const place = names.findIndex(isLater);
    names.splice(place < 0 ? names.length : place, 0, name);
  }
  return names;
}

export class Libraries {
  /** @type {Map<string, Promise<Table>>} */
  #read = new Map();

  /** @param {Game} game @param {string} file */
  constructor(game, file) {
    this.game = game;
    this.file = file;
    const fields = game.forms.flatMap((form) => form.fields);
    /** The key under which a file names them. */
    this.key = fields.find((it) => it.kind === "libraries")?.key ?? "library";
  }

  forget() {
    this.#read.clear();
  }

  /** A file that names none has those that come with the game. @param {Table} tree */
  namesIn(tree) {
    const named = get(tree, this.key);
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
    const failed = () => {
      this.#read.delete(name);
      return {};
    };
    const tree = this.#read.get(name) ?? read().catch(failed);
    this.#read.set(name, tree);
    return tree;
  }
}

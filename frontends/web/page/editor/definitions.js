// The types that a file and its libraries define, and what they give an entry.

import { alike, folded, get, pairsOf, shown } from "./tree.js";

/** @import { Form, Table, Value } from "./types.js" */

/** The ids that stand for all of a section's entries. */
const SECTIONS = ["artifact", "monster", "room"];

/** @param {Form | undefined} form */
const builtIn = (form) => form?.fields.find((it) => it.key === "type")?.choices ?? [];

export class Definitions {
  /** @type {Map<string, { id: string, value: Value }>} */
  #all = new Map();

  /** @param {Table[]} trees A later type takes the place of an earlier one with its id. */
  constructor(trees) {
    for (const [id, value] of trees.flatMap((tree) => pairsOf(get(tree, "type")))) {
      this.#all.set(folded(id), { id, value });
    }
  }

  /** The author's own types, as choices. @param {Form | undefined} form */
  added(form) {
    const own = builtIn(form);
    const isNew = (/** @type {string} */ id) =>
      ![...SECTIONS, ...own.map((it) => it.word)].some((it) => alike(it, id));
    const added = [...this.#all.values()].filter(({ id }) => own.length > 0 && isNew(id));
    return added.map(({ id, value }) => ({ word: id, help: shown(get(value, "help")), gives: {} }));
  }

  /** The types of the form, and then the author's own. @param {Form | undefined} form */
  choices(form) {
    return [...builtIn(form), ...this.added(form)];
  }

  /** What an entry of that form and type is given. `playsAs` is the game's type behind an author's.
   * @param {Form} form @param {Value | undefined} type */
  of(form, type) {
    /** @type {string[]} */
    const ids = [];
    const isBuiltIn = (/** @type {string} */ id) => builtIn(form).some((it) => alike(it.word, id));
    let [id, playsAs] = [folded(type ?? "treasure"), /** @type {string | undefined} */ (undefined)];
    while (form.key === "artifact" && !ids.includes(id)) {
      ids.push(id);
      if (isBuiltIn(id) || !this.#all.has(id)) break;
      playsAs = shown(get(this.#all.get(id)?.value, "like")) || "treasure";
      id = folded(playsAs);
    }
    if (id === "magic_weapon") ids.push("weapon");
    if (SECTIONS.includes(form.key)) ids.push(form.key);
    const merged = (/** @type {string} */ key) => {
      const pairs = ids.toReversed().flatMap((it) => pairsOf(get(this.#all.get(it)?.value, key)));
      return Object.fromEntries(pairs.map(([name, value]) => [folded(name), value]));
    };
    return {
      playsAs,
      defaults: merged("defaults"),
      fields: merged("fields"),
      labels: merged("labels"),
    };
  }
}

/** The key of the form whose entries a type with that id is for. @param {string} id */
export const formKeyOf = (id) => SECTIONS.find((it) => alike(it, id)) ?? "artifact";

// What other files say of an entry: an adventure's script, or the files that summon from a library.

import { post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { Adventure } from "./adventure.js";
import { beside } from "./libraries.js";
import { referencesOf } from "./references.js";
import { alike, get, shown } from "./tree.js";

/** @import { Draft } from "./draft.js" */
/** @import { Dependent, Entry } from "./types.js" */
/** @typedef {{ file: string, where: string }} Mention */

/** @param {Draft} draft @param {Entry} entry @returns {Promise<Mention[]>} */
export async function mentionsElsewhere(draft, entry) {
  const { adventure, game, file, purpose } = draft;
  if (!entry.id) return [];
  /** @type {Dependent[]} */
  const others = await post("editor/dependents", { file, game: game.game, purpose });
  return others.flatMap(({ file, purpose, tree }) => {
    if (!tree) return [{ file, where: "it is not TOML, so it may or may not" }];
    const other = new Adventure(game, purpose, { ...draft.review, tree, plan: [] }, []);
    if (purpose === "script") {
      const triggers = other.entries(other.form("trigger"));
      return triggers
        .flatMap((trigger) => referencesOf(adventure, trigger))
        .filter(({ names }) => names.some((it) => it.target === entry))
        .map(({ owner, text }) => ({ file, where: `trigger ${owner.number}: ${text}` }));
    }
    // A library does not say which others it is used with.
    const isNamed = draft.libraries.namesIn(tree).some((it) => beside(file, it) === draft.file);
    if (entry.form.sort === "type") {
      const users = [...other.things(), ...other.entries(entry.form)];
      return users
        .filter((it) => isNamed && alike(get(it.value, "type") ?? get(it.value, "like"), entry.id))
        .map((it) => ({ file, where: `the ${it.form.noun} ${it.id} is of this type` }));
    }
    const names = [entry.id, adventure.nameOf(entry)];
    const summons = (/** @type {Entry} */ it) =>
      names.some((name) => alike(name, shown(get(it.value, "summon"))));
    return other
      .entries(entry.form)
      .filter((it) => (isNamed || other.isLibrary) && summons(it))
      .map((it) => ({ file, where: `the ${it.form.noun} ${it.id} is summoned from it` }));
  });
}

/** @param {string} title @param {Mention[]} mentions */
export function mentionList(title, mentions) {
  const row = (/** @type {Mention} */ { file, where }) =>
    h("li", h("code", file), " ", h("small", where));
  return mentions.length === 0 ? [] : [h("p", title), h("ul.links", mentions.map(row))];
}

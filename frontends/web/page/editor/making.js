// New entries: their ids, and the edits that add them.

import { PLACES } from "./adventure.js";
import { fieldSlot } from "./slots.js";
import { folded, get, isTable, pairsOf, shortest } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Edit, Entry, Field, Form, Making, Path, Table } from "./types.js" */

/** The words that triggers use, and dice. */
const RESERVED =
  /^(amount|and|false|here|home|is|it|not|nowhere|or|other|player|the|true|d\d+([_x]\d+)?)$/;

/** Words in lower case, joined by hyphens. @param {string} name */
export function slug(name) {
  const plain = name.toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(0, 5).join("-").slice(0, 60);
}

/** Why a trigger could not use a word as a name, if it could not. @param {string} word */
export function flawOfWord(word) {
  if (!/^\p{L}[\p{L}\p{N}_]*(-[\p{L}\p{N}_]+)*$/u.test(word)) {
    return "It must be one word that starts with a letter, and goes on with letters, digits, _ and -.";
  }
  return RESERVED.test(folded(word)) && `“${word}” has a meaning of its own in triggers.`;
}

/** Why an id will not do, if it will not. @param {Adventure} adventure @param {Form} form @param {string} id */
export function flawOfId(adventure, form, id) {
  const flaw = flawOfWord(id);
  if (flaw) return flaw;
  const rival = adventure.find(id, PLACES.includes(form.sort) ? adventure.formsOf(PLACES) : [form]);
  return rival && `“${id}” is the id of the ${rival.form.noun} ${adventure.nameOf(rival)}.`;
}

/** @param {Adventure} adventure @param {Form} form @param {string} name @param {Set<string>} taken */
function freeId(adventure, form, name, taken) {
  const own = slug(name);
  const stem =
    /^\p{L}/u.test(own) && !RESERVED.test(folded(own)) ? own : slug(`${form.noun} ${own}`);
  let id = stem.replace(/-$/, "");
  for (let count = 2; taken.has(id) || flawOfId(adventure, form, id); count += 1) {
    id = `${stem.replace(/-\d*$/, "")}-${count}`;
  }
  taken.add(id);
  return id;
}

/** Adds an entry. `taken` holds the ids of any others that are added with it.
 * @param {Adventure} adventure @param {Form} form @param {string} name @param {Table} values
 * @returns {{ id: string, path: Path, edit: Edit }} */
export function adding(adventure, form, name, values, taken = new Set()) {
  const id = form.shape === "named" ? freeId(adventure, form, name, taken) : "";
  const path = [form.key, id || adventure.entries(form).length];
  const isNamed = name && form.fields.some((it) => it.key === "name") && !get(values, "summon");
  const table = { ...(isNamed ? { name } : {}), ...form.fresh, ...values };
  return { id, path, edit: { set: { path, value: shortest(table, form.bare) ?? {} } } };
}

/** A copy has no exits, no number, and nothing that only one entry can hold.
 * @param {Adventure} adventure @param {Entry} entry */
export function copying(adventure, entry) {
  const isOwn = (/** @type {Field} */ { key, kind, to }) =>
    key === "number" ||
    kind === "exit" ||
    (kind === "reference" && Object.values(to).every((types) => types.length > 0));
  const own = entry.form.fields.filter(isOwn).map((field) => field.key);
  const pairs = pairsOf(entry.value).filter(([key]) => !own.includes(folded(key)));
  const { id, path } = adding(adventure, entry.form, entry.id, {});
  const hasName = entry.form.fields.some((it) => it.key === "name");
  const isUnnamed = id && hasName && !get(entry.value, "name") && !get(entry.value, "summon");
  if (isUnnamed) pairs.unshift(["name", adventure.nameOf(entry)]);
  const value = isTable(entry.value) ? Object.fromEntries(pairs) : entry.value;
  return { path, edit: { set: { path, value } } };
}

/** Adds what a field of `owner` can point to.
 * @param {Adventure} adventure @param {Making} making @param {Entry} owner @param {string} [name]
 * @param {Set<string>} [taken] */
export function addingFor(adventure, making, owner, name, taken) {
  const form = /** @type {Form} */ (adventure.form(making.form));
  return adding(adventure, form, name ?? nameFor(adventure, making, owner), making.values, taken);
}

/** @param {Adventure} adventure @param {Making} making @param {Entry} owner */
export function nameFor(adventure, making, owner) {
  return making.name.replace("{name}", () => adventure.nameOf(owner));
}

/** Gives each entry that has nothing in a field a new thing for it.
 * @param {Adventure} adventure @param {Form} form @param {string} key @param {Making} making */
export function addingForAll(adventure, form, key, making) {
  const taken = new Set();
  const lacking = adventure.entries(form).filter((entry) => get(entry.value, key) === undefined);
  const edits = lacking.flatMap((entry) => {
    const { id, edit } = addingFor(adventure, making, entry, undefined, taken);
    return [edit, ...fieldSlot(entry, key).write(adventure.tree, id)];
  });
  return { count: lacking.length, edits };
}

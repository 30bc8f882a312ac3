// What points to an entry, in fields and in triggers; and the edits that rename or delete one.

import { namesIn } from "./sentences.js";
import { alike, folded, get, isTable, isWithin, pairsOf } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Edit, Entry, Field, Form, Path, Value } from "./types.js" */
/**
 * A string in the file that names entries.
 * @typedef {object} Reference
 * @property {Entry} owner
 * @property {string} label
 * @property {Path} path
 * @property {string} text
 * @property {{ start: number, end: number, target: Entry }[]} names
 * @property {Path} [clearing] What goes when its target does. A sentence needs its author.
 */

/** @type {WeakMap<Adventure, Reference[]>} */
const known = new WeakMap();

/** Each value of a list with its path. @param {Value | undefined} value @param {Path} path
 * @returns {[Value, Path][]} */
function each(value, path) {
  if (Array.isArray(value)) return value.map((item, index) => [item, [...path, index]]);
  return value === undefined ? [] : [[value, path]];
}

/** What an entry names. It may be one of the adventure's script.
 * @param {Adventure} adventure @param {Entry} owner */
export function referencesOf(adventure, owner) {
  /** @type {Reference[]} */
  const found = [];

  /** @param {"when" | "condition" | "step" | "text"} kind @param {Value} text @param {Path} path @param {string} label */
  function sentence(kind, text, path, label) {
    if (typeof text !== "string") return;
    const names = namesIn(adventure.game, kind, text).flatMap(({ word, sorts, start, end }) => {
      const target = adventure.find(word, adventure.formsOf(sorts));
      return target ? [{ start, end, target }] : [];
    });
    if (names.length > 0) found.push({ owner, label, path, text, names });
  }

  /** @param {Value} value @param {Path} path @param {string} label */
  function steps(value, path, label) {
    if (Array.isArray(value)) for (const [step, at] of each(value, path)) steps(step, at, label);
    else sentence("step", value, path, label);
    for (const [written, inner] of pairsOf(value)) {
      const [key, at] = [folded(written), [...path, written]];
      if (key === "if" || key === "after") sentence("condition", inner, at, label);
      else if (key === "ask" || key === "riddle") sentence("text", inner, at, label);
      else if (key !== "answers") steps(inner, at, label);
      else for (const [answer, then] of pairsOf(inner)) steps(then, [...at, answer], label);
    }
  }

  /** @param {Field} field @param {Value} value @param {Path} path @param {string} label @param {Path} clearing */
  function one(field, value, path, label, clearing) {
    const part = adventure.form(field.kind === "exit" ? "exit" : field.form);
    if (part) table(part, value, path, label);
    else if (field.kind === "steps") steps(value, path, label);
    else if (field.kind === "when" || field.kind === "condition")
      sentence(field.kind, value, path, label);
    else if (field.kind === "reference" && typeof value === "string") {
      const target = adventure.find(value, adventure.targetsOf(field));
      const names = target ? [{ start: 0, end: value.length, target }] : [];
      found.push({ owner, label, path, text: value, names, clearing });
    } else if (field.kind === "summon" && adventure.isLibrary && typeof value === "string") {
      const entries = adventure.entries(owner.form);
      const target = entries
        .slice(0, entries.indexOf(owner))
        .findLast((it) => alike(it.id, value) || alike(adventure.nameOf(it), value));
      const names = target ? [{ start: 0, end: value.length, target }] : [];
      found.push({ owner, label, path, text: value, names });
    }
  }

  /** @param {Form} form @param {Value} value @param {Path} path @param {string} within */
  function table(form, value, path, within) {
    for (const field of new Map(form.fields.map((it) => [it.key, it])).values()) {
      const isBare = field.key === form.bare;
      const own = field.label || `Exit ${field.key}`;
      const label = within && isBare ? within : [within, own].filter(Boolean).join(": ");
      if (isBare && !isTable(value)) one(field, value, path, label, path);
      for (const [item, at] of each(get(value, field.key), [...path, field.key])) {
        one(field, item, at, label, isBare ? path : at);
      }
    }
  }

  table(owner.form, owner.value, owner.path, "");
  return found;
}

/** @param {Adventure} adventure */
function allReferences(adventure) {
  const entries = () => adventure.sections.flatMap((form) => adventure.entries(form));
  const all = known.get(adventure) ?? entries().flatMap((it) => referencesOf(adventure, it));
  known.set(adventure, all);
  return all;
}

/** @param {Adventure} adventure @param {Entry} entry */
export function referencesTo(adventure, entry) {
  return allReferences(adventure).filter(({ names }) => names.some((it) => it.target === entry));
}

/** What depends on a room without naming it, in sentences.
 * @param {Adventure} adventure @param {Entry} entry */
export function unwrittenUses(adventure, entry) {
  if (entry.form.key !== "room") return [];
  const rooms = adventure.entries(entry.form);
  const isStart = rooms[0] === entry && get(adventure.tree, "start") === undefined;
  const exits = rooms.flatMap((room) => {
    const all = room === entry ? [] : (adventure.plan.get(room.id)?.exits ?? []);
    const implied = all.filter((way) => way.to === entry.id && way.implied_by);
    return implied.map((way) => `${adventure.nameOf(room)} will lose its exit ${way.direction}.`);
  });
  return isStart
    ? ["It is the starting room. The next room will take its place.", ...exits]
    : exits;
}

/** Gives an entry another id, and every mention of it too.
 * @param {Adventure} adventure @param {Entry} entry @param {string} to @returns {Edit[]} */
export function renaming(adventure, entry, to) {
  const mended = referencesTo(adventure, entry).map(({ path, text, names }) => {
    let value = text;
    for (const { start, end, target } of names.toSorted((a, b) => b.start - a.start)) {
      if (target !== entry || text.slice(start, end).includes("#")) continue;
      value = value.slice(0, start) + to + value.slice(end);
    }
    return { set: { path, value } };
  });
  // A name that came from the id must not change with it.
  const isNamed =
    !entry.form.fields.some((it) => it.key === "name") ||
    get(entry.value, "name") ||
    get(entry.value, "summon");
  const name = { set: { path: [...entry.path, "name"], value: adventure.nameOf(entry) } };
  return [...mended, ...(isNamed ? [] : [name]), { rename: { path: entry.path, to } }];
}

/** Deletes an entry, and clears the fields that point to it.
 * @param {Adventure} adventure @param {Entry} entry
 * @param {boolean} scripted Whether a script beside the file may refer to things by number.
 * @returns {Edit[]} */
export function deleting(adventure, entry, scripted) {
  const paths = referencesTo(adventure, entry).flatMap((it) => (it.clearing ? [it.clearing] : []));
  // From the last, so that a list's places stay true.
  const cleared = paths.filter((path) => !isWithin(path, entry.path)).reverse();
  const isNumbered = (/** @type {Reference} */ { text, names }) =>
    names.some((it) => it.target.form === entry.form && text.slice(it.start, it.end).includes("#"));
  const mustPin = entry.id && (scripted || allReferences(adventure).some(isNumbered));
  const shifting = adventure.entries(entry.form).filter((it) => {
    return mustPin && it.number > entry.number && get(it.value, "number") === undefined;
  });
  const pins = shifting.map(({ path, value, number, form }) => {
    if (isTable(value)) return { set: { path: [...path, "number"], value: number } };
    return { set: { path, value: { [form.bare]: value, number } } };
  });
  return [...pins, ...[...cleared, entry.path].map((path) => ({ remove: { path } }))];
}

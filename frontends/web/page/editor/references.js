// What points to an entry, in fields and in triggers; and the edits that rename or delete one.

import { namesIn } from "./sentences.js";
import { alike, folded, get, isTable, isWithin, listOf, pairsOf } from "./tree.js";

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

/** Whether it only changes one of the game's types, whose name does not depend on it.
 * @param {Adventure} adventure @param {Entry} entry */
function isAmendment(adventure, { form, id }) {
  const own = adventure.form("artifact")?.fields.find((it) => it.key === "type")?.choices ?? [];
  return form.sort === "type" && own.some((it) => alike(it.word, id));
}

/** What an entry names. It may be one of the adventure's script.
 * @param {Adventure} adventure @param {Entry} owner */
export function referencesOf(adventure, owner) {
  /** @type {Reference[]} */
  const found = [];

  /** @param {"when" | "condition" | "step" | "text" | "selection"} kind @param {Value} text @param {Path} path @param {string} label */
  function sentence(kind, text, path, label) {
    if (typeof text !== "string") return;
    const names = namesIn(adventure.game, kind, text).flatMap(({ word, sorts, start, end }) => {
      const variable =
        sorts.includes("variable") && adventure.variables().find((it) => alike(it.id, word));
      const target = variable || adventure.find(word, adventure.formsOf(sorts));
      return target && !isAmendment(adventure, target) ? [{ start, end, target }] : [];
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
      else if (key === "each" || key === "pick") sentence("selection", inner, at, label);
      else if (["ask", "ask_number", "riddle"].includes(key)) sentence("text", inner, at, label);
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
    else if ((field.kind === "reference" || field.key === "type") && typeof value === "string") {
      const forms = field.key === "type" ? adventure.formsOf(["type"]) : adventure.targetsOf(field);
      const target = adventure.find(value, forms);
      const names =
        target && !isAmendment(adventure, target) ? [{ start: 0, end: value.length, target }] : [];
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

/** Has every mention of an entry call it by another id.
 * @param {Adventure} adventure @param {Entry} entry @param {string} to @returns {Edit[]} */
function rewording(adventure, entry, to) {
  return referencesTo(adventure, entry).map(({ path, text, names }) => {
    let value = text;
    for (const { start, end, target } of names.toSorted((a, b) => b.start - a.start)) {
      if (target !== entry || text.slice(start, end).includes("#")) continue;
      value = value.slice(0, start) + to + value.slice(end);
    }
    return { set: { path, value } };
  });
}

/** @param {Adventure} adventure @param {Entry} variable @param {string} to @returns {Edit[]} */
export function renamingVariable(adventure, variable, to) {
  const written = get(adventure.tree, "variables");
  const place = listOf(written).findIndex((it) => alike(it, variable.id));
  const path = Array.isArray(written) ? ["variables", place] : ["variables"];
  const own = isTable(written)
    ? { rename: { path: variable.path, to } }
    : { set: { path, value: to } };
  return [...rewording(adventure, variable, to), own];
}

/** Gives an entry another id, and every mention of it too.
 * @param {Adventure} adventure @param {Entry} entry @param {string} to @returns {Edit[]} */
export function renaming(adventure, entry, to) {
  const mended = rewording(adventure, entry, to);
  // A name that came from the id must not change with it.
  const isNamed =
    !entry.form.fields.some((it) => it.key === "name") ||
    get(entry.value, "name") ||
    get(entry.value, "summon");
  const name = { set: { path: [...entry.path, "name"], value: adventure.nameOf(entry) } };
  return [...mended, ...(isNamed ? [] : [name]), { rename: { path: entry.path, to } }];
}

/** What a monster starts with, down to what is inside that.
 * @param {Adventure} adventure @param {Entry} monster @returns {Entry[]} */
export function carriedBy(adventure, monster) {
  if (monster.form.sort !== "monster") return [];
  const items = adventure.things().filter((it) => it.form.sort === "item");
  const held = monster.form.fields
    .filter((field) => field.carried)
    .flatMap((field) =>
      listOf(get(monster.value, field.key)).map((it) =>
        adventure.find(it, adventure.targetsOf(field)),
      ),
    );
  const all = new Set([monster, ...items.filter((it) => held.includes(it))]);
  for (const holder of all) {
    for (const item of items) if (adventure.placeOf(item) === holder) all.add(item);
  }
  return [...all].slice(1);
}

/** Deletes entries, and clears the fields that point to them.
 * @param {Adventure} adventure @param {Entry[]} entries
 * @param {boolean} scripted Whether a script beside the file may refer to things by number.
 * @returns {Edit[]} */
export function deleting(adventure, entries, scripted) {
  const references = allReferences(adventure);
  const paths = references.flatMap(({ names, clearing }) =>
    clearing && names.some((it) => entries.includes(it.target)) ? [clearing] : [],
  );
  // From the last, so that a list's places stay true.
  const cleared = paths.filter((path) => !entries.some((it) => isWithin(path, it.path))).reverse();
  const shifting = [...new Set(entries.map((it) => it.form))].flatMap((form) => {
    const isNumbered = (/** @type {Reference} */ { text, names }) =>
      names.some((it) => it.target.form === form && text.slice(it.start, it.end).includes("#"));
    const mustPin =
      form.shape === "named" &&
      form.fields.some((it) => it.key === "number") &&
      (scripted || references.some(isNumbered) || (form.sort === "room" && hasRanges(adventure)));
    const first = Math.min(...entries.filter((it) => it.form === form).map((it) => it.number));
    return adventure.entries(form).filter((it) => {
      return (
        mustPin &&
        it.number > first &&
        !entries.includes(it) &&
        get(it.value, "number") === undefined
      );
    });
  });
  const pins = shifting.map(({ path, value, number, form }) => {
    if (isTable(value)) return { set: { path: [...path, "number"], value: number } };
    return { set: { path, value: { [form.bare]: value, number } } };
  });
  const gone = [...cleared, ...entries.map((it) => it.path)];
  return [...pins, ...gone.map((path) => ({ remove: { path } }))];
}

/** Whether a region or a trigger takes rooms by a range of their numbers. @param {Adventure} adventure */
function hasRanges(adventure) {
  const regions = adventure.entries(adventure.form("region"));
  const sentences = JSON.stringify(["trigger", "goal"].map((key) => get(adventure.tree, key)));
  return regions.some((it) => get(it.value, "numbers")) || /\brooms\s+#?\d/i.test(sentences);
}

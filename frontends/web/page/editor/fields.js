// The control for each kind of field that a form can have.

import { h, signButton } from "../shell/dom.js";
import { addButton, append, labelled, rows, slotList, tick, typed } from "./controls.js";
import { formKeyOf } from "./definitions.js";
import { libraryList, referenceField, summonField } from "./pickers.js";
import { keySlot, neverEmpty } from "./slots.js";
import { sentenceBox, sentenceList, stepList } from "./steps.js";
import { customFields, labels, variables } from "./tables.js";
import { alike, asTable, get, isTable, numberOrText, pathKey, shown, withKey } from "./tree.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Adventure } from "./adventure.js" */
/** @import { Editor, Entry, Field, Slot, Value } from "./types.js" */
/**
 * A field where it is shown.
 * @typedef {object} Placed
 * @property {Editor} editor
 * @property {Entry} entry
 * @property {Field} field
 * @property {Slot} slot
 * @property {Value | undefined} usual What it is while it is blank.
 */

/** @type {Record<string, (it: Placed) => Child>} */
const CONTROLS = {
  line,
  text,
  number,
  flag,
  choice,
  reference: referenceField,
  summon: summonField,
  libraries: libraryList,
  fields: customFields,
  labels,
  defaults,
  variables,
  when: ({ editor, field, slot }) => sentenceList(editor, slot, field.label),
  condition: ({ editor, field, slot }) =>
    sentenceBox(editor, slot, "condition", field.label, field.usual),
  steps: ({ editor, field, slot }) => stepList(editor, slot, field.label),
};

/** @param {Placed} it @returns {HTMLElement | HTMLElement[]} */
export function fieldView(it) {
  const { editor, field, slot, usual } = it;
  if (field.kind === "part") return partFields(it, field.form);
  const control = CONTROLS[field.kind];
  if (!control) return [];
  const blank = field.many || field.kind === "steps" ? [] : "";
  const kept = field.required && field.kind !== "choice" ? neverEmpty(slot, blank) : slot;
  const value = slot.read(editor.adventure.tree) ?? usual;
  const help = field.choices.find(({ word }) => alike(word, value))?.help || field.help;
  const isTick = field.kind === "flag" && typeof usual === "boolean";
  const isNarrow =
    ["number", "choice"].includes(field.kind) ||
    (field.kind === "reference" && !field.many && !field.makes);
  const kind = isNarrow ? "" : "wide";
  return labelled(slot.path, isTick ? "" : field.label, control({ ...it, slot: kept }), help, kind);
}

/** A type's defaults, in the fields of the form that they are for. @param {Placed} it */
function defaults({ editor, entry, slot }) {
  const { adventure } = editor;
  const form = adventure.form(formKeyOf(entry.id));
  if (!form) return [];
  const own = asTable(slot.read(adventure.tree), "");
  const like = get(entry.value, "like") ?? (alike(entry.id, form.key) ? "treasure" : entry.id);
  const { fields, defaultOf } = adventure.fieldsOf(form, { ...own, type: like });
  const isShared = (/** @type {Field} */ { key, kind }) =>
    !["name", "number", "type"].includes(key) && !["reference", "exit", "fields"].includes(kind);
  const view = (/** @type {Field} */ field) =>
    fieldView({ editor, entry, field, slot: keySlot(slot, field.key), usual: defaultOf(field) });
  return h("div.block.fields", fields.filter(isShared).flatMap(view));
}

/** The fields of a value that has a form of its own. @param {Placed} it @param {string} key */
function partFields({ editor, entry, slot }, key, without = "") {
  const form = editor.adventure.form(key);
  const fields = form?.fields.filter((field) => field.key !== without) ?? [];
  return fields.flatMap((field) => {
    const part = keySlot(slot, field.key, form?.bare);
    return fieldView({ editor, entry, field, slot: part, usual: field.default ?? undefined });
  });
}

/** @param {Placed} it */
function about({ editor, entry, field, usual }) {
  if (field.key === "name" && entry.id) {
    const value = withKey(isTable(entry.value) ? entry.value : {}, "name", undefined);
    return { "aria-label": field.label, placeholder: editor.adventure.nameOf({ ...entry, value }) };
  }
  const placeholder = Array.isArray(usual) ? usual.join(", ") : shown(usual) || field.usual;
  return { "aria-label": field.label, placeholder };
}

/** @param {Placed} it */
function line(it) {
  if (!it.field.many) return typed(it.editor, it.slot, "input", about(it));
  const words = (/** @type {string} */ all) => all.split(",").flatMap((word) => word.trim() || []);
  const placeholder = about(it).placeholder || "with commas between them";
  return typed(it.editor, it.slot, "input", { ...about(it), placeholder }, words);
}

/** @param {Placed} it */
function number(it) {
  const { words, range, key } = it.field;
  const list = words.length > 0 && `words-${key}`;
  const title = range && `From ${range[0]} to ${range[1].toLocaleString("en")}`;
  const box = typed(it.editor, it.slot, "input", { ...about(it), list, title }, numberOrText);
  const options = words.map((value) => h("option", { value }));
  return [box, list && h("datalist", { id: list }, options)];
}

/** @param {Placed} it */
function flag({ editor, field, slot, usual }) {
  if (typeof usual === "boolean") return tick(editor, slot, field.label, usual);
  const options = Object.entries({ true: "yes", false: "no" });
  const choose = (/** @type {string | undefined} */ word) =>
    editor.put(slot, word && word === "true");
  return slotList(editor, slot, field.label, [{ options }], { blank: field.usual, choose });
}

/** A passage, or several. One that runs on into an effect shows the fields for that.
 * @param {Placed} it */
function text(it) {
  const { editor, field, slot } = it;
  const chain = editor.adventure.form(field.form);
  /** @param {Slot} whole @param {string} label */
  const passage = (whole, label) => {
    const words = chain ? { ...keySlot(whole, chain.bare, chain.bare), path: whole.path } : whole;
    const attributes = { ...about(it), "aria-label": label, class: "prose" };
    const box = typed(editor, words, "textarea", attributes);
    if (!chain) return box;
    const sequel = h("div.fields.sequel");
    const unfold = () =>
      sequel.append(...partFields({ ...it, slot: whole }, chain.key, chain.bare));
    const isChained = isTable(whole.read(editor.adventure.tree));
    if (isChained) unfold();
    const canChain =
      !isChained && editor.adventure.entries(editor.adventure.form("effect")).length > 0;
    const link = signButton("⤷", `Run on into an effect: ${label}`, () => {
      link.remove();
      unfold();
      sequel.querySelector("select")?.focus();
    });
    return h("div.chained", box, canChain && link, sequel);
  };
  if (!field.many) return passage(slot, field.label);
  return [
    rows(editor, slot, field.label, (item, label) => passage(neverEmpty(item, ""), label)),
    addButton("Add", `Add to: ${field.label}`, () => append(editor, slot, ""), slot.path),
  ];
}

/** @param {Placed} it */
function choice(it) {
  const { editor, field, slot, usual } = it;
  const options = field.choices.map(({ word }) => [word, word]);
  const value = slot.read(editor.adventure.tree) ?? usual;
  const blank = usual === undefined ? field.usual || "pick one" : undefined;
  return slotList(editor, slot, field.label, [{ options }], {
    blank,
    value,
    choose: (word) => decide(it, word),
  });
}

/** Makes a choice that other fields depend on. The keys that no longer fit it go.
 * @param {Placed} it @param {string | undefined} word */
export function decide({ editor, entry, field, slot, usual }, word) {
  const implied = field.required ? undefined : usual;
  /** The fields in use that do not fit the choice. @param {Adventure} adventure */
  const unfitIn = (adventure) => {
    const value = adventure.entryAt(entry.path)?.value;
    if (!isTable(value) || !entry.form.fields.some((it) => it.key === field.key)) return [];
    const before = adventure.fieldsOf(entry.form, value).fields;
    const after = adventure.fieldsOf(entry.form, withKey(value, field.key, word)).fields;
    return before.filter((it) => !after.includes(it) && get(value, it.key) !== undefined);
  };
  return editor.draft.put(pathKey(slot.path), (adventure) => {
    // `adventure` has the first choice, but keys may have been set under a later one.
    const unfit = new Set([adventure, editor.adventure].flatMap(unfitIn).map((it) => it.key));
    const removals = [...unfit].map((key) => ({ remove: { path: [...entry.path, key] } }));
    const isAsWritten = alike(slot.read(adventure.tree) ?? implied, word);
    return [...(isAsWritten ? [] : slot.write(adventure.tree, word)), ...removals];
  });
}

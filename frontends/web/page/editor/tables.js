// Tables whose keys the author makes up: custom fields, variables and the answers to a question.

import { askForm } from "../shell/dialog.js";
import { capitalised, h, signButton, field as titled } from "../shell/dom.js";
import { PLACES } from "./adventure.js";
import { addButton, labelled, typed } from "./controls.js";
import { flawOfWord } from "./making.js";
import { mentionList, mentionsElsewhere } from "./mentions.js";
import { renamingVariable } from "./references.js";
import { emptying, keySlot, neverEmpty } from "./slots.js";
import {
  alike,
  folded,
  get,
  isTable,
  numberOrText,
  pairsOf,
  pathKey,
  shown,
  variablesIn,
  withKey,
} from "./tree.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Placed } from "./fields.js" */
/** @import { Editor, Slot, Table, Value } from "./types.js" */

/** Each key beside its control, and a button that adds one, which starts as `fresh`.
 * @param {Editor} editor @param {Slot} slot @param {string} noun @param {Value} fresh
 * @param {(slot: Slot, key: string) => Child} control
 * @param {(key: string) => string | false} flawOf Why a new key will not do, if it will not. */
export function pairRows(editor, slot, noun, fresh, control, flawOf = () => false) {
  const row = (/** @type {[string, Value]} */ [key]) => {
    const pair = keySlot(slot, key);
    return h(
      "div.item.pair",
      { "data-path": pathKey(pair.path) },
      h("span.pair-key", key),
      h("div.nested", control(neverEmpty(pair, fresh), key)),
      signButton("×", `Remove: ${key}`, () => editor.put(pair, undefined, slot.path)),
    );
  };
  const add = async () => {
    const name = h("input", { required: true });
    const isAdded = await askForm(`New ${noun}`, titled("Name", name), "Add", () => {
      const isTaken = get(slot.read(editor.adventure.tree), name.value) !== undefined;
      if (isTaken) throw new Error(`There is already a ${noun} of that name.`);
      const flaw = flawOf(name.value.trim());
      if (flaw) throw new Error(flaw);
    });
    const pair = keySlot(slot, name.value.trim());
    if (isAdded) await editor.put(pair, fresh, pair.path);
  };
  return [
    pairsOf(slot.read(editor.adventure.tree)).map(row),
    addButton(`Add ${noun}`, `Add ${noun}`, add, slot.path),
  ];
}

/** @param {Editor} editor @param {Slot} slot @param {string} key */
function valueBox(editor, slot, key, placeholder = "0") {
  const parse = (/** @type {string} */ text) =>
    /^(true|false)$/.test(text) ? text === "true" : numberOrText(text);
  return typed(editor, slot, "input", { "aria-label": key, placeholder }, parse);
}

/** The fields that an entry has from its type, each with its default.
 * @param {Editor} editor @param {Slot} slot Its `fields`. @param {{ fields: Table, labels: Table }} defined */
export function definedFields(editor, slot, { fields, labels }) {
  return Object.entries(fields).map(([key, usual]) => {
    const [pair, label] = [
      keySlot(slot, key),
      shown(labels[key]) || capitalised(key.replaceAll("_", " ")),
    ];
    return labelled(pair.path, label, valueBox(editor, pair, label, shown(usual)));
  });
}

/** @param {Placed} it */
export function customFields({ editor, slot }) {
  return pairRows(editor, slot, "field", 0, (pair, key) => valueBox(editor, pair, key));
}

/** What forms call some fields. @param {Placed} it */
export function labels({ editor, slot }) {
  const box = (/** @type {Slot} */ pair, /** @type {string} */ key) =>
    typed(editor, pair, "input", { "aria-label": `Label of ${key}` });
  return pairRows(editor, slot, "label", "", box);
}

/** @param {Editor} editor @param {string} from @param {(key: string) => string | false} flawOf */
async function renameVariable(editor, from, flawOf) {
  const find = (/** @type {Editor["adventure"]} */ adventure, /** @type {string} */ id) =>
    adventure.variables().find((it) => alike(it.id, id));
  const shownOne = find(editor.adventure, from);
  const elsewhere = shownOne ? await mentionsElsewhere(editor.draft, shownOne) : [];
  /** @type {HTMLInputElement} */
  const name = h("input", { value: from, required: true, onfocus: () => name.select() });
  const fields = [
    titled("Name", name, "Every mention in this file changes with it."),
    ...mentionList("Other files name it, and will not be changed:", elsewhere),
  ];
  await askForm(`Rename ${from}`, fields, "Rename", () =>
    editor.draft.change((now) => {
      const [variable, to] = [find(now, from), name.value.trim()];
      if (!variable) throw new Error("That variable is no longer there.");
      if (find(now, to) && !alike(to, from))
        throw new Error("There is already a variable of that name.");
      // In a text, `{name}` would then tell the variable in place of the thing.
      const rival = now.find(to, now.formsOf(PLACES));
      const flaw =
        flawOf(to) ||
        (rival && `“${to}” is the id of the ${rival.form.noun} ${now.nameOf(rival)}.`);
      if (flaw) throw new Error(flaw);
      return renamingVariable(now, variable, to);
    }),
  );
}

/** @param {Placed} it */
export function variables({ editor, slot }) {
  /** @type {Slot} */
  const table = {
    path: slot.path,
    read: (tree) => variablesIn(slot.read(tree)),
    write(tree, value) {
      const old = slot.read(tree);
      if (!value && Array.isArray(old)) return emptying(slot, tree, []);
      const isList = !isTable(old) && pairsOf(value).every(([, start]) => start === 0);
      return slot.write(tree, value && isList ? Object.keys(value) : value);
    },
  };
  const facts = ["name", ...editor.adventure.game.facts.map(([pattern]) => pattern)];
  const flawOf = (/** @type {string} */ key) =>
    facts.includes(folded(key))
      ? `“${key}” has a meaning of its own in triggers.`
      : flawOfWord(key);
  /** One value can turn the list into a table, so the values are typed as one.
   * @param {Slot} pair @param {string} key */
  const box = (pair, key) => {
    /** @type {Slot["write"]} */
    const write = (tree, value) =>
      table.write(tree, withKey(variablesIn(slot.read(editor.adventure.tree)), key, value ?? 0));
    const rename = signButton("✎", `Rename: ${key}`, () => renameVariable(editor, key, flawOf));
    return h("div.picker", valueBox(editor, { ...pair, whole: slot.path, write }, key), rename);
  };
  return pairRows(editor, table, "variable", 0, box, flawOf);
}

// Tables whose keys the author makes up: custom fields, variables and the answers to a question.

import { askForm } from "../shell/dialog.js";
import { h, signButton, field as titled } from "../shell/dom.js";
import { addButton, typed } from "./controls.js";
import { flawOfWord } from "./making.js";
import { emptying, keySlot, neverEmpty } from "./slots.js";
import {
  folded,
  get,
  isTable,
  listOf,
  numberOrText,
  pairsOf,
  pathKey,
  shown,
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
function valueBox(editor, slot, key) {
  const parse = (/** @type {string} */ text) =>
    /^(true|false)$/.test(text) ? text === "true" : numberOrText(text);
  return typed(editor, slot, "input", { "aria-label": key, placeholder: "0" }, parse);
}

/** @param {Placed} it */
export function customFields({ editor, slot }) {
  return pairRows(editor, slot, "field", 0, (pair, key) => valueBox(editor, pair, key));
}

/** Variables are written as a list of names, which start at 0, or as a table.
 * @param {Value | undefined} written @returns {Table} */
export function variablesIn(written) {
  return isTable(written)
    ? written
    : Object.fromEntries(listOf(written).map((it) => [shown(it), 0]));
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
    return valueBox(editor, { ...pair, whole: slot.path, write }, key);
  };
  return pairRows(editor, table, "variable", 0, box, flawOf);
}

// The plain controls of a form. Each shows a slot, and writes to it as it is changed.

import { button, h, signButton } from "../shell/dom.js";
import { emptying, itemSlot, raising } from "./slots.js";
import { alike, listOf, pathKey, shown } from "./tree.js";

/** @import { Attributes, Child } from "../shell/dom.js" */
/** @import { Editor, Path, Slot, Table, Value } from "./types.js" */

/** What lets the focus find a control again once the form is redrawn.
 * @param {Path} path @param {string} [role] */
export const keyed = (path, role = "") => ({ "data-key": pathKey(path) + (role && `#${role}`) });

/** A field under its label. Findings about `path` are shown below it.
 * @param {Path} path @param {string} label @param {Child} control @param {string} [help] @param {string} [kind] */
export function labelled(path, label, control, help = "", kind = "") {
  return h(
    "div",
    { class: `field ${kind}`, "data-path": pathKey(path) },
    label && h("span", { "aria-hidden": "true" }, label),
    control,
    help && h("small", help),
  );
}

/** A drop-down list for a slot. By default, what is picked is put there.
 * @param {Editor} editor @param {Slot} slot @param {string} label @param {Group[]} groups
 * @param {{ blank?: string, value?: Value, choose?: (value: string | undefined) => unknown }} how */
export function slotList(editor, slot, label, groups, { blank, value, choose }) {
  const put = choose ?? ((it) => editor.put(slot, it));
  const attributes = { "aria-label": label, ...keyed(slot.path) };
  return dropDown(groups, blank, value ?? slot.read(editor.adventure.tree), put, attributes);
}

/** An input or a text area. With `parse`, what is typed is stored as something else.
 * @param {Editor} editor @param {Slot} slot @param {"input" | "textarea"} tag @param {Attributes} attributes
 * @param {(text: string) => Value} parse */
export function typed(editor, slot, tag, attributes, parse = (text) => text) {
  const textIn = (/** @type {Table} */ tree) => listOf(slot.read(tree)).map(shown).join(", ");
  const oninput = () => {
    const text = box.value;
    return editor.draft.type(pathKey(slot.whole ?? slot.path), ({ tree }) =>
      !slot.whole && text === textIn(tree)
        ? []
        : slot.write(tree, text.trim() ? parse(text) : undefined),
    );
  };
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = h(tag, { autocomplete: "off", oninput, ...keyed(slot.path), ...attributes });
  box.value = textIn(editor.adventure.tree);
  return box;
}

/** A tick that is left out of the file while it is as `usual` has it, unless it has a comment.
 * @param {Editor} editor @param {Slot} slot @param {string} label @param {boolean} usual */
export function tick(editor, slot, label, usual) {
  const onchange = () => {
    const value = box.checked;
    return editor.draft.put(pathKey(slot.path), ({ tree }) => {
      if ((slot.read(tree) ?? usual) === value) return [];
      return value === usual ? emptying(slot, tree, usual) : slot.write(tree, value);
    });
  };
  const checked = (slot.read(editor.adventure.tree) ?? usual) === true;
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange, ...keyed(slot.path) });
  return h("label.tick", box, label);
}

/** @typedef {{ label?: string, options: string[][] }} Group */

/** A drop-down list. Its first row, `blank`, leaves the key out. A value that is none of the
 * options is shown as it is written.
 * @param {Group[]} groups @param {string | undefined} blank @param {Value | undefined} value
 * @param {(value: string | undefined) => unknown} choose @param {Attributes} attributes */
export function dropDown(groups, blank, value, choose = () => {}, attributes = {}) {
  const all = groups.flatMap((group) => group.options);
  const chosen = value === undefined ? undefined : all.find(([it]) => alike(it, value));
  const option = (/** @type {string[]} */ it) =>
    h("option", { value: it[0], selected: it === chosen }, it[1]);
  const rows = groups.flatMap(({ label, options }) => {
    if (!label) return options.map(option);
    return options.length > 0 ? [h("optgroup", { label }, options.map(option))] : [];
  });
  const isStray = value !== undefined && !chosen;
  const onchange = () => choose(list.value || undefined);
  /** @type {HTMLSelectElement} */
  const list = h(
    "select",
    { onchange, "data-blank": value === undefined, ...attributes },
    blank !== undefined && h("option", { value: "" }, blank),
    isStray && h("option", { value: shown(value), selected: true }, `${shown(value)} (?)`),
    rows,
  );
  return list;
}

/** A list's items, each with buttons to move and remove it.
 * @param {Editor} editor @param {Slot} slot @param {string} label
 * @param {(item: Slot, label: string) => Child} control */
export function rows(editor, slot, label, control) {
  const items = listOf(slot.read(editor.adventure.tree));
  return items.map((_, index) => {
    const [item, name] = [itemSlot(slot, index), index ? `${label} ${index + 1}` : label];
    const raise = () => editor.draft.change(({ tree }) => raising(slot, tree, index));
    const first = { disabled: index === 0, ...keyed(item.path, "up") };
    const up = items.length > 1 && signButton("↑", `Move up: ${name}`, raise, first);
    const drop = signButton("×", `Remove: ${name}`, () => editor.put(item, undefined, slot.path));
    const tools = h("span.item-tools", up, drop);
    return h("div.item", { "data-path": pathKey(item.path) }, control(item, name), tools);
  });
}

/** Adds to the end of a list, and moves the focus there.
 * @param {Editor} editor @param {Slot} slot @param {Value} value */
export function append(editor, slot, value) {
  const end = itemSlot(slot, listOf(slot.read(editor.adventure.tree)).length);
  return editor.put(end, value, end.path);
}

/** @param {string} text @param {string} label @param {() => unknown} onclick @param {Path} path */
export function addButton(text, label, onclick, path) {
  const more = { class: "quiet add", "aria-label": label, ...keyed(path, "add") };
  return button(`+ ${text}`, onclick, more);
}

/** @param {string} label @param {Attributes} more */
export function searchBox(label, more) {
  return h("input", { type: "search", placeholder: label, "aria-label": label, ...more });
}

// Controls that pick another thing by its name: an entry, a library, or something in a library.

import { get as fetched } from "../shell/api.js";
import { askForm } from "../shell/dialog.js";
import { h, signButton, field as titled } from "../shell/dom.js";
import { keyed, rows, slotList } from "./controls.js";
import { decide } from "./fields.js";
import { inOrder, relativeTo } from "./libraries.js";
import { addingFor, nameFor } from "./making.js";
import { itemSlot } from "./slots.js";
import { alike, listOf, pathKey, shown } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Group } from "./controls.js" */
/** @import { Placed } from "./fields.js" */
/** @import { Entry, Form, Making, Slot } from "./types.js" */

/** The entries of some forms, by name. Those that share a name show their ids too.
 * @param {Adventure} adventure @param {Form[]} forms @param {(entry: Entry) => boolean} fits
 * @returns {Group[]} */
export function entryGroups(adventure, forms, fits = () => true) {
  return forms.map((form) => {
    const entries = adventure.entries(form).filter(fits);
    const named = entries.map((it) => [adventure.wordFor(it), adventure.nameOf(it)]);
    const counts = new Map();
    for (const [, name] of named) counts.set(name, (counts.get(name) ?? 0) + 1);
    const options = named.map(([id, name]) => [
      id,
      counts.get(name) > 1 ? `${name} (${id})` : name,
    ]);
    return { label: form.plural, options: options.sort((a, b) => a[1].localeCompare(b[1], "en")) };
  });
}

/** The other types of artifact that the file and its definitions add.
 * @param {Adventure} adventure @param {Entry} entry @returns {Group[]} */
function ownTypes(adventure, entry) {
  const ids = adventure.definitions.added(adventure.form("artifact")).map((it) => it.word);
  const options = ids.filter((id) => !alike(id, entry.id)).map((id) => [id, id]);
  return [{ label: entry.form.plural, options }];
}

/** @param {Placed} it */
export function referenceField(it) {
  const { editor, field, slot } = it;
  if (!field.many) return picker(it, slot, field.label, shown(it.usual) || field.usual || "none");
  const end = itemSlot(slot, listOf(slot.read(editor.adventure.tree)).length);
  return [
    rows(editor, slot, field.label, (item, label) => picker(it, item, label, "none")),
    picker(it, end, `Add to: ${field.label}`, "add one…"),
  ];
}

/** @param {Placed} it @param {Slot} slot @param {string} label @param {string} blank */
function picker({ editor, entry, field }, slot, label, blank) {
  const { adventure } = editor;
  const [forms, written] = [adventure.targetsOf(field), slot.read(adventure.tree)];
  const target = adventure.find(written, forms);
  const fits = (/** @type {Entry} */ other) => {
    const types = field.to[other.form.key];
    const isOwn = other === entry && other.form.sort !== "room";
    const isOfType = types.length === 0 || types.some((it) => alike(it, adventure.typeOf(other)));
    return other === target || (isOfType && !isOwn);
  };
  const words = field.words.filter((word) => word !== blank || alike(word, written));
  /** @type {Group[]} */
  const groups = [
    { options: words.map((it) => [it, it]) },
    ...("type" in field.to ? ownTypes(adventure, entry) : entryGroups(adventure, forms, fits)),
  ];
  const list = slotList(editor, slot, label, groups, {
    blank,
    value: target && adventure.wordFor(target),
  });
  if (target && adventure.sections.includes(target.form)) {
    const go = () => editor.select(target.path, true);
    return h("div.picker", list, signButton("→", `Go to ${adventure.nameOf(target)}`, go));
  }
  const { makes } = field;
  const [add, key] = [() => makes && make(editor, entry, makes, slot), keyed(slot.path, "make")];
  return h(
    "div.picker",
    list,
    makes && signButton("+", `Make a new one: ${field.label}`, add, key),
  );
}

/** @param {Placed["editor"]} editor @param {Entry} entry @param {Making} making @param {Slot} slot */
function make(editor, entry, making, slot) {
  const value = nameFor(editor.adventure, making, entry);
  /** @type {HTMLInputElement} */
  const name = h("input", { name: "name", value, required: true, onfocus: () => name.select() });
  const noun = shown(making.values.type) || editor.adventure.form(making.form)?.noun;
  return askForm(`New ${noun}`, titled("Name", name), "Add", () =>
    editor.draft.change((adventure) => {
      const { id, edit } = addingFor(adventure, making, entry, name.value.trim());
      return [edit, ...slot.write(adventure.tree, id)];
    }),
  );
}

/** What can be summoned, under each library's name. @param {Adventure} adventure @param {Form} form
 * @returns {Group[]} */
export function shelfGroups(adventure, form) {
  return adventure.libraries.map(([label]) => {
    const shelved = adventure.shelf(form).filter((it) => it.library === label);
    return { label, options: shelved.map((it) => [it.id, it.name]) };
  });
}

/** @param {Placed} it */
export function summonField(it) {
  const { editor, entry, field, slot } = it;
  const { adventure } = editor;
  const value = adventure.summoned(entry.form, entry.value)?.id;
  const choose = (/** @type {string | undefined} */ id) => decide(it, id);
  const groups = shelfGroups(adventure, entry.form);
  return slotList(editor, slot, field.label, groups, { blank: field.usual, value, choose });
}

/** A tick for each library that comes with the game, is named already, or is in the folder.
 * @param {Placed} it */
export function libraryList({ editor, slot }) {
  const { draft } = editor;
  const named = draft.libraries.namesIn(editor.adventure.tree);
  const onchange = () => {
    const ticked = [...list.querySelectorAll("input")].filter((it) => it.checked);
    const loading = draft.libraries.namedBy({
      [draft.libraries.key]: ticked.map((it) => it.value),
    });
    return draft.put(pathKey(slot.path), async (adventure) => {
      const old = draft.libraries.namesIn(adventure.tree);
      const names = inOrder(adventure, old, await loading);
      return names.join("\n") === old.join("\n") ? [] : slot.write(adventure.tree, names);
    });
  };
  /** @type {HTMLElement} */
  const list = h("div.row.ticks", { onchange });
  const offered = new Set();
  const offer = (/** @type {string} */ name) => {
    if (offered.has(name.toLowerCase())) return;
    offered.add(name.toLowerCase());
    const checked = named.some((it) => alike(it, name));
    const box = h("input", { type: "checkbox", checked, value: name, ...keyed(slot.path, name) });
    list.append(h("label.tick", box, name));
  };
  for (const name of [...draft.game.libraries.map(([it]) => it), ...named]) offer(name);
  fetched("editor/files").then((/** @type {Record<string, string>[]} */ files) => {
    for (const { file, game, purpose } of files) {
      if (game === draft.game.game && purpose === "library") offer(relativeTo(draft.file, file));
    }
  });
  return list;
}

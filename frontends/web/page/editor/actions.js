// Adding, copying, renaming and deleting an entry, and asking what each needs to know.

import { askForm } from "../shell/dialog.js";
import { button, field, h, select } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { dropDown } from "./controls.js";
import { adding, addingForAll, copying, flawOfId } from "./making.js";
import { mentionList, mentionsElsewhere } from "./mentions.js";
import { pickPhrase } from "./phrasebook.js";
import { shelfGroups } from "./pickers.js";
import { carriedBy, deleting, referencesTo, renaming, unwrittenUses } from "./references.js";
import { alike, isWithin, shown } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Edit, Editor, Entry, Field, Form, Path, Table } from "./types.js" */

/** The entry as it is now, since changes may have been made after it was shown.
 * @param {Adventure} adventure @param {Entry} entry */
function current(adventure, entry) {
  const found = adventure.entryAt(entry.path);
  if (!found) throw new Error(`That ${entry.form.noun} is no longer there.`);
  return found;
}

/** A dialog that waits for the server before it opens. Asking for it again meanwhile does nothing.
 * @param {(editor: Editor, entry: Entry) => Promise<void>} ask @returns {typeof ask} */
function oneAtATime(ask) {
  let isAsking = false;
  return async (editor, entry) => {
    if (isAsking) return;
    isAsking = true;
    await ask(editor, entry).finally(() => {
      isAsking = false;
    });
  };
}

/** Makes an edit, and gives the path of what it made.
 * @param {Editor} editor @param {(now: Adventure) => { path: Path, edit: Edit }} make */
async function made(editor, make) {
  /** @type {Path} */
  let path = [];
  await editor.draft.change((now) => {
    const it = make(now);
    path = it.path;
    return [it.edit];
  });
  return path;
}

/** @param {Editor} editor @param {Form} form @param {Table} values What it starts with. */
export async function add(editor, form, values = {}) {
  const first = form.fields.find((it) => it.required);
  if (first?.kind === "when") {
    const when = await pickPhrase(editor.adventure, "when");
    if (when === undefined) return;
    const path = await made(editor, (now) => adding(now, form, "", { when }));
    return editor.select([...path, when ? "do" : "when"], true);
  }
  const isNamed = form.fields.some((it) => it.key === "name");
  if (form.shape === "listed" && !isNamed) {
    return editor.select(await made(editor, (now) => adding(now, form, "", values)), true);
  }
  const name = h("input", { required: true, autofocus: true });
  const givesDefaults = (/** @type {Field} */ { choices }) =>
    choices.some((it) => Object.keys(it.gives).length > 0);
  const kind = form.fields.find(givesDefaults);
  const choices = kind?.key === "type" ? editor.adventure.definitions.choices(form) : kind?.choices;
  const words = choices?.map((it) => it.word);
  const kinds = words && select(words, {}, shown(kind?.default));
  const [nameField, kindField] = [field("Name", name), kind && kinds && field(kind.label, kinds)];
  const onSummon = (/** @type {string | undefined} */ id) => {
    [name.required, name.placeholder] = [!id, id ? "as in the library" : ""];
    if (kindField) kindField.hidden = !!id;
  };
  const summons = form.fields.some((it) => it.kind === "summon");
  const shelf =
    summons && dropDown(shelfGroups(editor.adventure, form), "no library", undefined, onSummon);
  /** @type {Path} */
  let path = [];
  const fields = [shelf && field("Summon from a library", shelf), nameField, kindField];
  const isAdded = await askForm(`New ${form.noun}`, fields, "Add", async () => {
    const [own, summon] = [name.value.trim(), shelf ? shelf.value : ""];
    /** @type {Table} */
    const chosen = summon ? { summon, ...(own ? { name: own } : {}) } : {};
    if (!summon && kind && kinds && kinds.value !== kind.default) chosen[kind.key] = kinds.value;
    path = await made(editor, (now) => adding(now, form, own || summon, { ...chosen, ...values }));
  });
  if (isAdded) editor.select([...path, "description"], true);
}

/** @param {Editor} editor @param {Entry} entry */
export async function copy(editor, entry) {
  editor.select(await made(editor, (now) => copying(now, current(now, entry))), true);
}

/** Moves an entry of a list one place up or down. @param {Editor} editor @param {Entry} entry @param {1 | -1} by */
export async function move(editor, entry, by) {
  const [key, index] = [entry.form.key, Number(entry.path[1])];
  await editor.draft.change(() => [{ swap: { path: [key, Math.min(index, index + by)] } }]);
  editor.select([key, index + by]);
}

export const rename = oneAtATime(async (editor, entry) => {
  /** @type {HTMLInputElement} */
  const id = h("input", { value: entry.id, required: true, onfocus: () => id.select() });
  const hint = "Players never see it. Every mention in this file changes with it.";
  const elsewhere = await mentionsElsewhere(editor.draft, current(editor.adventure, entry));
  const fields = [
    field("Id", id, hint),
    ...mentionList("Other files name it, and will not be changed:", elsewhere),
  ];
  const title = `Change the id of ${editor.adventure.nameOf(entry)}`;
  const isRenamed = await askForm(title, fields, "Change", () =>
    editor.draft.change((now) => {
      const to = id.value.trim();
      const flaw = !alike(to, entry.id) && flawOfId(now, entry.form, to);
      if (flaw) throw new Error(flaw);
      return renaming(now, current(now, entry), to);
    }),
  );
  if (isRenamed) editor.select([entry.form.key, id.value.trim()]);
});

/** A link to each place that points to an entry.
 * @param {Editor} editor @param {import("./references.js").Reference[]} references */
export function referenceList(editor, references) {
  const row = (/** @type {typeof references[0]} */ { owner, label, path, text, clearing }) => {
    const go = (/** @type {Event} */ event) => {
      /** @type {HTMLElement} */ (event.target).closest("dialog")?.close();
      editor.select(path, true);
    };
    const name = `${owner.form.shape === "listed" ? `${owner.form.noun} ${owner.number}` : editor.adventure.nameOf(owner)}`;
    const where = h("small", label, !clearing && [": ", h("code", text)]);
    return h("li", button([h("span", name), where], go, { class: "quiet link" }));
  };
  return h("ul.links", references.map(row));
}

export const remove = oneAtATime(async (editor, entry) => {
  await editor.draft.settled();
  const { adventure, draft } = editor;
  const all = referencesTo(adventure, current(adventure, entry));
  const elsewhere = await mentionsElsewhere(draft, current(adventure, entry));
  const others = all.filter((it) => !isWithin(it.path, entry.path));
  const unwritten = unwrittenUses(adventure, current(adventure, entry));
  const group = (/** @type {string} */ title, /** @type {boolean} */ isCleared) => {
    const some = others.filter((it) => !!it.clearing === isCleared);
    return some.length > 0 && [h("p", title), referenceList(editor, some)];
  };
  const carried = carriedBy(adventure, current(adventure, entry));
  const withCarried = h("input", { type: "checkbox" });
  const inSentences = carried
    .flatMap((it) => referencesTo(adventure, it))
    .filter((it) => !it.clearing);
  const names = carried.map((it) => adventure.nameOf(it)).join(", ");
  const body = h(
    "div.stack",
    carried.length > 0 && h("label.tick", withCarried, `Delete what it carries too: ${names}`),
    inSentences.length > 0 && [
      h("p", "These name what it carries:"),
      referenceList(editor, inSentences),
    ],
    unwritten.map((words) => h("p", words)),
    others.length + elsewhere.length + unwritten.length === 0 &&
      h("p", "Nothing else points to it."),
    group("These point to it, and will be cleared:", true),
    group("These name it, and you will have to mend them:", false),
    mentionList("Other files name it, and you will have to mend them:", elsewhere),
  );
  await askForm(`Delete ${adventure.nameOf(entry)}?`, body, "Delete", () =>
    draft.change((now) => {
      const doomed = [current(now, entry)];
      if (withCarried.checked) doomed.push(...carriedBy(now, doomed[0]));
      return deleting(now, doomed, draft.opened.scripted);
    }),
  );
});

/** @param {Editor} editor @param {Form} form @param {Field} field */
export async function makeForAll(editor, form, { key, makes }) {
  if (!makes) return;
  let added = 0;
  await editor.draft.change((now) => {
    const { count, edits } = addingForAll(now, form, key, makes);
    added = count;
    return edits;
  });
  const plural = editor.adventure.form(makes.form)?.plural;
  toast(added ? `Added ${added}, under ${plural}.` : `Every ${form.noun} has one already.`);
}

// The form of the selected entry.

import { button, capitalised, fill, h, signButton } from "../shell/dom.js";
import { add, copy, move, referenceList, remove, rename } from "./actions.js";
import { addButton, keyed, labelled } from "./controls.js";
import { fieldView } from "./fields.js";
import { placedFindings } from "./findings.js";
import { mentionList, mentionsElsewhere } from "./mentions.js";
import { exitList } from "./passages.js";
import { withCode } from "./phrasebook.js";
import { referencesTo } from "./references.js";
import { fieldSlot } from "./slots.js";
import { definedFields } from "./tables.js";
import { alike, folded, get, isWithin, pairsOf, pathKey, shown } from "./tree.js";
import { askTrial } from "./trial.js";

/** @import { Editor, Entry, Field, Path } from "./types.js" */

export class Sheet {
  element = h("section.form-pane", { "aria-label": "Form", tabindex: -1 });
  /** The folds that are open. @type {Set<string>} */
  #unfolded = new Set();
  #title = h("h2");
  #shown = "";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const ontoggle = (/** @type {Event} */ { target }) => {
      if (!(target instanceof HTMLDetailsElement)) return;
      this.#unfolded[target.open ? "add" : "delete"](target.dataset.fold ?? "");
    };
    this.element.addEventListener("toggle", ontoggle, true);
  }

  /** Draws it afresh. The focus and the caret stay where they were. */
  redraw() {
    const { editor, element } = this;
    const old = element.contains(document.activeElement) ? document.activeElement : null;
    const [entry, scroll] = [editor.adventure.entryAt(editor.selected), element.scrollTop];
    fill(element, entry ? this.#form(entry) : this.#blank());
    element.scrollTop = this.#shown === pathKey(editor.selected) ? scroll : 0;
    this.#shown = pathKey(editor.selected);
    this.refresh();
    if (!(old instanceof HTMLElement)) return;
    const same = this.#all("[data-key]").find((it) => it.dataset.key === old.dataset.key);
    (same ?? element).focus({ preventScroll: true });
    if (!isBox(old) || !isBox(same) || old.selectionStart === null) return;
    // The file has no blanks at the end of what is being typed.
    if (old.value.trim() === same.value) same.value = old.value;
    same.setSelectionRange(old.selectionStart, old.selectionEnd);
  }

  /** Shows the name and the findings as they are now, and leaves the controls alone. */
  refresh() {
    const { adventure, selected } = this.editor;
    const entry = adventure.entryAt(selected);
    for (const note of this.#all(".note")) note.remove();
    if (!entry) return;
    fill(this.#title, capitalised(adventure.nameOf(entry)));
    for (const { severity, message, place } of placedFindings(this.editor)) {
      if (!place || adventure.entryAt(place) !== entry) continue;
      const note = h("p", { class: `note ${severity}` }, withCode(capitalised(message)));
      const holder = this.#holder(place);
      if (severity === "error") unfold(holder);
      (holder ?? this.element.querySelector("header"))?.append(note);
    }
  }

  /** Moves the focus to the field that a path leads to, or else the first. @param {Path} path */
  focus(path) {
    const holder = this.#holder(path) ?? this.element.querySelector(".fields") ?? this.element;
    unfold(holder);
    const control =
      holder.querySelector("input, select, textarea") ?? holder.querySelector("button");
    (control instanceof HTMLElement ? control : this.element).focus();
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }

  /** The innermost field around a path. @param {Path} path */
  #holder(path) {
    const wanted = `${pathKey(path)}/`;
    return this.#all("[data-path]").findLast((it) => wanted.startsWith(`${it.dataset.path}/`));
  }

  #blank() {
    const form = this.editor.adventure.sectionAt(this.editor.selected);
    const addOne = () => add(this.editor, form);
    const first = button(`Add the first ${form.noun}`, addOne, { class: "primary" });
    return h("div.blank", h("h2", form.plural), h("p.faint", form.help), first);
  }

  /** @param {Entry} entry */
  #form(entry) {
    const { editor } = this;
    const { fields, defaultOf, defined } = editor.adventure.fieldsOf(entry.form, entry.value);
    const view = (/** @type {Field} */ plain) => {
      const label = shown(defined.labels[plain.key]) || plain.label;
      const choices =
        plain.key === "type" ? editor.adventure.definitions.choices(entry.form) : plain.choices;
      const field = { ...plain, label, choices };
      const slot = fieldSlot(entry, field.key);
      return fieldView({ editor, entry, field, slot, usual: defaultOf(field) });
    };
    const rare = fields.filter((it) => it.rare);
    const inUse = rare.filter((it) => get(entry.value, it.key) !== undefined).length;
    const isRoom = entry.form.sort === "room";
    return [
      h("header", h("p.eyebrow", eyebrow(editor, entry)), this.#title, tools(editor, entry)),
      ...strays(editor, entry, fields),
      h(
        "div.fields",
        fields.filter((it) => !it.rare).flatMap(view),
        definedFields(editor, fieldSlot(entry, "fields"), defined),
      ),
      isRoom && exitList(editor, entry, this.#unfolded),
      isRoom && contents(editor, entry),
      rare.length > 0 &&
        this.#fold("more", inUse ? `More (${inUse} set)` : "More", () =>
          h("div.fields", rare.flatMap(view)),
        ),
      entry.id && this.#fold("mentions", "What points to it", () => mentions(editor, entry), true),
    ].filter((part) => part instanceof Node);
  }

  /** @param {string} key @param {string} title @param {() => HTMLElement} body
   * @param {boolean} isCostly Whether it is made only when it is opened. */
  #fold(key, title, body, isCostly = false) {
    const open = this.#unfolded.has(key);
    const summary = h("summary", keyed([], key), title);
    const ontoggle = () => fold.open && fold.childElementCount === 1 && fold.append(body());
    const fold = h("details.fold", { open, "data-fold": key, ontoggle }, summary);
    if (open || !isCostly) fold.append(body());
    return fold;
  }
}

/** @param {unknown} it @returns {it is HTMLInputElement | HTMLTextAreaElement} */
const isBox = (it) => it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement;

/** @param {Element | undefined} field */
function unfold(field) {
  const fold = field?.closest("details");
  if (fold) fold.open = true;
}

/** @param {Editor} editor @param {Entry} entry */
function eyebrow({ adventure: { subject } }, { form, id, number }) {
  return form.shape === "top"
    ? (subject && `What it adds to ${subject.file}, which stays as it is.`) || form.help
    : [`${capitalised(form.noun)} ${number}`, id && h("code", id)];
}

/** @param {Editor} editor @param {Entry} entry */
function tools(editor, entry) {
  if (entry.form.shape === "top") return null;
  /** @param {string} label @param {() => unknown} onclick */
  const tool = (label, onclick, more = {}) =>
    button(label, onclick, { ...keyed([], label), ...more });
  const [index, count] = [entry.path[1], editor.adventure.entries(entry.form).length];
  return h(
    "div.row.tools",
    entry.form.sort === "room" && tool("Play from here", () => askTrial(editor, entry)),
    tool("Copy", () => copy(editor, entry)),
    entry.id && tool("Change id", () => rename(editor, entry)),
    !entry.id && tool("Earlier", () => move(editor, entry, -1), { disabled: index === 0 }),
    !entry.id && tool("Later", () => move(editor, entry, 1), { disabled: index === count - 1 }),
    tool("Delete", () => remove(editor, entry), { class: "danger" }),
  );
}

/** The keys that the form has no field for. Each is a mistake, which can be taken out.
 * @param {Editor} editor @param {Entry} entry @param {Field[]} fields */
function strays(editor, entry, fields) {
  const sections = entry.form.shape === "top" ? editor.adventure.sections.slice(1) : [];
  const known = [...fields, ...sections].map((it) => it.key);
  const unknown = pairsOf(entry.value).filter(([key]) => !known.includes(folded(key)));
  return unknown.map(([key, value]) => {
    const slot = fieldSlot(entry, key);
    const drop = signButton("×", `Remove: ${key}`, () => editor.put(slot, undefined));
    const written = h("code", `${key} = ${shown(value).slice(0, 200)}`);
    const row = h("div.item", written, drop);
    return labelled(slot.path, "This form has no such field", row, "", "stray");
  });
}

/** What starts in a room. @param {Editor} editor @param {Entry} room */
function contents(editor, room) {
  const { adventure } = editor;
  const forms = adventure.formsOf(["item", "monster"]);
  const chip = (/** @type {Entry} */ it) =>
    button(adventure.nameOf(it), () => editor.select(it.path, true), {
      class: `inmate is-${it.form.sort}`,
    });
  const adders = forms.map((form) => {
    const put = () => add(editor, form, { in: room.id });
    return addButton(capitalised(form.noun), `Put a new ${form.noun} here`, put, [form.key]);
  });
  const here = adventure.things().filter((it) => adventure.placeOf(it) === room);
  return h("section", h("h3", "In this room"), h("div.row.tight", here.map(chip), adders));
}

/** @param {Editor} editor @param {Entry} shownEntry */
function mentions(editor, shownEntry) {
  const entry = editor.adventure.entries(shownEntry.form).find((it) => alike(it.id, shownEntry.id));
  const all = entry ? referencesTo(editor.adventure, entry) : [];
  const others = all.filter((it) => !isWithin(it.path, shownEntry.path));
  const body = h("div", referenceList(editor, others));
  mentionsElsewhere(editor.draft, entry ?? shownEntry).then((elsewhere) => {
    body.append(...mentionList("In other files:", elsewhere));
    if (others.length + elsewhere.length === 0) fill(body, h("p.faint", "Nothing does."));
  });
  return body;
}

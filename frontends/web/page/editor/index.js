// The editor: opens a file, and keeps its panes in step with the draft.

import { Failure, post } from "../shell/api.js";
import { button, fill, h } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { askCopy, games } from "./creating.js";
import { Draft } from "./draft.js";
import { findingsPane } from "./findings.js";
import { MapPane } from "./map.js";
import { Sheet } from "./sheet.js";
import { sidebar } from "./sidebar.js";
import { sourcePane } from "./source.js";
import { alike, pathKey } from "./tree.js";
import { askTrial } from "./trial.js";

/** @import { View } from "../shell/view.js" */
/** @import { Editor, Finding, Opened, Path, Slot, Value } from "./types.js" */

/** The last draft, so that its history outlasts a trial. @type {Draft | undefined} */
let last;

/** @param {string} file */
async function draftOf(file) {
  if (last?.file === file) {
    last.onchange = () => {};
    await reread(last, false);
    return last;
  }
  /** @type {[Opened, import("./types.js").Game[]]} */
  const [opened, all] = await Promise.all([post("editor/open", { file }), games()]);
  const draft = new Draft(file, all.filter((it) => it.game === opened.game)[0], opened);
  await draft.begin();
  last = draft;
  return draft;
}

/** Takes a failure of one of these kinds to mean that the file is no longer what was opened.
 * The work can still be saved as a new one. @param {Draft} draft @param {...number} statuses */
const noteOvertaken =
  (draft, ...statuses) =>
  (/** @type {unknown} */ error) => {
    if (!(error instanceof Failure) || !statuses.includes(error.status)) throw error;
    draft.isOvertaken = true;
    draft.onchange(false);
  };

/** @param {Draft} draft @param {boolean} dropWork */
const reread = (draft, dropWork) => draft.refresh(dropWork).catch(noteOvertaken(draft, 400, 404));

/** @param {View} view */
export async function show(view) {
  const draft = await draftOf(view.argument);
  if (!view.signal.aborted) new Desk(view, draft).redraw();
}

/** @implements {Editor} */
class Desk {
  /** @type {Path} */
  selected;
  #showsSource = false;

  /** @param {View} view @param {Draft} draft */
  constructor(view, draft) {
    this.view = view;
    this.draft = draft;
    const kept = sessionStorage.getItem(`selected:${draft.file}`);
    this.selected = kept ? JSON.parse(kept) : (draft.adventure.start()?.path ?? []);
    this.sheet = new Sheet(this);
    this.map = new MapPane(this);
    this.source = sourcePane(draft);
    this.sidebar = sidebar(this, () => this.#showPane("form"));
    this.findings = findingsPane(this, (finding) => this.#goTo(finding));
    this.banner = this.#banner();
    this.tabs = h("nav", { class: "panes", "aria-label": "Panes" });
    this.buttons = {
      undo: button("↶", () => draft.undo(), {
        class: "quiet",
        "aria-label": "Undo",
        title: "Undo (Ctrl+Z)",
      }),
      redo: button("↷", () => draft.redo(), {
        class: "quiet",
        "aria-label": "Redo",
        title: "Redo (Ctrl+Y)",
      }),
      text: button("Text", () => this.#toggleSource(), {
        class: "quiet",
        title: "The file as it is written",
      }),
      play: button("Play", () => askTrial(this), { hidden: draft.adventure.isLibrary }),
      save: button("Save", () => this.#save(), { title: "Ctrl+S" }),
    };
    view.setTools(Object.values(this.buttons));
    const panes = [this.sidebar, this.map, this.findings, this.sheet, this.source];
    fill(
      view.root,
      this.banner,
      panes.map((it) => it.element),
      this.tabs,
    );
    view.root.classList.add("editor");
    view.root.classList.toggle("library", draft.adventure.isLibrary);
    this.#showPane(draft.adventure.isLibrary ? "list" : "map");
    draft.onchange = (isRedrawn) =>
      view.signal.aborted || (isRedrawn ? this.redraw() : this.#refresh());
    this.#listen();
  }

  get adventure() {
    return this.draft.adventure;
  }

  /** A text that is not TOML has no forms. */
  get #isSource() {
    return this.#showsSource || !this.draft.review.tree;
  }

  /** @param {Path} path */
  select(path, focus = false) {
    this.selected = path;
    this.#showsSource = false;
    this.redraw();
    if (!focus) return;
    this.#showPane("form");
    this.sheet.focus(path);
  }

  /** @param {Slot} slot @param {Value | undefined} value @param {Path} [focus] */
  async put(slot, value, focus) {
    await this.draft.change(({ tree }) => slot.write(tree, value));
    if (focus) this.sheet.focus(focus);
  }

  /** @param {Slot} slot @param {Value | undefined} value */
  type(slot, value) {
    this.draft.type(pathKey(slot.path), ({ tree }) => slot.write(tree, value));
  }

  redraw() {
    const { adventure } = this;
    const form = adventure.sectionAt(this.selected);
    const [entries, step] = [adventure.entries(form), this.selected[1]];
    const nearest = typeof step === "number" ? entries.at(-1) : entries[0];
    if (this.draft.review.tree)
      this.selected = (adventure.entryAt(this.selected) ?? nearest)?.path ?? [form.key];
    sessionStorage.setItem(`selected:${this.draft.file}`, JSON.stringify(this.selected));
    this.#showsSource = this.#isSource;
    (this.#isSource ? this.source : this.sheet).redraw();
    this.#refresh();
  }

  #refresh() {
    const { draft, buttons, view } = this;
    view.root.ariaBusy = String(draft.busy > 0);
    view.root.classList.toggle("as-text", this.#isSource);
    view.setTitle(`${draft.file}${draft.isUnsaved ? " •" : ""}`);
    buttons.undo.disabled = draft.past.length === 0;
    buttons.redo.disabled = draft.future.length === 0;
    buttons.text.ariaPressed = String(this.#isSource);
    buttons.text.disabled = !draft.review.tree;
    buttons.save.textContent = draft.isUnsaved ? "Save" : "Saved";
    buttons.save.className = draft.isUnsaved ? "save primary" : "save quiet";
    this.banner.hidden = !draft.isOvertaken;
    this.tabs.dataset.found = draft.review.findings[0]?.severity ?? "";
    for (const pane of [this.sidebar, this.findings, this.map, this.sheet]) pane.refresh();
  }

  /** What no form shows is shown in the text. @param {Finding & { place?: Path }} finding */
  #goTo({ place, line, column }) {
    if (!place) return;
    const top = this.adventure.form("top")?.fields ?? [];
    const isFormless = top.some((it) => it.kind === "kept" && alike(it.key, place[0]));
    if (!line || !(this.#isSource || isFormless)) return this.select(place, true);
    if (!this.#isSource) this.#toggleSource();
    this.#showPane("form");
    this.source.goTo(line, column ?? 1);
  }

  #toggleSource() {
    this.#showsSource = !this.#showsSource;
    this.#showPane("form");
    this.redraw();
  }

  /** A narrow window shows one pane at a time. @param {string} name */
  #showPane(name) {
    const names = { list: "Contents", map: "Map", form: "Form", findings: "Findings" };
    if (this.tabs.childElementCount === 0) {
      const tab = (/** @type {string[]} */ [key, label]) =>
        button(label, () => this.#showPane(key), { class: "quiet", value: key });
      fill(this.tabs, Object.entries(names).map(tab));
    }
    for (const tab of this.tabs.querySelectorAll("button"))
      tab.ariaCurrent = tab.value === name ? "true" : null;
    this.view.root.dataset.pane = name;
    // The findings take their height from the map's, which must be known before it scrolls.
    this.findings.refresh();
    this.map.refresh();
  }

  #save() {
    return this.draft.save().catch(noteOvertaken(this.draft, 409));
  }

  #banner() {
    const { draft } = this;
    const saveCopy = async () => {
      if (!(await askCopy(draft))) return;
      toast("Your version is in the new file.");
      await reread(draft, true);
    };
    return h(
      "div",
      { class: "banner row", role: "alert" },
      h(
        "p",
        {},
        "This file has changed on disk since you opened it, so your work cannot be saved over it.",
      ),
      button("Save mine as a new file", saveCopy),
      button("Drop mine, and load it", () => draft.refresh(true)),
    );
  }

  #listen() {
    const [{ draft }, { signal }] = [this, this.view];
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
        return;
      const undo = () => (event.shiftKey ? draft.redo() : draft.undo());
      const deed = { z: undo, y: () => draft.redo(), s: () => this.#save() }[
        event.key.toLowerCase()
      ];
      if (!deed) return;
      event.preventDefault();
      deed();
    };
    addEventListener("keydown", onkeydown, { signal });
    addEventListener("focus", () => reread(draft, false), { signal });
    const onleave = (/** @type {Event} */ event) =>
      (draft.busy > 0 || !draft.isKept) && event.preventDefault();
    addEventListener("beforeunload", onleave, { signal });
  }
}

// The editor: opens a file, and keeps its panes in step with the draft.

import { Failure } from "../shell/api.js";
import { button, fill, h, signButton } from "../shell/dom.js";
import { banners } from "./banners.js";
import { findingsPane } from "./findings.js";
import { MapPane } from "./map.js";
import { draftOf, reread } from "./opening.js";
import { Sheet } from "./sheet.js";
import { sidebar } from "./sidebar.js";
import { sourcePane } from "./source.js";
import { alike, isSame, pathKey } from "./tree.js";
import { askTrial } from "./trial.js";

/** @import { View } from "../shell/view.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Editor, Finding, Path, Slot, Value } from "./types.js" */

/** The milliseconds between tries to reach a stopped server. */
const RETRY = 2000;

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
    this.banners = banners(draft);
    this.tabs = h("nav.panes", { "aria-label": "Panes" });
    const repeats = { class: "quiet", "data-repeats": true };
    const asText = { class: "quiet", title: "The file as it is written" };
    this.buttons = {
      undo: signButton("↶", "Undo", () => draft.undo(), { ...repeats, title: "Undo (Ctrl+Z)" }),
      redo: signButton("↷", "Redo", () => draft.redo(), { ...repeats, title: "Redo (Ctrl+Y)" }),
      text: button("Text", () => this.#toggleSource(), asText),
      play: button("Play", () => askTrial(this), { hidden: draft.adventure.isLibrary }),
      save: button("Save", () => this.#save(), { title: "Ctrl+S" }),
    };
    view.setTools(Object.values(this.buttons));
    this.panes = [this.banners, this.sidebar, this.map, this.findings, this.sheet, this.source];
    fill(view.root, ...this.panes.map((it) => it.element), this.tabs);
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
    return this.#showsSource || !this.draft.hasForms;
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
    const isRemovedItem = value === undefined && typeof slot.path.at(-1) === "number";
    await this.draft.put(
      pathKey(slot.path),
      ({ tree }) => (isSame(slot.read(tree), value) ? [] : slot.write(tree, value)),
      isRemovedItem,
    );
    if (focus) this.sheet.focus(focus);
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
    buttons.text.disabled = !draft.hasForms;
    buttons.save.textContent = draft.isUnsaved ? "Save" : "Saved";
    buttons.save.className = draft.isUnsaved ? "save primary" : "save quiet";
    this.tabs.dataset.found = draft.review.findings[0]?.severity ?? "";
    // The map takes the height that the findings leave, which must be known before it scrolls.
    this.findings.refresh();
    for (const pane of this.panes) pane.refresh();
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

  async #save() {
    try {
      await this.draft.save();
    } catch (error) {
      if (!(error instanceof Failure && error.status === 409)) throw error;
      await reread(this.draft, false);
    }
  }

  /** Until the form is redrawn, a button still stands for what it has already acted on. */
  #dropSecondPresses() {
    /** @type {Element | null} */
    let pressed = null;
    const onclick = (/** @type {Event} */ event) => {
      const now = /** @type {Element} */ (event.target).closest("button:not([data-repeats])");
      if (now && now === pressed && this.draft.busy > 0) event.stopPropagation();
      pressed = now;
    };
    this.view.root.addEventListener("click", onclick, { capture: true });
  }

  #listen() {
    const [{ draft }, { signal }] = [this, this.view];
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
        return;
      const undo = () => (event.shiftKey ? draft.redo() : draft.undo());
      const deeds = { z: undo, y: () => draft.redo(), s: () => this.#save() };
      const deed = new Map(Object.entries(deeds)).get(event.key.toLowerCase());
      if (!deed) return;
      event.preventDefault();
      deed();
    };
    addEventListener("keydown", onkeydown, { signal });
    addEventListener("focus", () => reread(draft, false), { signal });
    const onstorage = () => {
      // Another tab may have taken over the record that held this one's work.
      if (draft.busy === 0) draft.keep();
      this.banners.refresh();
    };
    addEventListener("storage", onstorage, { signal });
    const retry = () => draft.unsent && draft.busy === 0 && draft.settled().catch(() => {});
    const timer = setInterval(retry, RETRY);
    signal.addEventListener("abort", () => clearInterval(timer));
    this.#dropSecondPresses();
  }
}

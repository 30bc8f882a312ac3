// The latest changes, by the field that each was made in.
//
// A field's new value takes the place of its earlier ones, and is set in the text as it was before
// them. So whatever the field passes through, such as a blank, leaves no trace, and putting the old
// value back gives the old bytes.

import { isSame, isWithin } from "./tree.js";

/** @import { Edit, Path, Table, Version } from "./types.js" */
/**
 * @typedef {object} Step
 * @property {string} field It is empty if nothing can take the step's place.
 * @property {Edit[]} edits
 * @property {Version} before The draft when the step began.
 */

/** How many edits are remembered. The server makes them all again on a return to a field. */
const MAX_EDITS = 200;

/** @param {Step[]} steps */
const editsOf = (steps) => steps.flatMap((it) => it.edits);

export class Journal {
  /** What the first step was made on. @type {Version | undefined} */
  #first;
  /** @type {Step[]} */
  #steps = [];
  /** The step that is being made. Its base has the text before it, and the adventure without it.
   * @type {{ step: Step, base: Version } | undefined} */
  #open;

  clear() {
    [this.#first, this.#open, this.#steps] = [undefined, undefined, []];
  }

  /** Starts a step, or goes back to the field's last one unless a later step builds on it.
   * @param {string} field @param {Version} now
   * @param {(text: string, edits: Edit[]) => Promise<Version | undefined>} replay */
  async open(field, now, replay) {
    if (field && this.#open?.step.field === field) return this.#open.base.adventure;
    const step = this.#steps.findLast((it) => field && it.field === field);
    const base = step && (await this.#without(step, replay));
    if (step && base) this.#open = { step, base };
    else {
      if (editsOf(this.#steps).length > MAX_EDITS) this.clear();
      this.#first ??= now;
      this.#open = { step: { field, edits: [], before: now }, base: now };
      this.#steps.push(this.#open.step);
    }
    return this.#open.base.adventure;
  }

  /** The text and edits that give the draft, if the open step has these edits. @param {Edit[]} own */
  with(own) {
    const { step, base } = this.#opened;
    if (overlap(own, this.#after(step))) {
      // They were made for an adventure that has the later steps, so they must follow those.
      this.#opened.base = { ...base, edits: [...base.edits, ...this.#after(step)] };
      this.#steps = [...this.#steps.filter((it) => it !== step), step];
    }
    return { text: base.text, edits: [...this.#opened.base.edits, ...own, ...this.#after(step)] };
  }

  /** Gives the open step its edits. @param {Edit[]} edits @param {boolean} isFinal */
  note(edits, isFinal) {
    Object.assign(this.#opened.step, { edits }, isFinal && { field: "" });
  }

  /** An earlier version with the same values, if the open step could not take the place of its
   * field's last. That is so when two fields share a value that is written in a short form.
   * @param {Table} tree */
  returnedTo(tree) {
    const { step } = this.#opened;
    if (!step.field || this.#steps.find((it) => it.field === step.field) === step) return undefined;
    return this.#steps.find((it) => isSame(it.before.adventure.tree, tree))?.before;
  }

  get #opened() {
    return /** @type {{ step: Step, base: Version }} */ (this.#open);
  }

  /** @param {Step} step */
  #after(step) {
    return editsOf(this.#steps.slice(this.#steps.indexOf(step) + 1));
  }

  /** @param {Step} step @param {Parameters<Journal["open"]>[2]} replay */
  async #without(step, replay) {
    if (!this.#first || overlap(step.edits, this.#after(step))) return undefined;
    const earlier = editsOf(this.#steps.slice(0, this.#steps.indexOf(step)));
    const before = await replay(this.#first.text, [...this.#first.edits, ...earlier]);
    const rest = before && (await replay(before.text, this.#after(step)));
    return before && rest && { ...before, adventure: rest.adventure };
  }
}

/** What an edit may change the meaning of: its own path, or all of a list or a table whose places
 * or names it changes. @param {Edit} edit @returns {Path} */
function reach(edit) {
  if ("set" in edit) return edit.set.path;
  const { path } = Object.values(edit)[0];
  return "remove" in edit && typeof path.at(-1) === "string" ? path : path.slice(0, -1);
}

/** @param {Edit[]} some @param {Edit[]} others */
function overlap(some, others) {
  const paths = others.map(reach);
  return some.map(reach).some((a) => paths.some((b) => isWithin(a, b) || isWithin(b, a)));
}

// The text that is being edited, with its history. Changes go to the server one at a time, and
// what is not yet saved is kept in the browser's storage.

import { Failure, post } from "../shell/api.js";
import { Adventure } from "./adventure.js";
import { Libraries } from "./libraries.js";

/** @import { Edit, Game, Opened, Review } from "./types.js" */
/** @typedef {(adventure: Adventure) => Edit[] | string} Change Edits, or else a whole new text. */

const MAX_UNDO = 200;
/** The milliseconds within which typing in one field is one step to undo. */
const PAUSE = 2000;

export class Draft {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {Review} */
  review = { text: "", tree: null, plan: [], readable: false, findings: [] };
  /** Whether the file has changed on disk under unsaved work. */
  isOvertaken = false;
  /** How many jobs have yet to end. */
  busy = 0;
  /** Told of each change. With `redraw`, it was more than typing.
   * @type {(redraw: boolean) => void} */
  onchange = () => {};

  #queue = Promise.resolve();
  #redraw = false;
  /** @type {{ field: string, change: Change } | undefined} */
  #waiting;
  #typed = { field: "", time: 0 };
  /** Typing that the server has yet to take, by field. @type {Map<string, Change>} */
  #owed = new Map();
  /** What this draft last found in the storage or put there. Anything else is another tab's.
   * @type {string | null} */
  #stored = null;

  /** @param {string} file @param {Game} game @param {Opened} opened */
  constructor(file, game, opened) {
    this.file = file;
    this.game = game;
    /** The file as it was last read or saved. */
    this.opened = opened;
    this.libraries = new Libraries(game, file);
    this.adventure = new Adventure(game, opened.purpose, this.review, []);
  }

  get text() {
    return this.review.text;
  }

  get isUnsaved() {
    return this.text !== this.opened.text || this.isOvertaken || this.#owed.size > 0;
  }

  /** Whether a reload would find the unsaved work again. */
  get isKept() {
    return (
      !this.isUnsaved || (this.#owed.size === 0 && localStorage.getItem(this.#key) === this.#work)
    );
  }

  get #work() {
    return JSON.stringify({ text: this.text, stamp: this.opened.stamp });
  }

  get #key() {
    return `draft:${this.opened.folder}:${this.file}`;
  }

  /** Reads it for the first time, with any work that was left unsaved. */
  async begin() {
    this.#stored = localStorage.getItem(this.#key);
    const { text, stamp } = JSON.parse(this.#stored ?? "null") ?? this.opened;
    if (text !== this.opened.text) {
      this.past = [this.opened.text];
      this.isOvertaken = stamp !== this.opened.stamp;
      this.opened = { ...this.opened, stamp };
    }
    await this.#revise(text, []);
  }

  /** @param {Change} change */
  change(change) {
    return this.#afterTyping(() => this.#make(change, ""), true);
  }

  /** The same, for typing. It takes the place of any in that field that has not yet been sent.
   * @param {string} field @param {Change} change */
  async type(field, change) {
    if (this.#waiting?.field === field) {
      this.#waiting.change = change;
      return;
    }
    const waiting = { field, change };
    const done = this.#enqueue(() => {
      if (this.#waiting === waiting) this.#waiting = undefined;
      this.#owed.set(field, waiting.change);
      return this.#sendTyping();
    }, false);
    this.#waiting = waiting;
    await done;
  }

  undo() {
    return this.#afterTyping(() => this.#travel(this.past, this.future), true);
  }

  redo() {
    return this.#afterTyping(() => this.#travel(this.future, this.past), true);
  }

  /** Waits for the changes that are under way. */
  settled() {
    return this.#queue;
  }

  save() {
    return this.#afterTyping(async () => {
      const { file, text } = this;
      const { stamp } = await post("editor/save", { file, text, stamp: this.opened.stamp });
      this.opened = { ...this.opened, text, stamp };
      this.isOvertaken = false;
    }, false);
  }

  /** Takes up what is on disk. Unsaved work stays, unless it is to be dropped.
   * @param {boolean} dropWork */
  refresh(dropWork) {
    return this.#afterTyping(async () => {
      /** @type {Opened} */
      const now = await post("editor/open", { file: this.file });
      const isSame = now.stamp === this.opened.stamp;
      const keepsWork = this.isUnsaved && !dropWork && now.text !== this.text;
      this.isOvertaken = keepsWork && !isSame;
      if (!this.isOvertaken) this.opened = now;
      const text = keepsWork ? this.text : now.text;
      this.#redraw ||= text !== this.text;
      // Its script and its libraries may have changed too.
      this.libraries.forget();
      await this.#make(() => text, "");
    }, false);
  }

  /** @param {() => Promise<void>} job @param {boolean} redraw */
  #afterTyping(job, redraw) {
    return this.#enqueue(async () => {
      await this.#sendTyping();
      await job();
    }, redraw);
  }

  /** What a stopped server does not take is sent again, or a later save would lack it. */
  async #sendTyping() {
    for (const [field, change] of this.#owed) {
      await this.#make(change, field).catch((error) => {
        if (!(error instanceof Failure && error.status === 0)) this.#owed.delete(field);
        throw error;
      });
      this.#owed.delete(field);
    }
  }

  /** @param {() => Promise<void>} job @param {boolean} redraw */
  #enqueue(job, redraw) {
    this.#waiting = undefined;
    this.#redraw ||= redraw;
    this.busy += 1;
    if (this.busy === 1) this.onchange(false);
    const done = this.#queue.then(job).finally(() => {
      this.busy -= 1;
      this.#keep();
      // A form that was redrawn any sooner would lose what is still on its way.
      const isDue = this.#redraw && this.busy === 0 && this.#owed.size === 0;
      if (isDue) this.#redraw = false;
      this.onchange(isDue);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Change} change @param {string} field */
  async #make(change, field) {
    const [before, made] = [this.text, change(this.adventure)];
    await (typeof made === "string" ? this.#revise(made, []) : this.#revise(before, made));
    if (this.text === before) return;
    const goesOn = field && field === this.#typed.field && Date.now() - this.#typed.time < PAUSE;
    if (!goesOn) this.past = [...this.past.slice(1 - MAX_UNDO), before];
    this.future = [];
    this.#typed = { field, time: Date.now() };
  }

  /** @param {string[]} from @param {string[]} to */
  async #travel(from, to) {
    const [before, text] = [this.text, from.at(-1)];
    if (text === undefined) return;
    await this.#revise(text, []);
    from.pop();
    to.push(before);
    this.#typed.field = "";
  }

  /** @param {string} text @param {Edit[]} edits */
  async #revise(text, edits) {
    const { game, purpose } = this.opened;
    /** @type {Review} */
    const review = await post("editor/revise", { game, purpose, file: this.file, text, edits });
    const libraries = await this.libraries.namedBy(review.tree ?? {});
    this.review = review;
    this.adventure = new Adventure(this.game, purpose, review, libraries);
  }

  #keep() {
    if (![null, this.#stored].includes(localStorage.getItem(this.#key))) return;
    try {
      if (this.isUnsaved) localStorage.setItem(this.#key, this.#work);
      else localStorage.removeItem(this.#key);
      this.#stored = localStorage.getItem(this.#key);
    } catch {
      // The storage is full. `isKept` tells, so the page asks before it is left.
    }
  }
}

// The text that is being edited, with its history. Changes go to the server one at a time, and
// what is not yet saved is kept in the browser's storage.

import { Failure, post } from "../shell/api.js";
import { toast } from "../shell/toast.js";
import { Adventure } from "./adventure.js";
import { Journal } from "./journal.js";
import { Libraries } from "./libraries.js";
import { Keeper } from "./storage.js";
import { edited } from "./tree.js";

/** @import { Work } from "./storage.js" */
/** @import { Edit, Game, Opened, Review, Version } from "./types.js" */
/** @typedef {(adventure: Adventure) => Edit[] | Promise<Edit[]> | string} Change Edits, or else a whole new text. */
/** @typedef {{ text: string, stamp: string }} Moment A text, and the file that it began from. */

const MAX_UNDO = 200;
/** The milliseconds within which typing in one field is one step to undo. */
const PAUSE = 2000;

/** Whether the server is stopped, or has yet to let this browser in again. @param {unknown} error */
const isOutage = (error) => error instanceof Failure && [0, 401].includes(error.status);

/** Whether the file is no longer there, or no longer one that can be edited. @param {unknown} error */
export const isAbsence = (error) => error instanceof Failure && [400, 404].includes(error.status);

export class Draft {
  /** @type {Moment[]} */
  past = [];
  /** @type {Moment[]} */
  future = [];
  /** @type {Review} */
  review = { text: "", tree: null, subject: null, plan: [], readable: false, findings: [] };
  /** Changes that a stopped server has not taken. @type {Version | undefined} */
  unsent;
  /** Whether the file has been moved, deleted or replaced by one that cannot be edited. */
  isGone = false;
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
  #journal = new Journal();
  /** That of the file which the text began from. */
  #stamp;

  /** @param {string} file @param {Game} game @param {Opened} opened */
  constructor(file, game, opened) {
    this.file = file;
    this.game = game;
    this.purpose = opened.purpose;
    /** The file as it was last read or saved. */
    this.opened = opened;
    this.#stamp = opened.stamp;
    this.keeper = new Keeper(opened.folder, file);
    this.libraries = new Libraries(game, file);
    this.adventure = new Adventure(game, opened.purpose, this.review, []);
  }

  get text() {
    return this.unsent?.text ?? this.review.text;
  }

  /** Whether the text began from something other than what is on disk. */
  get isOvertaken() {
    return this.isGone || this.#stamp !== this.opened.stamp;
  }

  /** Whether it holds anything that no file has had. */
  get hasWork() {
    return this.text !== this.opened.text || !!this.unsent;
  }

  get isUnsaved() {
    return this.hasWork || this.isOvertaken;
  }

  /** Whether a reload would find the unsaved work again. */
  get isKept() {
    return !this.hasWork || this.keeper.holds(this.#work);
  }

  /** Whether the forms show the text. They cannot if it is not TOML, or the server has not read it. */
  get hasForms() {
    return !!this.review.tree && !this.unsent?.isUnread;
  }

  /** @returns {Work} */
  get #work() {
    const { text, game, purpose } = this;
    return { text, stamp: this.#stamp, edits: this.unsent?.edits, game: game.game, purpose };
  }

  /** Reads it for the first time. @param {Work} [work] What was left unsaved. */
  async begin(work) {
    const { text, stamp } = this.opened;
    await this.#reviseLeniently(work?.text ?? text, work?.edits ?? []);
    if (work && this.hasWork) {
      this.#stamp = work.stamp;
      this.past = this.isGone ? [] : [{ text, stamp }];
    }
    this.keep();
  }

  /** A change that the server must take now, or not at all. @param {Change} change */
  change(change) {
    return this.#whenSent(() => this.#make(change, ""), true);
  }

  /** Gives a field a value, in place of the one that it was last given.
   * @param {string} field @param {Change} change
   * @param {boolean} isFinal Whether the field is gone after this, and another may take its path. */
  put(field, change, isFinal = false) {
    return this.#enqueue(async () => {
      this.#typed.field = "";
      await this.#make(change, field, isFinal);
      this.#typed.field = "";
    }, true);
  }

  /** Gives a field a value that is being typed, and leaves the form as it is drawn.
   * @param {string} field @param {Change} change */
  async type(field, change) {
    if (this.#waiting?.field === field) {
      this.#waiting.change = change;
      return;
    }
    const waiting = { field, change };
    const done = this.#enqueue(() => {
      if (this.#waiting === waiting) this.#waiting = undefined;
      return this.#make(waiting.change, field);
    }, false);
    this.#waiting = waiting;
    await done;
  }

  undo() {
    return this.#whenSent(() => this.#travel(this.past, this.future), true);
  }

  redo() {
    return this.#whenSent(() => this.#travel(this.future, this.past), true);
  }

  /** Waits until the server has taken every change. */
  settled() {
    return this.#whenSent(async () => {}, false);
  }

  save() {
    return this.#whenSent(async () => {
      const [{ file, text }, old] = [this, this.#stamp];
      const { stamp, notice } = await post("editor/save", { file, text, stamp: old });
      this.opened = { ...this.opened, text, stamp, notice };
      [this.#stamp, this.isGone] = [stamp, false];
      for (const moment of [...this.past, ...this.future]) {
        if (moment.stamp === old) moment.stamp = stamp;
      }
    }, false);
  }

  /** Takes up what is on disk, and tells whether that is another text. Unsaved work stays, unless it
   * is to be dropped.
   * @param {boolean} dropWork */
  async refresh(dropWork) {
    let isTakenUp = false;
    await this.#whenSent(async () => {
      /** @type {Opened | undefined} */
      const now = await post("editor/open", { file: this.file }).catch((error) => {
        if (!isAbsence(error)) throw error;
      });
      const [mine, stamp] = [this.text, this.#stamp];
      const keepsWork = (this.hasWork || stamp !== this.opened.stamp) && !dropWork;
      const opened = now ?? this.opened;
      // Its script and its libraries may have changed too.
      this.libraries.forget();
      await this.#revise(keepsWork ? mine : opened.text, []);
      [this.opened, this.isGone] = [opened, !now];
      if (this.text === opened.text) this.#stamp = opened.stamp;
      if (this.#stamp === stamp && this.text === mine) return;
      // To undo past this point would be to undo someone else's work.
      [this.past, this.future] = [dropWork ? [{ text: mine, stamp }] : [], []];
      this.#journal.clear();
      isTakenUp = this.text !== mine;
      this.#redraw ||= isTakenUp;
    }, false);
    return isTakenUp;
  }

  /** Puts the unsaved work in the browser's storage. */
  keep() {
    this.keeper.keep(this.hasWork ? this.#work : undefined);
  }

  /** @param {() => Promise<void>} job @param {boolean} redraw */
  #whenSent(job, redraw) {
    return this.#enqueue(async () => {
      if (this.unsent) await this.#reviseLeniently(this.unsent.text, this.unsent.edits);
      await job();
    }, redraw);
  }

  /** @param {() => Promise<void>} job @param {boolean} redraw */
  #enqueue(job, redraw) {
    this.#waiting = undefined;
    this.#redraw ||= redraw;
    this.busy += 1;
    if (this.busy === 1) this.onchange(false);
    const done = this.#queue.then(job).finally(() => {
      this.busy -= 1;
      this.keep();
      // A form that was redrawn any sooner would lose what is still on its way.
      const isDue = this.#redraw && this.busy === 0;
      if (isDue) this.#redraw = false;
      this.onchange(isDue);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Change} change @param {string} field */
  async #make(change, field, isFinal = false) {
    const [now, wasUnsent] = [{ text: this.text, stamp: this.#stamp }, !!this.unsent];
    const version = this.unsent ?? { text: now.text, edits: [], adventure: this.adventure };
    const base = await this.#journal.open(field, version, (...all) => this.#replay(...all));
    const { tree, libraries } = base;
    const made = await change(base);
    const isText = typeof made === "string";
    const { text, edits } = isText ? { text: made, edits: [] } : this.#journal.with(made);
    const outage = await this.#revise(text, edits).catch((error) => {
      if (!field || !isOutage(error)) throw error;
      const review = { ...this.review, tree: isText ? tree : made.reduce(edited, tree) };
      this.adventure = new Adventure(this.game, this.purpose, review, libraries);
      this.unsent = { text, edits, adventure: this.adventure, isUnread: isText };
      return error;
    });
    if (isText) this.#journal.clear();
    else this.#journal.note(made, isFinal);
    const old = !isText && !outage && this.#journal.returnedTo(this.adventure.tree);
    if (old) {
      // As a step of the journal, a whole text could not be replayed.
      this.#journal.clear();
      await this.#revise(old.text, old.edits);
    }
    if (!wasUnsent && (outage || this.text !== now.text)) this.#remember(now, field);
    if (outage) throw outage;
  }

  /** Makes a step to undo, unless typing has only gone on. @param {Moment} moment @param {string} field */
  #remember(moment, field) {
    const goesOn = field && field === this.#typed.field && Date.now() - this.#typed.time < PAUSE;
    if (!goesOn) this.past = [...this.past.slice(1 - MAX_UNDO), moment];
    this.future = [];
    this.#typed = { field, time: Date.now() };
  }

  /** The version that edits would give, if the server makes them.
   * @param {string} text @param {Edit[]} edits */
  async #replay(text, edits) {
    const found = await this.#ask(text, edits).catch(() => {});
    return found ? { text: found.review.text, edits: [], adventure: found.adventure } : undefined;
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  async #travel(from, to) {
    const [now, moment] = [{ text: this.text, stamp: this.#stamp }, from.at(-1)];
    if (!moment) return;
    await this.#revise(moment.text, []);
    this.#stamp = moment.stamp;
    from.pop();
    to.push(now);
    this.#typed.field = "";
    this.#journal.clear();
  }

  /** One edit that the server refuses does not cost the others. @param {string} text @param {Edit[]} edits */
  async #reviseLeniently(text, edits) {
    /** @param {unknown} error */
    const refusal = (error) => {
      if (!(error instanceof Failure && error.status === 400 && edits.length > 0)) throw error;
    };
    let found = await this.#ask(text, edits).catch(refusal);
    if (!found) {
      found = await this.#ask(text, []);
      let refused = 0;
      for (const edit of edits) {
        /** @type {typeof found | void} */
        const next = await this.#ask(found.review.text, [edit]).catch(refusal);
        if (next) found = next;
        else refused += 1;
      }
      if (refused > 0) toast(`${refused} of your last changes could not be made.`, "trouble");
      this.#journal.clear();
      this.#redraw = true;
    }
    [this.review, this.adventure, this.unsent] = [found.review, found.adventure, undefined];
  }

  /** @param {string} text @param {Edit[]} edits */
  async #revise(text, edits) {
    const { review, adventure } = await this.#ask(text, edits);
    [this.review, this.adventure, this.unsent] = [review, adventure, undefined];
  }

  /** @param {string} text @param {Edit[]} edits */
  async #ask(text, edits) {
    const { game, purpose, file } = this;
    /** @type {Review} */
    const review = await post("editor/revise", { game: game.game, purpose, file, text, edits });
    const libraries = await this.libraries.namedBy(review.tree ?? {});
    return { review, adventure: new Adventure(game, purpose, review, libraries) };
  }
}

// An open game, as the page knows it. The server holds the truth.

import { post } from "../shell/api.js";

/** @import { Guide, Passage, Picture } from "./picture.js" */
/** @import { Aside, Wish } from "./wishes.js" */

const MAX_PASSAGES = 2000;

export class Table {
  /** @param {string} id */
  static async join(id) {
    const path = `games/${encodeURIComponent(id)}`;
    return new Table(id, path, await post(`${path}/picture`, {}));
  }

  /** @param {string} id @param {string} path @param {Picture & { guide: Guide }} picture */
  constructor(id, path, picture) {
    this.id = id;
    this.path = path;
    /** @type {Picture} */
    this.picture = picture;
    this.guide = picture.guide;
    /** @type {Passage[]} */
    this.log = picture.log;
    /** @type {(() => void)[]} What to do after each new picture. */
    this.painters = [];
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.waiting = 0;
  }

  get scene() {
    return this.picture.scene;
  }

  /** Whether the page may act in it. */
  get isPlayed() {
    return !this.picture.reel;
  }

  /** Calls `paint` now, and after each new picture. @param {() => void} paint */
  draws(paint) {
    this.painters.push(paint);
    paint();
  }

  /** Wishes are granted in the order in which they are made. @param {Wish} wish */
  wish(wish) {
    this.waiting += 1;
    document.body.ariaBusy = "true";
    const granted = this.queue
      .then(() => this.#send(wish))
      .finally(() => {
        this.waiting -= 1;
        if (this.waiting === 0) document.body.ariaBusy = null;
      });
    this.queue = granted.catch(() => {});
    return granted;
  }

  /** @param {string} action */
  act(action) {
    return this.wish({ act: action });
  }

  /** @param {Wish} wish @returns {Promise<Aside>} */
  async #send(wish) {
    const since = (this.log.at(-1)?.number ?? -1) + 1;
    /** @type {Picture} */
    const picture = await post(`${this.path}/picture`, {
      wish,
      since,
      edition: this.picture.edition,
    });
    this.picture = picture;
    this.guide = picture.guide ?? this.guide;
    this.log = picture.reel ? picture.log : [...this.log, ...picture.log].slice(-MAX_PASSAGES);
    for (const paint of this.painters) paint();
    return picture.aside ?? {};
  }
}

// An open game, as the page knows it. The server holds the truth.

import { Failure, post } from "../shell/api.js";

/** @import { Guide, Passage, Picture } from "./picture.js" */
/** @import { Aside, Wish } from "./wishes.js" */

const MAX_PASSAGES = 2000;
const STALE = "That was not done: the game had moved on in another tab. This one has caught up.";

/** Whether a wish changes the game or saves it. @param {Wish | null} wish */
function isOnState(wish) {
  return typeof wish === "object" && wish !== null && !("page" in wish || "seek" in wish);
}

/**
 * Gives an order to a game. One that is no longer open, as after a restart of the server, is taken
 * up from its autosave.
 * @param {string} path @param {object} order @param {boolean} [reopens]
 */
function pictureOf(path, order, reopens = true) {
  return post(`${path}/picture`, order).catch(async (error) => {
    if (!(reopens && error instanceof Failure && error.status === 404)) throw error;
    await post(`${path}/reopen`, {});
    return post(`${path}/picture`, order);
  });
}

export class Table {
  /** @param {string} id */
  static async join(id) {
    const path = `games/${encodeURIComponent(id)}`;
    return new Table(id, path, await pictureOf(path, {}));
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
    /** How often the game was found to have moved on without this tab. */
    this.surprises = 0;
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

  /**
   * Wishes are granted in the order in which they are made, each only on the state that was on
   * screen at the time. If another tab has moved the game on, it is drawn anew and the wish fails.
   * @param {Wish | null} wish With none, it only catches up.
   */
  wish(wish) {
    const [seen, surprises] = [this.picture.revision, this.surprises];
    const isTyped = typeof wish === "object" && wish !== null && "line" in wish;
    /** @returns {Promise<Aside> | Aside} */
    const send = () => {
      if (this.picture.revision === seen || !isOnState(wish)) return this.#send(wish);
      // A line may be typed ahead of this tab's own last answer. Anything else is a repeated click.
      return isTyped && this.surprises === surprises ? this.#send(wish) : {};
    };
    this.waiting += 1;
    document.body.ariaBusy = "true";
    const granted = this.queue.then(send).finally(() => {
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

  /** @param {Wish | null} wish @returns {Promise<Aside>} */
  async #send(wish) {
    const since = (this.log.at(-1)?.number ?? -1) + 1;
    const { edition, revision: seen } = this.picture;
    /** @type {Picture} */
    const picture = await pictureOf(this.path, { wish, since, edition, seen }, wish !== null);
    const isSurprise = picture.aside?.stale || (!isOnState(wish) && picture.revision !== seen);
    if (isSurprise) this.surprises += 1;
    if (wish === null && !isSurprise) return {};
    this.picture = picture;
    this.guide = picture.guide ?? this.guide;
    this.log = picture.reel ? picture.log : [...this.log, ...picture.log].slice(-MAX_PASSAGES);
    for (const paint of this.painters) paint();
    if (picture.aside?.stale) throw new Failure(STALE, 409);
    return picture.aside ?? {};
  }
}

// An open game, as the page knows it. The server holds the truth.

import { Failure, getFile, post } from "../shell/api.js";

/** @import { GameState, Guide, Input, Passage, Reply } from "../server.js" */

const MAX_PASSAGES = 2000;
const STALE = "That was not done: the game had moved on in another tab. This one has caught up.";

/** Whether an input changes the game or saves it. @param {Input | null} input */
function isOnState(input) {
  return typeof input === "object" && input !== null && !("page" in input || "seek" in input);
}

/**
 * Makes a request of a game. One that is no longer open, as after a restart of the server, is taken
 * up from its autosave.
 * @template T
 * @param {string} path @param {() => Promise<T>} request
 */
export function reopening(path, request) {
  return request().catch(async (error) => {
    if (!(error instanceof Failure && error.status === 404)) throw error;
    await post(`${path}/reopen`, {});
    return request();
  });
}

export class OpenGame {
  /** @param {string} id */
  static async join(id) {
    const path = `games/${encodeURIComponent(id)}`;
    return new OpenGame(id, path, await reopening(path, () => post(`${path}/state`, {})));
  }

  /** @param {string} id @param {string} path @param {GameState & { guide: Guide }} state */
  constructor(id, path, state) {
    this.id = id;
    this.path = path;
    /** @type {GameState} */
    this.state = state;
    this.guide = state.guide;
    /** @type {Passage[]} */
    this.log = state.log;
    /** @type {(() => void)[]} What to do after each new state. */
    this.listeners = [];
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.waiting = 0;
    /** How often the game was found to have moved on without this tab. */
    this.conflicts = 0;
  }

  get scene() {
    return this.state.scene;
  }

  /** Whether the page may act in it. */
  get isPlayed() {
    return !this.state.viewer;
  }

  /** Calls `listener` now, and after each new state. @param {() => void} listener */
  onChange(listener) {
    this.listeners.push(listener);
    listener();
  }

  /**
   * Inputs are applied in the order in which they are given, each only on the state that was on
   * screen at the time. If another tab has moved the game on, it is drawn anew and the input fails.
   * @param {Input | null} input With none, it only catches up.
   */
  send(input) {
    const [seen, conflicts] = [this.state.revision, this.conflicts];
    const isTyped = typeof input === "object" && input !== null && "line" in input;
    /** @returns {Promise<Reply> | Reply} */
    const send = () => {
      if (this.state.revision === seen || !isOnState(input)) return this.#post(input);
      // A line may be typed ahead of this tab's own last answer. Anything else is a repeated click.
      return isTyped && this.conflicts === conflicts ? this.#post(input) : {};
    };
    return this.whileBusy(send);
  }

  /**
   * Does some work after all that was given before it, and marks the page as busy until then.
   * @template T
   * @param {() => Promise<T> | T} work
   */
  whileBusy(work) {
    this.waiting += 1;
    document.body.ariaBusy = "true";
    const applied = this.queue.then(work).finally(() => {
      this.waiting -= 1;
      if (this.waiting === 0) document.body.ariaBusy = null;
    });
    this.queue = applied.catch(() => {});
    return applied;
  }

  /** Its save or its replay. A watched game's save is of the step in this tab. @param {string} kind */
  async file(kind) {
    await this.queue;
    if (this.state.viewer) await this.send({ seek: this.state.viewer.position });
    return reopening(this.path, () => getFile(`${this.path}/${kind}`));
  }

  /** @param {string} action */
  act(action) {
    return this.send({ act: action });
  }

  /** @param {Input | null} input @returns {Promise<Reply>} */
  async #post(input) {
    const since = (this.log.at(-1)?.number ?? -1) + 1;
    const { edition, revision: seen, controls } = this.state;
    const body = { input, since, edition, seen, progress: controls?.progress };
    const request = () => post(`${this.path}/state`, body);
    /** @type {GameState} */
    const state = await (input === null ? request() : reopening(this.path, request));
    const isConflict = state.reply.stale || (!isOnState(input) && state.revision !== seen);
    if (isConflict) this.conflicts += 1;
    if (input === null && !isConflict) return {};
    this.state = state;
    this.guide = state.guide ?? this.guide;
    this.log = state.viewer ? state.log : [...this.log, ...state.log].slice(-MAX_PASSAGES);
    for (const listener of this.listeners) listener();
    if (state.reply.stale) throw new Failure(STALE, 409);
    return state.reply;
  }
}

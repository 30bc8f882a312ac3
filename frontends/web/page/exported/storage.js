// Keeps an exported game's files in the browser's IndexedDB.
//
// Each request runs within one transaction, and the browser lets only one tab at a time have that.
// So tabs take turns, each sees all that the others wrote, and what is on screen has been stored.

import { h } from "../shell/dom.js";

/** @typedef {[bytes: Uint8Array | undefined, written: number]} Stored A removed file has no bytes. */
/** @typedef {Map<string, Stored>} Files */

const STORE = "files";
/** The key of a map from each file's path to a number that changes when the file does. */
const STAMPS = "/stamps";
const ADVICE = "The game goes on until this page is closed. To keep it, download a save.";
const FULL = `This browser's storage is full, so not everything is saved. ${ADVICE}`;
const FORBIDDEN = `This browser does not let the page store anything. ${ADVICE}`;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const warning = h("p.storage-warning", { role: "alert" });

/** Tells the player that nothing is stored, until something is. @param {unknown} error */
function warn(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  warning.textContent = isFull ? FULL : FORBIDDEN;
  if (!warning.isConnected) document.querySelector(".bar")?.after(warning);
}

/**
 * What to store, from the most to the least: everything, all but the folder's files, which may be
 * large, and only the removals, which make room.
 * @type {((path: string, file: Stored) => boolean)[]}
 */
const SHARES = [
  () => true,
  (path, [bytes]) => !bytes || !path.startsWith("folder/"),
  (_, [bytes]) => !bytes,
];

export class BrowserStorage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The stamps, as this tab last saw them. @type {Map<string, number>} */
  #stamps = new Map();
  /** What other tabs have changed, and no work has been given yet. @type {Files} */
  #news = new Map();
  /** What could not be stored. It is tried again with the next change. @type {Files} */
  #unsaved = new Map();
  /** Whether another tab has written a file that this one had and could not store. */
  hasDiverged = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * Gives `work` the files that have changed since the last turn, and stores those that it gives
   * back. The work is done even if the storage fails.
   * @param {(news: Files) => Files} work
   */
  async takeTurn(work) {
    // A browser may close a connection, as when its page has been in the background.
    const begin = () => this.#begin().catch(() => this.#reconnect());
    let store = await begin().catch(warn);
    const changes = work(this.#news);
    this.#news = new Map();
    for (const [path, file] of changes) this.#unsaved.set(path, file);
    if (!store || changes.size === 0) return;
    for (const isInShare of SHARES) {
      try {
        await this.#commit(store ?? (await begin()), isInShare);
        break;
      } catch (error) {
        warn(error);
        store = undefined;
      }
    }
    if (this.#unsaved.size === 0) warning.remove();
  }

  #reconnect() {
    this.#database?.close();
    this.#database = undefined;
    return this.#begin();
  }

  /** Waits for this tab's turn, and reads the news. */
  async #begin() {
    if (!this.#database) {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#database = await resultOf(opening);
    }
    const store = this.#database.transaction(STORE, "readwrite").objectStore(STORE);
    /** @type {Map<string, number>} */
    const stamps = (await resultOf(store.get(STAMPS))) ?? new Map();
    const paths = [...new Set([...stamps.keys(), ...this.#stamps.keys()])];
    const changed = paths.filter((path) => stamps.get(path) !== this.#stamps.get(path));
    const files = await Promise.all(changed.map((path) => resultOf(store.get(path))));
    changed.forEach((path, at) => {
      this.#news.set(path, files[at] ?? [undefined, 0]);
      if (!this.#unsaved.delete(path)) return;
      this.hasDiverged = true;
      // The autosave before it must not pass for one of the other tab's game.
      this.#unsaved.delete(path.replace(/\.sav$/, ".bak"));
    });
    this.#stamps = stamps;
    return store;
  }

  /** @param {IDBObjectStore} store @param {(typeof SHARES)[number]} isInShare */
  async #commit(store, isInShare) {
    const [stamps, { transaction }] = [new Map(this.#stamps), store];
    const files = [...this.#unsaved].filter(([path, file]) => isInShare(path, file));
    if (files.length === 0) return;
    try {
      for (const [path, file] of files) {
        if (file[0]) {
          store.put(file, path);
          stamps.set(path, Math.random());
        } else {
          store.delete(path);
          stamps.delete(path);
        }
      }
      store.put(stamps, STAMPS);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
    this.#stamps = stamps;
    for (const [path] of files) this.#unsaved.delete(path);
  }
}

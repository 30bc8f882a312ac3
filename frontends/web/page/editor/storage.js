// Unsaved work, in the browser's storage. Tabs whose work on one file differs each have a record.

/** @import { Edit, Purpose } from "./types.js" */
/**
 * @typedef {object} Work
 * @property {string} text
 * @property {string} stamp That of the file which it began from.
 * @property {Edit[]} [edits] Those that the server has yet to make in the text.
 * @property {string} [game]
 * @property {Purpose} [purpose]
 */
/** @typedef {{ key: string, file: string, work: Work }} Kept */

/** No file's name has this in it, so it parts the name from a record's own mark. */
const MARK = "\n";

/** All the work that is kept for a folder. @param {string} folder @returns {Kept[]} */
export function keptIn(folder) {
  const start = `draft:${folder}:`;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
  return keys.sort().map((key) => ({
    key,
    file: key.slice(start.length).split(MARK)[0],
    work: JSON.parse(localStorage.getItem(key) ?? "{}"),
  }));
}

/** The record in which one tab keeps its work on one file. */
export class Keeper {
  /** What this tab last found in its record or put there. Anything else there is another tab's.
   * @type {string | null} */
  #stored = null;
  /** The start of the key of every record for the file. */
  #stem;
  #key;

  /** @param {string} folder @param {string} file */
  constructor(folder, file) {
    this.folder = folder;
    this.file = file;
    this.#stem = `draft:${folder}:${file}`;
    this.#key = sessionStorage.getItem(this.#stem) ?? this.#stem;
  }

  /** The records for the file. The one that this tab last used is first. */
  all() {
    const all = keptIn(this.folder).filter((it) => it.file === this.file);
    return all.sort((a, b) => +(b.key === this.#key) - +(a.key === this.#key));
  }

  /** The records for the file that do not hold this tab's work. */
  others() {
    return this.all().filter((it) => localStorage.getItem(it.key) !== this.#stored);
  }

  /** Makes a record this tab's own. @param {Kept} kept */
  adopt({ key }) {
    [this.#key, this.#stored] = [key, localStorage.getItem(key)];
    sessionStorage.setItem(this.#stem, key);
  }

  /** @param {Work} work */
  holds(work) {
    return localStorage.getItem(this.#key) === JSON.stringify(work);
  }

  /** With no work, the record is removed. @param {Work | undefined} work */
  keep(work) {
    const [now, json] = [localStorage.getItem(this.#key), work ? JSON.stringify(work) : null];
    const isAnothers = now !== null && now !== this.#stored && now !== json;
    if (isAnothers) this.#key = `${this.#stem}${MARK}${Math.random()}`;
    try {
      if (json) localStorage.setItem(this.#key, json);
      else localStorage.removeItem(this.#key);
      this.#stored = json;
      sessionStorage.setItem(this.#stem, this.#key);
    } catch {
      // The storage is full. `holds` tells, so the page asks before it is left.
    }
  }
}

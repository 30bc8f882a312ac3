// A file's values. Keys match in any case, and `_`, `-` and a space are alike in them.

/** @import { Edit, Path, Table, Value } from "./types.js" */

/** @param {unknown} word */
export function folded(word) {
  const text = String(word);
  return /^[a-z0-9_]*$/.test(text) ? text : text.trim().toLowerCase().replace(/[- ]/g, "_");
}

/** @param {unknown} a @param {unknown} b */
export const alike = (a, b) => folded(a) === folded(b);

/** @param {Value | undefined} value @returns {value is Table} */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {Value | undefined} value */
export const pairsOf = (value) => (isTable(value) ? Object.entries(value) : []);

/** @param {Value | undefined} table @param {string} key */
export function get(table, key) {
  if (isTable(table) && Object.hasOwn(table, key)) return table[key];
  const wanted = folded(key);
  return pairsOf(table).find(([written]) => folded(written) === wanted)?.[1];
}

/** Whether two values are equal, whatever the order of their keys and the blanks around a text.
 * @param {Value | undefined} a @param {Value | undefined} b @returns {boolean} */
export function isSame(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((it, index) => isSame(it, b[index]));
  }
  if (typeof a === "string" && typeof b === "string") return a.trim() === b.trim();
  if (!isTable(a) || !isTable(b)) return a === b;
  const pairs = pairsOf(a);
  return pairs.length === pairsOf(b).length && pairs.every(([key, it]) => isSame(it, get(b, key)));
}

/** A list of one can do without its brackets. @param {Value | undefined} value */
export function listOf(value) {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** @param {Value | undefined} tree @param {Path} path */
export function at(tree, path) {
  let value = tree;
  for (const step of path) {
    value = typeof step === "number" ? listOf(value)[step] : get(value, step);
  }
  return value;
}

/** A value as a table. One that is written bare stands for the key `bare`.
 * @param {Value | undefined} value @param {string} bare @returns {Table} */
export function asTable(value, bare) {
  if (isTable(value)) return value;
  return value === undefined || !bare ? {} : { [bare]: value };
}

/** A copy with a key changed in its place, or with no value left out.
 * @param {Table} table @param {string} key @param {Value | undefined} value @returns {Table} */
export function withKey(table, key, value) {
  const pairs = Object.entries(table);
  const place = pairs.findIndex(([written]) => alike(written, key));
  if (value === undefined) return Object.fromEntries(pairs.filter((_, index) => index !== place));
  if (place < 0) pairs.push([key, value]);
  else pairs[place][1] = value;
  return Object.fromEntries(pairs);
}

/** A copy of a tree with a value set or removed, for while the server is not there to do it.
 * @param {Table} tree @param {Edit} edit @returns {Table} */
export function edited(tree, edit) {
  /** @param {Value | undefined} old @param {Path} path @param {Value | undefined} value
   * @returns {Value | undefined} */
  function put(old, [step, ...rest], value) {
    if (step === undefined) return value;
    const inner = put(at(old, [step]), rest, value);
    if (typeof step === "string") return withKey(asTable(old, ""), step, inner);
    return listOf(old).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  }
  if ("set" in edit) return asTable(put(tree, edit.set.path, edit.set.value), "");
  if (!("remove" in edit) || at(tree, edit.remove.path) === undefined) return tree;
  return asTable(put(tree, edit.remove.path, undefined), "");
}

/** A table in its shortest form. @param {Table} table @param {string} bare */
export function shortest(table, bare) {
  const keys = Object.keys(table);
  if (keys.length === 0) return undefined;
  return keys.length === 1 && alike(keys[0], bare) ? table[keys[0]] : table;
}

/** What an input shows for a value. @param {Value | undefined} value */
export function shown(value) {
  if (value === undefined || value === null) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Variables are written as a list of names, which start at 0, or as a table.
 * @param {Value | undefined} written @returns {Table} */
export function variablesIn(written) {
  return isTable(written)
    ? written
    : Object.fromEntries(listOf(written).map((it) => [shown(it), 0]));
}

/** What was typed, as a number if it is one. @param {string} text */
export function numberOrText(text) {
  return /^\s*[-+]?\d{1,15}\s*$/.test(text) ? Number(text) : text;
}

/** A path as one word, the same for any spelling. @param {Path} path */
export const pathKey = (path) =>
  path.map((step) => `/${encodeURIComponent(folded(step))}`).join("");

/** @param {Path} path @param {Path} start */
export const isWithin = (path, start) => `${pathKey(path)}/`.startsWith(`${pathKey(start)}/`);

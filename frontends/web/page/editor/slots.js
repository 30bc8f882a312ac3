// Places in the file that a control reads and writes. They hide its shorthands: a list of one
// without brackets, and a value that stands for a table.

import { asTable, at, get, isTable, listOf, shortest, withKey } from "./tree.js";

/** @import { Entry, Path, Slot } from "./types.js" */

/** @param {Path} path @returns {Slot} */
export function slotAt(path) {
  return {
    path,
    read: (tree) => at(tree, path),
    write: (_, value) => [value === undefined ? { remove: { path } } : { set: { path, value } }],
  };
}

/** @param {Slot} table @param {string} key @param {string} [bare] @returns {Slot} */
export function keySlot(table, key, bare = "") {
  return {
    path: [...table.path, key],
    read: (tree) => get(asTable(table.read(tree), bare), key),
    write(tree, value) {
      const changed = withKey(asTable(table.read(tree), bare), key, value);
      return table.write(tree, shortest(changed, bare));
    },
  };
}

/** @param {Slot} list @param {number} index @returns {Slot} */
export function itemSlot(list, index) {
  return {
    path: [...list.path, index],
    read: (tree) => listOf(list.read(tree))[index],
    write(tree, value) {
      const old = list.read(tree);
      const items = listOf(old).toSpliced(index, 1, ...(value === undefined ? [] : [value]));
      if (items.length === 0) return list.write(tree, undefined);
      const staysBare = !Array.isArray(old) && items.length === 1 && !Array.isArray(items[0]);
      return list.write(tree, staysBare ? items[0] : items);
    },
  };
}

/** The same slot, but it holds `blank` when it is emptied.
 * @param {Slot} slot @param {import("./types.js").Value} blank @returns {Slot} */
export function neverEmpty(slot, blank) {
  return { ...slot, write: (tree, value) => slot.write(tree, value ?? blank) };
}

/** @param {Entry} entry @param {string} key @returns {Slot} */
export function fieldSlot({ path, form }, key) {
  const direct = slotAt([...path, key]);
  const bare = keySlot(neverEmpty(slotAt(path), {}), key, form.bare);
  const fitting = (/** @type {import("./types.js").Table} */ tree) =>
    isTable(at(tree, path)) ? direct : bare;
  return {
    path: direct.path,
    read: (tree) => fitting(tree).read(tree),
    write: (tree, value) => fitting(tree).write(tree, value),
  };
}

// Places in the file that a control reads and writes. They hide its shorthands: a list of one
// without brackets, and a value that stands for a table.

import { asTable, at, get, isTable, listOf, pathKey, shortest, withKey } from "./tree.js";

/** @import { Edit, Entry, Path, Slot, Table, Value } from "./types.js" */

/** @param {Path} path @returns {Slot} */
export function slotAt(path) {
  return {
    path,
    read: (tree) => at(tree, path),
    write: (_, value) => [value === undefined ? { remove: { path } } : { set: { path, value } }],
  };
}

/** Whether the file has the slot's table or list just as it is read, so that an edit can name a
 * part of it and leave the rest alone. @param {Slot} slot @param {Table} tree */
function isWrittenOut(slot, tree) {
  const value = slot.read(tree);
  return typeof value === "object" && value !== null && value === at(tree, slot.path);
}

/** The edits that empty a slot. If that would cost a comment, it gets `blank`, which means the same.
 * @param {Slot} slot @param {Table} tree @param {Value} blank @returns {Edit[]} */
export function emptying(slot, tree, blank) {
  return slot.write(tree, undefined).map((edit) => {
    const isOwn = "remove" in edit && pathKey(edit.remove.path) === pathKey(slot.path);
    return isOwn ? { remove: { ...edit.remove, or: blank } } : edit;
  });
}

/** The edits that give a list's item the place of the one before it.
 * @param {Slot} list @param {Table} tree @param {number} index @returns {Edit[]} */
export function raising(list, tree, index) {
  if (isWrittenOut(list, tree)) return [{ swap: { path: [...list.path, index - 1] } }];
  const items = listOf(list.read(tree));
  return list.write(tree, items.toSpliced(index - 1, 2, items[index], items[index - 1]));
}

/** @param {Slot} table @param {string} key @param {string} [bare] @returns {Slot} */
export function keySlot(table, key, bare = "") {
  const path = [...table.path, key];
  return {
    path,
    read: (tree) => get(asTable(table.read(tree), bare), key),
    write(tree, value) {
      const changed = withKey(asTable(table.read(tree), bare), key, value);
      if (!isWrittenOut(table, tree)) return table.write(tree, shortest(changed, bare));
      if (value !== undefined) return [{ set: { path, value } }];
      const removal = { remove: { path, bare } };
      if (Object.keys(changed).length > 0) return [removal];
      // A table that has a bare key means nothing without it.
      return bare ? table.write(tree, undefined) : [removal, ...emptying(table, tree, {})];
    },
  };
}

/** @param {Slot} list @param {number} index @returns {Slot} */
export function itemSlot(list, index) {
  const own = slotAt([...list.path, index]);
  return {
    path: own.path,
    read: (tree) => listOf(list.read(tree))[index],
    write(tree, value) {
      const old = list.read(tree);
      const items = listOf(old).toSpliced(index, 1, ...(value === undefined ? [] : [value]));
      if (Array.isArray(old) && isWrittenOut(list, tree)) {
        return [...own.write(tree, value), ...(items.length > 0 ? [] : emptying(list, tree, []))];
      }
      if (items.length === 0) return list.write(tree, undefined);
      const staysBare = !Array.isArray(old) && items.length === 1 && !Array.isArray(items[0]);
      return list.write(tree, staysBare ? items[0] : items);
    },
  };
}

/** The same slot, but it holds `blank` when it is emptied.
 * @param {Slot} slot @param {Value} blank @returns {Slot} */
export function neverEmpty(slot, blank) {
  return { ...slot, write: (tree, value) => slot.write(tree, value ?? blank) };
}

/** @param {Entry} entry @param {string} key @returns {Slot} */
export function fieldSlot({ path, form }, key) {
  const direct = slotAt([...path, key]);
  const bare = keySlot(neverEmpty(slotAt(path), {}), key, form.bare);
  const fitting = (/** @type {Table} */ tree) =>
    !form.bare && isTable(at(tree, path)) ? direct : bare;
  return {
    path: direct.path,
    read: (tree) => fitting(tree).read(tree),
    write: (tree, value) => fitting(tree).write(tree, value),
  };
}

// The edits that join and part rooms. A passage may be written at one end or at both.

import { adventureOf } from "./adventure.js";
import { asTable, at, get, isTable, shortest, withKey } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Edit, Slot, Table, Value, Way } from "./types.js" */

/** Each direction's opposite, and its step on the map.
 * @type {Record<string, { back: string, dx: number, dy: number }>} */
export const DIRECTIONS = {
  north: { back: "south", dx: 0, dy: -1 },
  northeast: { back: "southwest", dx: 1, dy: -1 },
  east: { back: "west", dx: 1, dy: 0 },
  southeast: { back: "northwest", dx: 1, dy: 1 },
  south: { back: "north", dx: 0, dy: 1 },
  southwest: { back: "northeast", dx: -1, dy: 1 },
  west: { back: "east", dx: -1, dy: 0 },
  northwest: { back: "southeast", dx: -1, dy: -1 },
  up: { back: "down", dx: 0, dy: 0 },
  down: { back: "up", dx: 0, dy: 0 },
};

/** Those that an adventure's exits may take: all ten, or six. @param {Adventure} adventure */
export function directionsOf({ tree }) {
  const hasSix = String(get(tree, "directions")) === "6";
  return Object.keys(DIRECTIONS).filter(
    (it) => !(hasSix && DIRECTIONS[it].dx && DIRECTIONS[it].dy),
  );
}

/** @param {Adventure} adventure @param {string} room @param {string} direction */
export function wayOut(adventure, room, direction) {
  return adventure.plan.get(room)?.exits.find((way) => way.direction === direction);
}

/** The exit at the other end that leads back, if there is one.
 * @param {Adventure} adventure @param {string} room @param {Way | undefined} way */
export function wayBack(adventure, room, way) {
  if (!way || way.to === room) return undefined;
  const backs = adventure.plan.get(way.to)?.exits.filter((it) => it.to === room) ?? [];
  if (way.implied_by) return backs.find((it) => it.direction === way.implied_by);
  const isSpokenFor = (/** @type {Way} */ back) =>
    back.implied_by ||
    wayOut(adventure, room, DIRECTIONS[back.direction].back)?.to === way.to ||
    get(keysOf(adventure, room, way.direction), "one_way") ||
    get(keysOf(adventure, way.to, back.direction), "one_way");
  return (
    backs.find((it) => it.implied_by === way.direction) ??
    backs.find((it) => !it.implied_by && it.direction === DIRECTIONS[way.direction].back) ??
    backs.find((it) => !isSpokenFor(it))
  );
}

/** An exit's keys, as it is written or as it would be.
 * @param {Adventure} adventure @param {string} room @param {string} direction @returns {Table} */
export function keysOf(adventure, room, direction) {
  const way = wayOut(adventure, room, direction);
  const written = get(adventure.room(room)?.value, direction);
  if (written !== undefined || !way?.implied_by) return asTable(written, "to");
  const isStraight = DIRECTIONS[direction].back === way.implied_by;
  return isStraight ? { to: way.to } : { to: way.to, back: way.implied_by };
}

/** Gives an exit these keys. Of one that is written as a table, only those that differ are touched.
 * @param {Adventure} adventure @param {string} room @param {string} direction @param {Table} keys
 * @returns {Edit[]} */
function writing(adventure, room, direction, keys) {
  const [path, value] = [["room", room, direction], shortest(keys, "to")];
  const old = at(adventure.tree, path);
  if (value === undefined) return [{ remove: { path } }];
  if (!isTable(old)) return [{ set: { path, value } }];
  const changed = Object.entries(keys).filter(([key, it]) => get(old, key) !== it);
  const stale = Object.keys(old).filter((key) => get(keys, key) === undefined);
  return [
    ...changed.map(([key, value]) => ({ set: { path: [...path, key], value } })),
    ...stale.map((key) => ({ remove: { path: [...path, key], bare: "to" } })),
  ];
}

/** Whether an exit leads to a room that has no way back.
 * @param {Adventure} adventure @param {string} room @param {string} direction */
export function isOneWay(adventure, room, direction) {
  const [keys, way] = [keysOf(adventure, room, direction), wayOut(adventure, room, direction)];
  if (!adventure.room(get(keys, "to"))) return false;
  return get(keys, "one_way") === true || (!!way && !wayBack(adventure, room, way));
}

/** A key of an exit. Setting one on an exit that is only implied writes the exit out.
 * @param {string} room @param {string} direction @param {string} key @returns {Slot} */
export function exitSlot(room, direction, key) {
  /** @param {Adventure} adventure */
  const ends = (adventure) => {
    const way = wayOut(adventure, room, direction);
    const back = wayBack(adventure, room, way);
    const far = way && back ? keysOf(adventure, way.to, back.direction) : {};
    return { way, back, near: keysOf(adventure, room, direction), far };
  };
  return {
    path: ["room", room, direction, key],
    read(tree) {
      if (key === "one_way") return isOneWay(adventureOf(tree), room, direction);
      const { near, far } = ends(adventureOf(tree));
      return get(near, key) ?? (key === "door" ? get(far, key) : undefined);
    },
    write(tree, value) {
      const adventure = adventureOf(tree);
      if (key === "to") return leading(adventure, room, direction, value);
      if (key === "one_way") return turning(adventure, room, direction, value === true);
      const { way, back, near, far } = ends(adventure);
      const own = writing(adventure, room, direction, withKey(near, key, value));
      if (key !== "door" || !way || !back || back.implied_by) return own;
      // The two ends share a door, so it is named once.
      const there = withKey(far, key, way.implied_by ? value : undefined);
      return [...(way.implied_by ? [] : own), ...writing(adventure, way.to, back.direction, there)];
    },
  };
}

/** The edit that takes away the far end of a passage, if that is written.
 * @param {Adventure} adventure @param {string} room @param {string} direction */
function unhooking(adventure, room, direction) {
  const way = wayOut(adventure, room, direction);
  const back = wayBack(adventure, room, way);
  return way && back && !back.implied_by ? writing(adventure, way.to, back.direction, {}) : [];
}

/** Walls a passage up at both ends. @param {Adventure} adventure @param {string} room @param {string} direction */
export function walling(adventure, room, direction) {
  return [...writing(adventure, room, direction, {}), ...unhooking(adventure, room, direction)];
}

/** The keys of a two-way exit. If the opposite way is taken at the far end, a free one leads back.
 * @param {Adventure} adventure @param {string} room @param {string} direction @param {Table} keys */
function twoWay(adventure, room, direction, keys) {
  const plain = withKey(withKey(keys, "one_way", undefined), "back", undefined);
  const target = adventure.room(get(keys, "to"));
  const isFree = (/** @type {string} */ back) => {
    const way = target && wayOut(adventure, target.id, back);
    return !way || (way.to === room && (way.implied_by ?? direction) === direction);
  };
  if (isFree(DIRECTIONS[direction].back)) return plain;
  const back = directionsOf(adventure).find(isFree);
  return back ? { ...plain, back } : { ...plain, one_way: true };
}

/** A new exit. @param {Adventure} adventure @param {string} room @param {string} direction @param {Table} keys */
export function joining(adventure, room, direction, keys) {
  const all = get(keys, "one_way") === true ? keys : twoWay(adventure, room, direction, keys);
  return writing(adventure, room, direction, all);
}

/** Leads an exit somewhere else.
 * @param {Adventure} adventure @param {string} room @param {string} direction @param {Value | undefined} to */
function leading(adventure, room, direction, to) {
  const keys = withKey(keysOf(adventure, room, direction), "to", to ?? "nowhere");
  return [
    ...unhooking(adventure, room, direction),
    ...joining(adventure, room, direction, withDoor(adventure, room, direction, keys)),
  ];
}

/** Makes an exit one-way, or two-way.
 * @param {Adventure} adventure @param {string} room @param {string} direction @param {boolean} toOneWay */
function turning(adventure, room, direction, toOneWay) {
  const keys = keysOf(adventure, room, direction);
  if (!toOneWay)
    return writing(adventure, room, direction, twoWay(adventure, room, direction, keys));
  const plain = withKey(withDoor(adventure, room, direction, keys), "back", undefined);
  const own = withKey(plain, "one_way", true);
  return [...unhooking(adventure, room, direction), ...writing(adventure, room, direction, own)];
}

/** The keys, with the door that the far end names, for when that end is to go.
 * @param {Adventure} adventure @param {string} room @param {string} direction @param {Table} keys */
function withDoor(adventure, room, direction, keys) {
  return withKey(keys, "door", exitSlot(room, direction, "door").read(adventure.tree));
}

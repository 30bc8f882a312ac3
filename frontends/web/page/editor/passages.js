// A room's exits in its form, and the dialog that makes a new one.

import { askForm } from "../shell/dialog.js";
import { capitalised, field, h, select, signButton } from "../shell/dom.js";
import { addButton, dropDown, keyed } from "./controls.js";
import {
  DIRECTIONS,
  directionsOf,
  exitSlot,
  isOneWay,
  joining,
  keysOf,
  walling,
  wayOut,
} from "./exits.js";
import { fieldView } from "./fields.js";
import { adding, addingFor } from "./making.js";
import { entryGroups } from "./pickers.js";
import { get, pathKey } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Editor, Entry, Field, Table } from "./types.js" */

/** @param {Adventure} adventure */
const doorField = (adventure) => adventure.form("exit")?.fields.find((it) => it.key === "door");

/** The directions in which a room has no exit, not even one with a mistake in it.
 * @param {Adventure} adventure @param {Entry} room */
export function freeDirections(adventure, room) {
  return directionsOf(adventure).filter((it) => !isTaken(adventure, room, it));
}

/** @param {Adventure} adventure @param {Entry} room @param {string} direction */
function isTaken(adventure, room, direction) {
  return get(room.value, direction) !== undefined || !!wayOut(adventure, room.id, direction);
}

/** @param {Editor} editor @param {Entry} room @param {Set<string>} unfolded The folds that are open. */
export function exitList(editor, room, unfolded) {
  const free = freeDirections(editor.adventure, room);
  const used = Object.keys(DIRECTIONS).filter((it) => isTaken(editor.adventure, room, it));
  const adder = (/** @type {string} */ way) => {
    const short = way.replace(/^(n|s)...h(e|w).*/, "$1$2");
    const text = short === way ? capitalised(way) : short.toUpperCase();
    const ask = () => askExit(editor, room, way);
    return addButton(text, `Add an exit: ${way}`, ask, [...room.path, way]);
  };
  const rows = used.map((direction) => exitRow(editor, room, direction, unfolded));
  return h("section.exits", h("h3", "Exits"), rows, h("div.row.tight", free.map(adder)));
}

/** @param {Editor} editor @param {Entry} room @param {string} direction @param {Set<string>} unfolded */
function exitRow(editor, room, direction, unfolded) {
  const { adventure } = editor;
  const [path, way] = [[...room.path, direction], wayOut(adventure, room.id, direction)];
  const keys = keysOf(adventure, room.id, direction);
  const leadsToRoom = !!adventure.room(get(keys, "to"));
  const isTwoWay = leadsToRoom && !isOneWay(adventure, room.id, direction);
  const view = (/** @type {Field} */ it) => {
    const slot = exitSlot(room.id, direction, it.key);
    const label = it.key === "to" ? capitalised(direction) : it.label;
    const usual = it.default ?? undefined;
    return fieldView({ editor, entry: room, field: { ...it, label }, slot, usual });
  };
  const applies = (/** @type {Field} */ { key }) =>
    key === "one_way" ? leadsToRoom : key !== "back" || (isTwoWay && !way?.implied_by);
  const [to, ...others] = (adventure.form("exit")?.fields ?? []).filter(applies);
  const doorId = exitSlot(room.id, direction, "door").read(adventure.tree);
  const door = adventure.find(doorId, adventure.formsOf(["item"]));
  const marks = [
    leadsToRoom && !isTwoWay && "one way",
    get(keys, "secret") && "secret",
    door && adventure.nameOf(door),
    get(keys, "text") && "with a text",
  ];
  const summary = marks.filter(Boolean).join(" · ") || (leadsToRoom ? "two-way" : "open");
  const fields = h("div.fields", others.toSorted((a, b) => +a.rare - +b.rare).flatMap(view));
  const fold = { open: unfolded.has(pathKey(path)), "data-fold": pathKey(path) };
  const details = h("details", fold, h("summary", keyed(path, "fold"), summary), fields);
  const wall = () => editor.draft.change((now) => walling(now, room.id, direction));
  const about = { role: "group", "aria-label": `Exit ${direction}`, "data-path": pathKey(path) };
  const drop = signButton("×", `Remove the exit: ${direction}`, wall);
  return h("div.exit", about, view(to), drop, details);
}

/** The room in the next cell of the map, if it has no exit this way.
 * @param {Adventure} adventure @param {Entry} room @param {string} direction */
function neighbour(adventure, room, direction) {
  const [from, { dx, dy, back }] = [adventure.plan.get(room.id), DIRECTIONS[direction]];
  const floor = [...adventure.plan.values()].filter(
    (it) => it !== from && it.floor === from?.floor,
  );
  const next = from && floor.find((it) => it.x === from.x + dx && it.y === from.y + dy);
  return next && !wayOut(adventure, next.id, back) ? next.id : undefined;
}

/** Asks where a new exit leads: by default, to a new room.
 * @param {Editor} editor @param {Entry} room @param {string} direction */
export async function askExit(editor, room, direction) {
  const { adventure } = editor;
  const makesDoor = doorField(adventure)?.makes;
  const groups = entryGroups(adventure, [room.form]);
  groups.unshift({ options: [["home", "home: out of the adventure"]] });
  const to = dropDown(groups, "a new room", neighbour(adventure, room, direction), () => fit());
  const kinds = {
    "": "two-way",
    one_way: "one-way",
    secret: "secret",
    ...(makesDoor && { door: "a door" }),
  };
  const kind = select(Object.entries(kinds), { onchange: () => fit() });
  const [name, door] = [h("input", { autofocus: !to.value }), h("input", { value: "door" })];
  const [nameField, doorName] = [field("Name of the room", name), field("Name of the door", door)];
  const fit = () => {
    [nameField.hidden, name.required] = [!!to.value, !to.value];
    [doorName.hidden, door.required] = [kind.value !== "door", kind.value === "door"];
  };
  fit();
  let added = room.path;
  const fields = [field("Leads to", to), nameField, field("The way is", kind), doorName];
  const title = `${capitalised(direction)} from ${adventure.nameOf(room)}`;
  const isAdded = await askForm(title, fields, "Add", () =>
    editor.draft.change((now) => {
      const taken = new Set();
      const edits = [];
      /** @type {Table} */
      const keys = { to: to.value };
      if (!to.value) {
        const made = adding(now, room.form, name.value.trim(), {}, taken);
        [keys.to, added] = [made.id, made.path];
        edits.push(made.edit);
      }
      if (kind.value === "door" && makesDoor) {
        const made = addingFor(now, makesDoor, room, door.value.trim(), taken);
        keys.door = made.id;
        edits.push(made.edit);
      } else if (kind.value) keys[kind.value] = true;
      return [...edits, ...joining(now, room.id, direction, keys)];
    }),
  );
  if (isAdded)
    editor.select(to.value ? [...room.path, direction] : [...added, "description"], true);
}

// The shapes of the map: rooms, and the passages between them.

import { svg } from "../shell/dom.js";
import { wrapped } from "../shell/rooms.js";
import { DIRECTIONS, wayBack } from "./exits.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Plot, Way } from "./types.js" */
/** @typedef {{ x: number, y: number }} Point */

export const CELL = { width: 168, height: 108 };
export const BOX = { width: 116, height: 56 };
/** The most letters on a line of a room's name. */
const LINE = 16;

/** @param {Plot} plot @returns {Point} */
export const centreOf = (plot) => ({ x: plot.x * CELL.width, y: plot.y * CELL.height });

/** The point that lies `gap` beyond a room's wall. Stairs leave by the top and the bottom.
 * @param {Plot} plot @param {string} direction @returns {Point} */
export function beyond(plot, direction, gap = 0) {
  const { x, y } = centreOf(plot);
  const stairs = { up: -1, down: 1 }[direction];
  if (stairs) return { x: x - stairs * 32, y: y + stairs * (BOX.height / 2 + gap) };
  const { dx, dy } = DIRECTIONS[direction];
  const [out, rounding] = dx && dy ? [gap * 0.75, 2] : [gap, 0];
  return {
    x: x + dx * (BOX.width / 2 + out - rounding),
    y: y + dy * (BOX.height / 2 + out - rounding),
  };
}

/** @param {Plot} plot @param {string} name @param {string[]} things The sort of each thing in it. */
export function roomShapes(plot, name, things) {
  const [{ x, y }, lines] = [centreOf(plot), wrapped(name, LINE, 2)];
  const dots = things.slice(0, 10);
  const left = x - (dots.length - 1) * 4.5;
  const top = y + 4.5 - (lines.length - 1) * 7.5 - (dots.length ? 4 : 0);
  return [
    svg("title", name),
    svg("rect", { x: x - BOX.width / 2, y: y - BOX.height / 2, ...BOX, rx: 7 }),
    ...lines.map((line, index) => svg("text", { x, y: top + index * 15 }, line)),
    ...dots.map((sort, index) =>
      svg(`circle.${sort}`, { cx: left + index * 9, cy: y + 19, r: 2.8 }),
    ),
  ];
}

/** @param {Point} at @param {Point} from */
function arrow(at, from) {
  const turn = (Math.atan2(at.y - from.y, at.x - from.x) * 180) / Math.PI;
  const transform = `translate(${at.x} ${at.y}) rotate(${turn})`;
  return svg("path.arrow", { d: "M0 0L-9 -4.5V4.5Z", transform });
}

/** @param {Point} at */
const door = ({ x, y }) => svg("rect.door", { x: x - 5, y: y - 7, width: 10, height: 14, rx: 2 });

/** A passage between two rooms of one floor. One that leads both ways is drawn from one end.
 * @param {Adventure} adventure @param {Plot} from @param {Way} way @param {Plot} to */
export function passageShapes(adventure, from, way, to) {
  const back = wayBack(adventure, from.id, way);
  const isMutual = back && wayBack(adventure, to.id, back) === way;
  if (isMutual && from.id > to.id) return [];
  const arrival = back?.direction ?? DIRECTIONS[way.direction].back;
  const a = beyond(from, way.direction);
  const d = from === to ? beyond(from, way.direction, 3) : beyond(to, arrival);
  const bend = Math.min(40, Math.hypot(d.x - a.x, d.y - a.y) / 3);
  const tip = beyond(from, way.direction, 30);
  const b = from === to ? { x: tip.x - 16, y: tip.y + 16 } : beyond(from, way.direction, bend);
  const c = from === to ? { x: tip.x + 16, y: tip.y - 16 } : beyond(to, arrival, bend);
  const middle = { x: (a.x + 3 * b.x + 3 * c.x + d.x) / 8, y: (a.y + 3 * b.y + 3 * c.y + d.y) / 8 };
  const kind = way.secret || back?.secret ? "way secret" : "way";
  return [
    svg("path", { class: kind, d: `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}` }),
    ...(back ? [] : [arrow(d, c)]),
    ...(way.door || back?.door ? [door(middle)] : []),
  ];
}

/** An exit that leaves the floor, or the adventure: a short line that ends in a sign.
 * @param {Plot} from @param {Way} way @param {string} sign */
export function stubShapes(from, way, sign) {
  const [a, b] = [beyond(from, way.direction), beyond(from, way.direction, way.door ? 24 : 17)];
  return [
    svg("path", { class: way.secret ? "way secret" : "way", d: `M${a.x} ${a.y}L${b.x} ${b.y}` }),
    ...(way.door ? [door(beyond(from, way.direction, 7))] : []),
    svg("circle", { cx: b.x, cy: b.y, r: 9 }),
    svg("path.emblem", { d: sign, transform: `translate(${b.x} ${b.y})` }),
  ];
}

/** Signs, drawn around the origin. */
export const SIGNS = {
  home: "M-4 4V-1L0 -5L4 -1V4Z",
  nowhere: "M-3 -3L3 3M3 -3L-3 3",
  up: "M-4 2L0 -3L4 2",
  down: "M-4 -2L0 3L4 -2",
  add: "M-4 0H4M0 -4V4",
};

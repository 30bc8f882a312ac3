// The ten directions.

/** @import { Pos, Way } from "../server.js" */

/** @type {Record<Way, { name: string, arrow: string, x: number, y: number, key: string }>} */
export const WAYS = {
  n: { name: "north", arrow: "↑", x: 0, y: -1, key: "Up" },
  e: { name: "east", arrow: "→", x: 1, y: 0, key: "Right" },
  s: { name: "south", arrow: "↓", x: 0, y: 1, key: "Down" },
  w: { name: "west", arrow: "←", x: -1, y: 0, key: "Left" },
  ne: { name: "northeast", arrow: "↗", x: 1, y: -1, key: "PgUp" },
  se: { name: "southeast", arrow: "↘", x: 1, y: 1, key: "PgDn" },
  sw: { name: "southwest", arrow: "↙", x: -1, y: 1, key: "End" },
  nw: { name: "northwest", arrow: "↖", x: -1, y: -1, key: "Home" },
  u: { name: "up", arrow: "▲", x: 0, y: 0, key: "" },
  d: { name: "down", arrow: "▼", x: 0, y: 0, key: "" },
};

/** The straight ones come first, so a search prefers them. @type {Way[]} */
export const COMPASS = ["n", "e", "s", "w", "ne", "se", "sw", "nw"];

/** @param {Pos} pos @param {Way} way */
export function stepped(pos, way) {
  return { x: pos.x + WAYS[way].x, y: pos.y + WAYS[way].y };
}

/** @param {Pos | null | undefined} a @param {Pos | null | undefined} b */
export function isSame(a, b) {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

/** In steps. @param {Pos} a @param {Pos} b */
export function distance(a, b) {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The point of the compass that is nearest to the line between two tiles. @param {Pos} from @param {Pos} to */
export function toward(from, to) {
  const length = distance(from, to);
  const unit = { x: Math.round((to.x - from.x) / length), y: Math.round((to.y - from.y) / length) };
  return COMPASS.find((way) => isSame(WAYS[way], unit));
}

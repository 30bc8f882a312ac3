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

/** @param {Pos | null | undefined} a @param {Pos | null | undefined} b */
export function isSame(a, b) {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

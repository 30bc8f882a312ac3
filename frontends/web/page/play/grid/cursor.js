// The cursor with which a player picks a target on the map, or looks around.

import { capitalised } from "../../shell/dom.js";
import { distance, isSame, stepped } from "../ways.js";

/** @import { Figure, Pos, Scene, Way } from "../../server.js" */

/** @type {Record<string, string>} */
const GROUNDS = {
  "#": "A wall.",
  "+": "A door.",
  "|": "A closed door.",
  "/": "An open door.",
  "=": "Water.",
  "&": "A tree.",
  "<": "Stairs up.",
  ">": "Stairs down.",
};

/** @param {Scene} scene @param {Figure[]} figures */
export function nearestFirst(scene, figures) {
  const from = scene.player.pos;
  const far = (/** @type {Figure} */ it) => (from && it.pos ? distance(from, it.pos) : 0);
  return figures.toSorted((a, b) => far(a) - far(b));
}

/** All that the player knows of a tile. @param {Scene} scene @param {Pos} pos */
export function describe(scene, pos) {
  const { player, actors, items, fixtures, remembered, map } = scene;
  const index = pos.y * (map?.width ?? 0) + pos.x;
  const ground = map?.ground[index] ?? " ";
  const all = [player, ...actors, ...items, ...fixtures, ...remembered];
  const parts = all
    .filter((figure) => isSame(figure.pos, pos))
    .map((figure) => `${capitalised(figure.name)}. ${figure.note}`.trim());
  if (parts.length === 0 && ground === " ") return "You know nothing of that place.";
  const named = scene.legend.find(
    ({ symbol, colour }) => symbol === map?.symbols[index] && colour === map?.colours[index],
  );
  const words = named ? `${capitalised(named.name)}.` : (GROUNDS[ground] ?? "Open ground.");
  if (parts.length === 0 || "<>".includes(ground)) parts.push(words);
  if (map?.sight[index] === "0") parts.push("(Out of sight.)");
  return parts.join(" ");
}

export class Cursor {
  /** Draws it again, when a button has moved it. */
  onMove = () => {};

  /** @param {Scene} scene @param {Pick<Figure, "pos">[]} stops Those that Tab goes round. */
  constructor(scene, stops) {
    this.scene = scene;
    const places = stops.flatMap((figure) => figure.pos ?? []);
    this.stops = places.filter((pos, at) => places.findIndex((it) => isSame(it, pos)) === at);
    this.pos = this.stops[0] ?? scene.player.pos ?? { x: 0, y: 0 };
  }

  /** Among the actors in sight: enemies first, and the nearest of them first. @param {Scene} scene */
  static aiming(scene) {
    const rank = (/** @type {Figure} */ actor) => Number(actor.attitude !== "hostile");
    const actors = nearestFirst(scene, scene.actors).sort((a, b) => rank(a) - rank(b));
    return new Cursor(scene, actors);
  }

  /** @param {Scene} scene */
  static looking(scene) {
    const others = [scene.actors, scene.items].flatMap((it) => nearestFirst(scene, it));
    return new Cursor(scene, [scene.player, ...others]);
  }

  /** Whether the key was one that moves it. @param {string} key @param {Way | undefined} way */
  steer(key, way) {
    if (way) {
      const [next, map] = [stepped(this.pos, way), this.scene.map];
      const isOnMap =
        map && next.x >= 0 && next.y >= 0 && next.x < map.width && next.y < map.height;
      if (isOnMap) this.pos = next;
    } else if (key === "Tab" || key === "+") {
      const at = this.stops.findIndex((pos) => isSame(pos, this.pos));
      this.pos = this.stops[(at + 1) % this.stops.length] ?? this.pos;
    } else return false;
    return true;
  }

  /** What it is on, as a game reads it: `#ID` or `X,Y`. */
  get operand() {
    const actor = this.scene.actors.findLast((it) => isSame(it.pos, this.pos));
    return actor ? `#${actor.id}` : `${this.pos.x},${this.pos.y}`;
  }
}

// Walking to a tile that was clicked, a step at a time, over ground that the player knows.

import { COMPASS, isSame, stepped, toward } from "../ways.js";

/** @import { Figure, Pos, Scene, Tiles, Way } from "../../server.js" */

/** Walls, trees, water and the unknown. */
const AVOIDED = "#&= ";
/** The doors that need no opening. A shut one may be trapped. */
const DOORS = "+/";

/** @param {Tiles} map @param {Pos} pos */
function indexOf(map, { x, y }) {
  return y * map.width + x;
}

/**
 * What a step might take, set off or strike, by its tile's index: all that is known to be there,
 * open doors and friends aside.
 * @param {Scene} scene @param {Tiles} map @returns {Map<number, Figure>}
 */
function obstacles({ actors, items, fixtures, remembered }, map) {
  /** @param {Figure} it */
  const isDoor = ({ pos, glyph }) =>
    pos && DOORS.includes(map.ground[indexOf(map, pos)]) && DOORS.includes(glyph?.symbol ?? "+");
  const figures = [
    ...[...fixtures, ...remembered].filter((it) => !isDoor(it)),
    ...items,
    ...actors.filter((it) => it.attitude !== "friendly"),
  ];
  return new Map(figures.flatMap((it) => (it.pos ? [[indexOf(map, it.pos), it]] : [])));
}

/**
 * The first step of a way that crosses the fewest obstacles. If it crosses none, it is a shortest.
 * @param {Tiles} map @param {Pos} from @param {Pos} goal @param {Map<number, Figure>} blocked
 * @returns {Way | undefined}
 */
function firstStep(map, from, goal, blocked) {
  const reached = new Set([indexOf(map, goal)]);
  // The search spreads from the goal, so the tile that reaches the player is the next.
  let frontier = [goal];
  while (frontier.length > 0) {
    /** @type {Pos[]} */
    const beyond = [];
    for (const pos of frontier) {
      for (const way of COMPASS) {
        const next = stepped(pos, way);
        if (isSame(next, from)) return toward(from, pos);
        const index = indexOf(map, next);
        const isOpen =
          next.x >= 0 && next.x < map.width && !AVOIDED.includes(map.ground[index] ?? " ");
        if (isOpen && !reached.has(index)) {
          reached.add(index);
          (blocked.has(index) ? beyond : frontier).push(next);
        }
      }
    }
    frontier = beyond;
  }
  return undefined;
}

/**
 * Stops at any message or question, and takes only one step with an enemy in sight. It steps on
 * no thing but one at the goal.
 * @param {import("../open-game.js").OpenGame} game @param {import("./keys.js").Keymap} keymap
 * @param {Pos} goal @param {() => boolean} isWanted
 * @returns {Promise<Figure | undefined>} The thing that it stopped before, with no way round.
 */
export async function travel(game, keymap, goal, isWanted) {
  for (;;) {
    const [from, map] = [game.scene.player.pos, game.scene.map];
    if (!from || !map || isSame(from, goal)) return undefined;
    const blocked = obstacles(game.scene, map);
    const known = firstStep(map, from, goal, blocked);
    const way = known ?? toward(from, goal);
    const step = way && keymap.step(way);
    if (!way || !step) return undefined;
    const next = stepped(from, way);
    const obstacle = blocked.get(indexOf(map, next));
    if (obstacle && !isSame(next, goal)) return obstacle;
    await game.act(step.text);
    const { scene, prompt, over, log } = game.state;
    const isCalm = log.length === 0 && !scene.actors.some((it) => it.attitude === "hostile");
    const goesOn = known && isSame(scene.player.pos, next) && isCalm && isWanted();
    if (!goesOn || prompt || over) return undefined;
  }
}

// Walking to a tile that was clicked, a step at a time, over ground that the player knows.

import { COMPASS, isSame, stepped, toward } from "../ways.js";

/** @import { Pos, Scene, Way } from "../picture.js" */

/** Walls, trees, water and the unknown. */
const AVOIDED = "#&= ";

/** The first step of a shortest way. @param {Scene} scene @param {Pos} goal @returns {Way | undefined} */
function firstStep({ map, player }, goal) {
  if (!map || !player.pos) return undefined;
  const reached = new Set([goal.y * map.width + goal.x]);
  // The search spreads from the goal, so the tile that reaches the player is the next.
  const frontier = [goal];
  for (const pos of frontier) {
    for (const way of COMPASS) {
      const next = stepped(pos, way);
      if (isSame(next, player.pos)) return toward(player.pos, pos);
      const index = next.y * map.width + next.x;
      const isOpen =
        next.x >= 0 && next.x < map.width && !AVOIDED.includes(map.ground[index] ?? " ");
      if (isOpen && !reached.has(index)) {
        reached.add(index);
        frontier.push(next);
      }
    }
  }
  return undefined;
}

/**
 * Stops at any message or question, and takes only one step with an enemy in sight.
 * @param {import("../table.js").Table} table @param {import("./keys.js").Keymap} keymap
 * @param {Pos} goal @param {() => boolean} isWanted
 */
export async function travel(table, keymap, goal, isWanted) {
  for (;;) {
    const from = table.scene.player.pos;
    if (!from || isSame(from, goal)) return;
    const known = firstStep(table.scene, goal);
    const way = known ?? toward(from, goal);
    const step = way && keymap.step(way);
    if (!way || !step) return;
    await table.act(step.text);
    const { scene, prompt, over, log } = table.picture;
    const isCalm = log.length === 0 && !scene.actors.some((it) => it.attitude === "hostile");
    const hasMoved = isSame(scene.player.pos, stepped(from, way));
    if (!(known && hasMoved && isCalm && isWanted()) || prompt || over) return;
  }
}

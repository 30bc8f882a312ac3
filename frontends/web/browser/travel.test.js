// Click-walking, on drawn maps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { travel } from "../page/play/grid/travel.js";
import { stepped } from "../page/play/ways.js";

/** The list of the scene that has each symbol's thing, and the thing's name. */
const THINGS = {
  "!": ["items", "potato"],
  "^": ["fixtures", "trap"],
  $: ["remembered", "gold"],
  "/": ["fixtures", "door"],
  "|": ["fixtures", "trapped door"],
  p: ["actors", "peasant"],
};

/**
 * Walks from `@` to `X`, or else to the last potato. It gives the symbols that were stepped on, and
 * then the name of what it stopped before.
 * @param {string[]} rows
 */
async function walk(...rows) {
  const [symbols, width] = [rows.join(""), rows[0].length];
  const at = (/** @type {number} */ index) => ({ x: index % width, y: Math.floor(index / width) });
  const map = { width, height: rows.length, ground: symbols.replace(/[^#/|]/g, ".") };
  /** @type {any} */
  const scene = { map, actors: [], items: [], fixtures: [], remembered: [] };
  scene.player = { pos: at(symbols.indexOf("@")) };
  for (const [symbol, [list, name]] of Object.entries(THINGS)) {
    const indices = [...symbols].flatMap((it, index) => (it === symbol ? index : []));
    scene[list].push(...indices.map((index) => ({ name, glyph: { symbol }, pos: at(index) })));
  }
  let trail = "";
  /** @param {import("../page/server.js").Way} way */
  const act = async (way) => {
    scene.player.pos = stepped(scene.player.pos, way);
    trail += symbols[scene.player.pos.y * width + scene.player.pos.x];
  };
  /** @type {any} */
  const [table, keymap] = [
    { scene, act, state: { scene, log: [] } },
    { step: (/** @type {string} */ text) => ({ text }) },
  ];
  const goal = at(symbols.includes("X") ? symbols.indexOf("X") : symbols.lastIndexOf("!"));
  const obstacle = await travel(table, keymap, goal, () => true);
  return [trail, obstacle?.name].join(" ").trim();
}

test("a walk goes round the things that are known", async () => {
  assert.equal(await walk("@!^$pX", "......"), "....X");
});

test("a walk stops before a thing when there is no way round", async () => {
  assert.equal(await walk("@.!.X"), ". potato");
  assert.equal(await walk("@.p.X"), ". peasant");
  assert.equal(await walk("@.|.X"), ". trapped door");
  assert.equal(await walk("@!..^X", "...###"), "... trap");
});

test("a walk goes through open doors, and on to the thing that was clicked", async () => {
  assert.equal(await walk("@./.!"), "./.!");
});

test("a step towards a tile that no known way leads to takes nothing either", async () => {
  assert.equal(await walk("@!#X"), "potato");
});

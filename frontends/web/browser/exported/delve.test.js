// A user's own game, exported by its own binary.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { atStep, click, clickTile } from "../playing.js";
import { ask, DELVE, frame, hostSite, playAll, start } from "./hosting.js";

const site = await hostSite("delve", DELVE, []);
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

test("the site is small, and plays and reloads under the game's name", async () => {
  assert.ok(site.size() < 1_400_000, `${site.size()} bytes`);
  const page = await site.visit();
  assert.equal(await page.title(), "Delve");
  await click(page, "Play: Delve");
  await click(page, /warrior/);
  await atStep(page, 1);
  const { hash } = await frame(page);
  await page.reload();
  assert.equal((await frame(page)).hash, hash);
});

test("text is the default, and F3 switches to tiles, which outlast a reload", async () => {
  const page = await site.visit();
  await start(page, { game: "delve", seed: "1" });
  await click(page, /warrior/);
  await atStep(page, 1);
  /** Whether any pixel has the blue of the hero's tunic. */
  const showsHero = () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const pen = canvas?.width ? canvas.getContext("2d") : null;
    const bytes = pen?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return !!bytes && new Uint32Array(bytes).includes(0xffd06f4a);
  };
  assert.equal(await page.evaluate(showsHero), false);
  await page.keyboard.press("F3");
  await page.waitForFunction(showsHero);
  await page.reload();
  await page.waitForFunction(showsHero);

  const { scene } = await ask(page, "POST", "games/ID/state", {});
  const { x, y } = scene.player.pos;
  const isOpen = (/** @type {number} */ x) => scene.map.symbols[y * scene.map.width + x] === ".";
  const beside = { x: isOpen(x + 1) ? x + 1 : x - 1, y };
  await clickTile(page, beside);
  await atStep(page, 2);
  assert.deepEqual((await ask(page, "POST", "games/ID/state", {})).scene.player.pos, beside);
  await page.keyboard.press("F3");
  assert.equal(await page.evaluate(showsHero), false);
});

test("a game is won with the network off, as it is in the native build", async (context) => {
  const lines = (/** @type {string} */ text) =>
    text
      .trim()
      .split("\n")
      .map((it) => JSON.parse(it));
  const games = lines(
    site.native(["sim", "--bot", "explorer", "--seeds", "0..10", "--max-steps", "10000", "--json"]),
  );
  const won = games.filter((it) => it.outcome === "won").sort((a, b) => a.steps - b.steps)[0];
  const asked = '{"bot": "explorer"}\n'.repeat(won.steps);
  const frames = lines(site.native(["play", "--seed", `${won.seed}`, "--json"], asked));
  const actions = frames.slice(1).map((it) => it.action);

  const page = await site.visit();
  await page.waitForSelector(".card.game");
  await page.context().setOffline(true);
  await start(page, { game: "delve", seed: `${won.seed}`, settings: { create: "auto" } });
  const times = await playAll(page, actions);
  context.diagnostic(
    `${actions.length} steps: median ${times.median} ms, 99% within ${times.slow} ms`,
  );
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByText("You have won").waitFor();
  assert.equal((await frame(page)).hash, won.hash);
  assert.deepEqual((await ask(page, "GET", "menu")).saves, []);
});

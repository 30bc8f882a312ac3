// A user's own game, exported by its own binary.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { atStep, click } from "../playing.js";
import { ask, DELVE, frame, hostSite, playAll, start } from "./hosting.js";

const site = await hostSite("delve", DELVE, []);
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

test("the site is small, and plays and reloads under the game's name", async () => {
  assert.ok(site.size() < 1_000_000, `${site.size()} bytes`);
  const page = await site.visit();
  assert.equal(await page.title(), "Delve");
  await click(page, "Play: Delve");
  await click(page, /warrior/);
  await atStep(page, 1);
  const { hash } = await frame(page);
  await page.reload();
  assert.equal((await frame(page)).hash, hash);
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

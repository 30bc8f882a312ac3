// An exported ROG: play, the browser's storage, and files that move to the native build and back.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { atStep, click } from "../playing.js";
import { ask, download, drop, frame, hostSite, start } from "./hosting.js";

const site = await hostSite("rog");
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

const OPENING = { game: "rog", seed: "7", settings: { create: "auto" } };

/** @param {import("playwright-core").Page} page @param {number} steps */
async function rest(page, steps) {
  const { step } = await frame(page);
  for (let done = 1; done <= steps; done += 1) {
    await page.keyboard.press(".");
    await atStep(page, step + done);
  }
  return frame(page);
}

/** @param {import("playwright-core").BrowserContext} [window] */
async function playing(window) {
  const page = await site.visit(window);
  await start(page, OPENING);
  return page;
}

/** The last frame of a native game. @param {string[]} words @param {string} input */
const lastFrame = (words, input) =>
  JSON.parse(
    site
      .native(["play", ...words, "--json"], input)
      .trim()
      .split("\n")
      .at(-1) ?? "",
  );

test("the site is small, bears the game's name and holds no other game", async () => {
  assert.ok(site.size() < 1_000_000, `${site.size()} bytes`);
  const page = await site.visit();
  await page.waitForSelector(".card.game");
  assert.match(await page.title(), /ROG/);
  assert.equal(await page.locator(".card.game").count(), 1);
  const code = readdirSync(site.folder).find((name) => name.startsWith("page-")) ?? "";
  const module = readFileSync(join(site.folder, code, "game_bg.wasm"));
  for (const word of ["Main Hall", "Towne", "Ancient Domains"])
    assert.ok(!module.includes(word), word);
});

test("a reload loses no step, and slots outlast it", async () => {
  const page = await playing();
  const kept = await rest(page, 2);
  await page.keyboard.press("F2");
  await click(page, "Save in slot 1");
  await page.getByText("Saved in slot 1.").waitFor();
  const last = await rest(page, 1);
  await page.reload();
  assert.equal((await frame(page)).hash, last.hash);
  await page.keyboard.press("F2");
  await click(page, "Load slot 1");
  await atStep(page, 2);
  assert.equal((await frame(page)).hash, kept.hash);
});

test("a save goes to the native build and comes back, and a replay holds there", async () => {
  const page = await playing();
  const here = await rest(page, 3);
  assert.equal(here.hash, lastFrame(["rog", "--seed", "7"], "rest\nrest\nrest\n").hash);
  const [replay, save] = [await download(page, "replay"), await download(page, "save")];
  assert.ok(site.native(["replay", replay]).includes(here.hash));
  const back = join(site.scratch, "back.sav");
  const there = lastFrame(["--load", save], `rest\n${JSON.stringify({ save: back })}\n`);
  assert.equal((await rest(page, 1)).hash, there.hash);

  const other = await site.visit();
  await other.locator("input[type=file]").setInputFiles(back);
  assert.equal((await frame(other)).hash, there.hash);
  await drop(other, { "game.replay": readFileSync(replay) });
  await other.waitForSelector(".game-view.watched");
});

test("two tabs of one game take turns, and leave one autosave", async () => {
  const window = await site.newWindow();
  const first = await playing(window);
  await rest(first, 1);
  const second = await site.visit(window, first.url());
  const ahead = await rest(second, 2);
  await first.keyboard.press(".");
  await first.getByText("moved on in another tab").waitFor();
  assert.equal((await frame(first)).hash, ahead.hash);
  assert.equal((await rest(first, 1)).step, 4);
  const { saves } = await ask(await site.visit(window), "GET", "menu");
  assert.equal(saves.length, 1);
});

test("two tabs that begin games at once keep both", async () => {
  const window = await site.newWindow();
  const tabs = await Promise.all([playing(window), playing(window)]);
  const rests = (/** @type {(typeof tabs)[0]} */ tab, /** @type {number} */ at) =>
    Array.from({ length: 3 + at }, () => ask(tab, "POST", "games/ID", { act: "rest" }));
  await Promise.all(tabs.flatMap(rests));
  for (const tab of tabs) await tab.reload();
  assert.deepEqual(
    (await Promise.all(tabs.map(frame))).map((it) => it.step),
    [3, 4],
  );
});

test("forbidden storage is told, and the game goes on", async () => {
  const window = await site.newWindow();
  await window.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(globalThis, name, { get });
  });
  const page = await playing(window);
  assert.equal((await rest(page, 2)).step, 2);
  await page.getByText("does not let the page store anything").waitFor();
  assert.equal(lastFrame(["--load", await download(page, "save")], "").step, 2);
});

test("full storage is told, and the game is stored once there is room", async () => {
  const page = await site.visit(undefined, "about:blank");
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(site.url);
  await start(page, OPENING);
  await rest(page, 2);
  await page.getByText("storage is full").waitFor();
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  const { hash } = await rest(page, 1);
  assert.equal(await page.locator(".storage-warning").count(), 0);
  await page.reload();
  assert.equal((await frame(page)).hash, hash);
});

test("a game that could not be stored outlasts another tab's taking its slot", async () => {
  const window = await site.newWindow();
  const first = await site.visit(window);
  await first.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...all) {
      if (location.search === "") throw new DOMException("Full.", "QuotaExceededError");
      return put.apply(this, all);
    };
  });
  await start(first, OPENING);
  await rest(first, 2);
  const second = await playing(window);
  await rest(second, 1);
  await first.evaluate(() => history.replaceState(null, "", `?room${location.hash}`));
  await rest(first, 1);
  for (const tab of [first, second]) await tab.reload();
  assert.deepEqual([(await frame(first)).step, (await frame(second)).step], [3, 1]);
});

/** Begins a game in the iframe of a store's page. @param {string} address */
async function playFramed(address) {
  const page = await site.visit(undefined, address);
  const inner = page.frameLocator("iframe");
  await inner.getByRole("button", { name: /^Play/ }).click();
  await inner.locator('.game-view[data-step="0"]').waitFor();
  await page.keyboard.press("Enter");
  await inner.locator('.game-view[data-step="1"]').waitFor();
  return { page, inner };
}

// The browser of these tests lets another site's iframe store nothing.
test("it takes keys in another site's iframe", async () => {
  const { inner } = await playFramed(site.storeUrl.replace("127.0.0.1", "localhost"));
  assert.equal(await inner.locator(".game-view").getAttribute("data-step"), "1");
});

test("a game in an iframe outlasts a reload of the page around it", async () => {
  const { page, inner } = await playFramed(site.storeUrl);
  await page.reload();
  await inner.getByRole("button", { name: "Go on" }).click();
  await inner.locator('.game-view[data-step="1"]').waitFor();
});

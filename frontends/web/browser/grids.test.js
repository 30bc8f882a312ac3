// ROG and ADOM, by keys and by clicks.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { fetchWithToken, openSite, PHONE } from "./harness.js";
import { atStep, click, clickTile, frame, overflows, play, say, settled, step } from "./playing.js";

const site = await openSite();
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

const ROG = { game: "rog", seed: "7", settings: { create: "auto", name: "Ada", bench: "tough" } };
const ADOM = { game: "adom", seed: "7", trial: true, settings: { start: "dungeon" } };

test("ROG is started, played and closed by keyboard alone", async () => {
  const page = await site.visit();
  await page.getByRole("button", { name: /^Set up: .*ROG/ }).press("Enter");
  await page.keyboard.type("Ada");
  await page.keyboard.press("Tab");
  await say(page, "7");
  await page.getByText("Use the autoroller?").waitFor();
  await step(page, () => page.keyboard.press("n"));
  while ((await frame(page)).prompt) await step(page, () => page.keyboard.press("Enter"));
  assert.equal((await step(page, () => page.keyboard.press("."))).action, "rest");

  await page.keyboard.press("z");
  await page.getByText("Zap which way?").waitFor();
  const zapped = await step(page, () => page.keyboard.press("ArrowRight"));
  assert.equal(zapped.action, "zap e");
  const { mind, mind_max } = zapped.player.stats;
  await page.locator(".status .gauge", { hasText: `Mind${mind} / ${mind_max}` }).waitFor();

  await page.keyboard.press("F8");
  await page.getByText("The game is saved.").waitFor();
  await page.getByRole("button", { name: "Go on" }).press("Enter");
  await page.getByText("Welcome back, Ada.").waitFor();
  assert.equal((await frame(page)).hash, zapped.hash);
  await page.close();
});

test("keys that come faster than frames are played in order, and a reload loses nothing", async () => {
  const page = await play(site, ROG);
  await page.keyboard.type("zl.:zap w\n.");
  await atStep(page, 4);
  const { origin, hash } = new URL(page.url());
  const replay = await (await fetchWithToken(`${origin}/api/games/${hash.slice(7)}/replay`)).text();
  assert.deepEqual(replay.match(/zap \w|rest/g), ["zap e", "rest", "zap w", "rest"]);

  const messages = await page.getByRole("log").innerText();
  assert.notEqual(messages, "");
  await page.reload();
  await atStep(page, 4);
  assert.equal(await page.getByRole("log").innerText(), messages);
  await page.close();
});

test("a repeated message is counted, and stays so after a reload", async () => {
  const page = await play(site, ROG);
  await page.keyboard.type("zhzhzh");
  await atStep(page, 3);
  await settled(page);
  const messages = await page.getByRole("log").innerText();
  assert.deepEqual(messages.match(/\(x\d\)/g), ["(x3)"]);
  await page.reload();
  await atStep(page, 3);
  assert.equal(await page.getByRole("log").innerText(), messages);
  await page.close();
});

test("clicks walk to the stairs and take them", async () => {
  const page = await play(site, ROG);
  let now = await frame(page);
  const y = now.grid.findIndex((/** @type {string} */ row) => row.includes(">"));
  const stairs = { x: now.grid[y].indexOf(">"), y };
  for (let clicks = 0; now.player.stats.depth === 1; clicks += 1) {
    assert.ok(clicks < 80, "the stairs are never reached");
    await clickTile(page, stairs);
    await page.waitForSelector(`.game-view:not([data-step="${now.step}"])`);
    await page.waitForSelector("body:not([aria-busy])");
    now = await frame(page);
  }
  assert.equal(now.action, "down");
  await page.close();
});

test("a slot, a download and an upload each bring the game back", async () => {
  const page = await play(site, ROG);
  const saved = await step(page, () => click(page, ". rest"));
  await click(page, "Save");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download save").click(),
  ]);
  await click(page, "Save in slot 3");
  await page.getByText("Saved in slot 3.").waitFor();
  await step(page, () => page.keyboard.press("."));
  await page.keyboard.press("F2");
  await click(page, "Load slot 3");
  await atStep(page, saved.step);
  assert.equal((await frame(page)).hash, saved.hash);

  await page.getByRole("link", { name: "Grond" }).click();
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await atStep(page, saved.step);
  assert.equal((await frame(page)).hash, saved.hash);
  await page.close();
});

test("ADOM's character is made by its questions", async () => {
  const page = await play(site, { game: "adom", seed: "7" });
  for (let asked = 0; (await frame(page)).prompt; asked += 1) {
    assert.ok(asked < 60, "the questions never end");
    const isNaming = await page.getByRole("textbox").isVisible();
    await step(page, () => (isNaming ? say(page, "Ada") : page.keyboard.press("Enter")));
  }
  assert.equal((await frame(page)).player.name, "Ada");
  await page.locator(".status-lines", { hasText: "St:" }).waitFor();
  await page.close();
});

test("ADOM takes sequences, stand-ins for Ctrl, menus and the cursor", async () => {
  const page = await play(site, ADOM);
  /** @param {string[]} keys */
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const commands = await page.getByRole("region", { name: "Commands" }).innerText();
  assert.match(commands, /Alt-T\s+trigger/);
  assert.doesNotMatch(commands, /Ctrl-[WTN]/);
  for (const keys of [["Alt+w"], ["`", "w"]]) {
    await press(...keys);
    await page.getByRole("dialog", { name: /weapon/i }).waitFor();
    await press(keys.length === 1 ? "Escape" : "q");
  }
  await press("l");
  await page.locator(".dock", { hasText: `Look:${(await frame(page)).player.name}.` }).waitFor();
  await press("Escape");

  await step(page, () => press("i"));
  await page.locator("[aria-current]", { hasText: "Head" }).waitFor();
  await press("ArrowDown");
  await page.locator("[aria-current]", { hasText: "Neck" }).waitFor();
  assert.equal((await step(page, () => press("Escape"))).prompt, null);

  await step(page, () => press("k"));
  await page.getByText("Kick which way?").waitFor();
  assert.match((await step(page, () => press("Home"))).action, / nw$/);
  await page.getByText("Really attack the big dog?").waitFor();
  assert.equal((await step(page, () => press("n"))).prompt, null);

  assert.equal((await step(page, () => press("w", "s"))).action, "scour");
  await press("F1");
  assert.equal((await step(page, () => say(page, "backpack"))).action, "backpack");
  await page.close();
});

test("ADOM's archer aims with the cursor", async () => {
  const page = await play(site, { ...ADOM, settings: { start: "dungeon", class: "archer" } });
  const { player } = await step(page, () => page.keyboard.press("t"));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  const shot = await step(page, () => page.keyboard.press("Enter"));
  assert.ok(shot.action.endsWith(` ${player.x},${player.y - 2}`), shot.action);
  await page.close();
});

test("ADOM names its own ground, and tells its own ending", async () => {
  const page = await play(site, { ...ADOM, settings: { name: "Ada" } });
  for (const key of ["l", "ArrowRight"]) await page.keyboard.press(key);
  await page.locator(".dock", { hasText: "Look:Road." }).waitFor();
  await page.keyboard.press("Escape");
  await step(page, () => page.keyboard.press("Q"));
  await step(page, () => say(page, "yes"));
  await page.locator(".ending", { hasText: /Ada · .*Score: \d+/ }).waitFor();
  await page.close();
});

test("a phone plays with the pad", async () => {
  const page = await play(site, ROG, PHONE);
  const way = (await frame(page)).actions.includes("move e") ? "east" : "west";
  assert.equal((await step(page, () => click(page, way))).action, `move ${way[0]}`);
  assert.equal(await overflows(page), false);
  const vitals = page.getByRole("group", { name: "Vitals" });
  assert.match(await vitals.innerText(), /^Body\s+\d+ \/ \d+\s+Mind.*Soul/s);
  const box = await vitals.boundingBox();
  assert.ok(box && box.y + box.height < PHONE.height);
  await page.close();
});

test("a double click on the map does one thing", async () => {
  const page = await play(site, ROG, PHONE);
  const { player } = await frame(page);
  await page.keyboard.press("z");
  await page.getByText("Zap which way?").waitFor();
  await clickTile(page, { x: player.x + 1, y: player.y }, 2);
  await settled(page);
  await page.keyboard.press("z");
  await page.getByText("Zap which way?").waitFor();
  await step(page, () => page.locator(".pad").getByLabel("west", { exact: true }).dblclick());
  await settled(page);
  const now = await frame(page);
  assert.deepEqual([now.step, now.action], [2, "zap w"]);
  await page.close();
});

test("ADOM's menus and questions open on a phone's screen", async () => {
  const page = await play(site, ADOM, PHONE);
  /** @param {string} selector */
  const isOnScreen = async (selector) => {
    const box = await page.locator(selector).boundingBox();
    return !!box && box.y >= 0 && box.y + box.height <= PHONE.height;
  };
  await page.getByRole("region", { name: "Inventory" }).scrollIntoViewIfNeeded();
  await step(page, () => click(page, "i equip"));
  assert.ok(await isOnScreen(".overlay"));
  await step(page, () => click(page, "Esc cancel"));
  await page.getByRole("region", { name: "Inventory" }).scrollIntoViewIfNeeded();
  await step(page, () => click(page, "k kick"));
  assert.ok((await isOnScreen(".dock")) && (await isOnScreen(".pad")));
  await step(page, () => click(page, "Esc cancel"));

  await click(page, "More…");
  await click(page, "walk");
  assert.equal((await step(page, () => click(page, "walk n"))).action, "walk n");
  await click(page, "More…");
  await click(page, "weapon-skills");
  await page.getByRole("dialog", { name: /weapon/i }).waitFor();
  await page.close();
});

test("ADOM's inventory marks what is worn and ready", async () => {
  const page = await play(site, ADOM);
  const inventory = await page.getByRole("region", { name: "Inventory" }).innerText();
  assert.match(inventory, /pitchfork\s+ready.*leather cap\s+worn.*hatchet\n\W/s);
  await page.close();
});

test("ROG's ending gives its figures", async () => {
  const page = await play(site, ROG);
  await click(page, "< up");
  await settled(page);
  if ((await frame(page)).prompt) await click(page, /yes/i);
  const figures = /Level: 1 · Experience: 0 · Deepest level: 1 · Gold: 0/;
  await page.locator(".ending", { hasText: figures }).waitFor();
  await page.close();
});

test("a trial does not say that closing saves it", async () => {
  const page = await play(site, ADOM);
  await page.keyboard.press("F1");
  const help = await page.getByRole("dialog").innerText();
  assert.match(help, /End the trial\. It is not saved\./);
  assert.doesNotMatch(help, /Save, and (close|stop)/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("S");
  const asked = await page.getByRole("dialog", { name: "End the trial?" }).innerText();
  assert.doesNotMatch(asked, /Save and close/);
  await page.close();
});

test("click-walking leaves alone the gold and the potato that lie on the way", async () => {
  const page = await play(site, ROG);
  let now = await frame(page);
  const { items, grid } = now;
  const goal = { x: grid[5].indexOf("$ !") + 3, y: 5 };
  assert.ok(now.player.x < goal.x - 3);
  for (let clicks = 0; now.player.x !== goal.x || now.player.y !== goal.y; clicks += 1) {
    assert.ok(clicks < 20, "the goal is never reached");
    now = await step(page, () => clickTile(page, goal));
  }
  assert.deepEqual(now.items, items);
  await page.close();
});

test("the pointer tells what is on a tile", async () => {
  const page = await play(site, ROG);
  const { x, y } = (await frame(page)).player;
  const layout = await page.locator("canvas").getAttribute("data-tiles");
  const [left, top, width, height] = (layout ?? "").split(" ").map(Number);
  const position = { x: left + (x + 0.5) * width, y: top + (y + 0.5) * height };
  await page.locator("canvas").hover({ position });
  await page.locator(".hint", { hasText: /^Ada\..* stairs up\.$/i }).waitFor();
  await page.close();
});

test("each tab has its own mode, and keys typed on an old state are dropped", async () => {
  const first = await play(site, ROG);
  const second = await site.visit(new URL(first.url()).hash);
  await atStep(second, 0);
  await second.keyboard.press("z");
  await second.getByText("Zap which way?").waitFor();
  assert.equal((await step(first, () => first.keyboard.press("."))).action, "rest");
  await second.evaluate(() => {
    for (const key of "l..") {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await second.getByText("moved on in another tab").waitFor();
  await settled(second);
  assert.equal((await frame(first)).step, 1);
  assert.equal(await second.getByText("Zap which way?").count(), 0);
  await Promise.all([first.close(), second.close()]);
});

test("a half-given command outlasts a restart of the server", async () => {
  const page = await play(site, ROG);
  await step(page, () => page.keyboard.press("."));
  await page.keyboard.press("z");
  await page.getByText("Zap which way?").waitFor();
  await site.stop();
  await site.start();
  await page.keyboard.press("ArrowRight");
  await atStep(page, 2);
  assert.equal((await frame(page)).action, "zap e");
  await page.close();
});

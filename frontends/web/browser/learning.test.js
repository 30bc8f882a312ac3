// What helps a newcomer to ADOM: the commands that matter, the pack, the help and the scores.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { openSite, PHONE, WIDE } from "./harness.js";
import { click, frame, play, say, settled, step } from "./playing.js";

const site = await openSite();
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

const ADA = { name: "Ada", race: "human", class: "fighter", sign: "tree", create: "auto" };
const ADOM = { game: "adom", seed: "7", trial: true, settings: ADA };

test("gold is shown, and a hungry character is offered a meal, in view on any screen", async () => {
  for (const viewport of [WIDE, PHONE]) {
    const page = await play(site, ADOM, viewport);
    await page.getByText(`Gold: ${(await frame(page)).player.stats.gold}`).waitFor();
    const first = page.getByRole("group", { name: "Now" }).getByRole("button").first();
    // The wait is in Terinyo, where nothing disturbs it.
    const commands = [
      "move e",
      "move e",
      "move e",
      "move se",
      "down",
      "set Recovery = 2000",
      "recover",
    ];
    for (const command of commands) await step(page, () => say(page, `::${command}`));
    for (let waits = 0; (await frame(page)).player.stats.satiation >= 600; waits += 1) {
      assert.ok(waits < 40, "she never grows hungry");
      await step(page, () => say(page, "::recover"));
    }
    assert.equal(await first.innerText(), "e eat");
    const box = await first.boundingBox();
    assert.ok(box && box.y + box.height <= viewport.height);
    await first.click();
    await page.getByText("Eat what?").waitFor();
    await page.close();
  }
});

test("a row of the inventory offers what the item is good for", async () => {
  const page = await play(site, ADOM);
  const pack = page.getByRole("region", { name: "Inventory" });
  await pack.getByRole("button", { name: /loaf of bread/ }).click();
  const dialog = page.getByRole("dialog", { name: "Loaf of bread" });
  const eaten = await step(page, () => dialog.getByRole("button", { name: "eat" }).click());
  assert.match(eaten.action, /^eat #/);
  assert.equal(await pack.getByRole("button", { name: /loaf of bread/ }).count(), 0);
  await page.close();
});

test("the help finds how to buy", async () => {
  const page = await play(site, ADOM);
  await click(page, "Help");
  await page.getByLabel("Search").fill("buy");
  const rows = await page.locator(".help li:not([hidden]) code").allInnerTexts();
  assert.deepEqual(rows, ["pay", "settle"]);
  await page.close();
});

test("a repeated refusal is counted", async () => {
  const page = await play(site, ADOM);
  await page.keyboard.type("ppp");
  await page.getByText("You are not in a shop. (x3)").waitFor();
  await settled(page);
  assert.equal(await page.getByText("You are not in a shop.").count(), 1);
  await page.close();
});

test("creation shows each race's numbers and skills", async () => {
  const page = await play(site, {
    ...ADOM,
    settings: { name: "Ada", sex: "female", class: "monk", create: "ask" },
  });
  const troll = await page.getByRole("button", { name: /troll/ }).innerText();
  assert.match(troll, /St\+\d.*\nSkills: athletics/);
  await page.close();
});

test("the start page has the high scores", async () => {
  const start = await site.visit();
  await click(start, "High scores");
  await start.getByText("Nobody has a score yet.").waitFor();
  await start.keyboard.press("Escape");

  const page = await play(site, { ...ADOM, trial: false });
  await step(page, () => say(page, "::set Quitters_Allowed = true"));
  await step(page, () => say(page, "::quit yes"));
  await click(start, "High scores");
  await start.getByText(/1\. +\d+ +Ada, human fighter of level 1/).waitFor();
  await Promise.all([start.close(), page.close()]);
});

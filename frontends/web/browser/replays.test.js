// Replays and bots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { GROND, openSite, PHONE } from "./harness.js";
import { atStep, click, frame, play, step } from "./playing.js";

const site = await openSite();
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

/** The frames of a game that `grond play --json` has recorded in the folder. */
const frames = execFileSync(
  GROND,
  ["play", "rog", "--json", "--seed", "7", "--record", join(site.folder, "seven.replay")],
  { input: '{"bot": "smart"}\n'.repeat(60), encoding: "utf8" },
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("a replay is stepped and dragged through, with each step's events and rolls", async () => {
  const page = await site.visit();
  await page.getByRole("listitem").filter({ hasText: "seven.replay" }).getByText("Watch").click();
  const events = page.getByRole("region", { name: "Events" });
  /** @param {number} number */
  const shows = async (number) => {
    await atStep(page, number);
    await events.getByText(frames[number].hash).waitFor();
    const kinds = frames[number].events.map((/** @type {any} */ event) => event.kind);
    assert.deepEqual(await events.locator("li b").allTextContents(), kinds);
  };
  await shows(0);
  for (const [key, number] of Object.entries({
    ArrowRight: 1,
    End: 60,
    PageUp: 35,
    ArrowLeft: 34,
    Home: 0,
  })) {
    await page.keyboard.press(key);
    await shows(number);
  }

  const isBlow = (/** @type {any} */ event) => event.kind === "attack";
  const fight = frames.find((it) => it.events.some(isBlow));
  const { roll, chance } = fight.events.find(isBlow);
  await page.getByRole("slider").fill(`${fight.step}`);
  await shows(fight.step);
  await events.getByText(`rolled ${roll} · chance ${chance}%`).first().waitFor();
  await page.reload();
  await shows(fight.step);

  const box = await page.getByRole("slider").boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y, { steps: 8 });
  await shows(60);
  await page.mouse.move(box.x, box.y, { steps: 8 });
  await page.mouse.up();
  await shows(0);
  await page.close();
});

test("a bot plays by itself, and can be wound back", async () => {
  const page = await play(site, { game: "rog", seed: "7", bot: "smart" });
  await page.waitForFunction(() => Number(document.querySelector("input")?.max) > 5);
  await click(page, "First step");
  await atStep(page, 0);
  await click(page, "Step forward");
  await atStep(page, 1);
  assert.equal((await frame(page)).hash, frames[1].hash);
  await page.close();
});

test("one's own game is reviewed, and then goes on", async () => {
  const page = await play(site, { game: "rog", seed: "7", trial: true });
  const { hash } = await step(page, () => page.keyboard.press("."));
  await click(page, "Review");
  await click(page, "Last step");
  await page.getByText(hash).waitFor();
  await click(page, "Close");
  await page.getByRole("button", { name: "Review" }).waitFor();
  assert.equal((await step(page, () => page.keyboard.press("."))).step, 2);
  await page.close();
});

for (const opening of [{ file: "seven.replay" }, { game: "rog", seed: "7", bot: "smart" }]) {
  test(`a person plays on from a step of ${opening.file ?? "a bot's game"}`, async () => {
    const page = await play(site, opening, PHONE);
    await click(page, "First step");
    await atStep(page, 0);
    await page.getByRole("button", { name: "Step forward" }).dblclick();
    await atStep(page, 2);
    await click(page, "Play from here");
    await page.waitForSelector(".game-view:not(.watched)[data-step='2']");
    assert.equal((await frame(page)).hash, frames[2].hash);
    assert.equal((await step(page, () => click(page, "stay"))).action, "rest");
    await page.close();
  });
}

test("a replay has its own help", async () => {
  const page = await play(site, { file: "seven.replay" });
  await click(page, "Help");
  const help = await page.getByRole("dialog").innerText();
  assert.match(help, /Play or pause.*Play from here.*Stop watching/s);
  assert.doesNotMatch(help, /Walk there|Save, and|Review the game/);
  await page.close();
});

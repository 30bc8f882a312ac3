// Whole games by taps alone, at a phone's width.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import { fetchWithToken, GROND, openSite, PHONE } from "./harness.js";
import {
  atStep,
  click,
  clickWord,
  frame,
  overflows,
  play,
  settled,
  step,
  tapKeys,
} from "./playing.js";

/** @import { Page } from "playwright-core" */

const site = await openSite();
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

/** Clicks the button of the story's screen whose words begin so. @param {Page} page @param {string} group @param {string} words */
async function tap(page, group, words) {
  const hasText = new RegExp(`^(Enter |. )? ?${words}( (×\\d+|worn|ready|lit|\\(.*))? ?$`);
  await page.locator(`${group} button`, { hasText }).first().click();
  await settled(page);
}

/** @param {Page} page @param {string} label */
const answer = (page, label) => tap(page, ".asked", label);

/** @param {Page} page @param {string} text */
async function typeAnswer(page, text) {
  await tapKeys(page, text);
  await step(page, () => click(page, "Enter"));
}

/** Plays an action by its exit, its thing or its own button. @param {Page} page @param {string} action */
async function perform(page, action) {
  const { actors, items, inventory } = await frame(page);
  const named = (/** @type {{ name: string }[]} */ things) =>
    things.find((it) => action.endsWith(` ${it.name}`))?.name;
  if (named([...actors, ...items])) {
    await tap(page, ".offers", named([...actors, ...items]) ?? "");
  } else if (named(inventory)) {
    await tap(page, ".commands", "Carried…");
    await tap(page, ".commands", named(inventory) ?? "");
  } else if (action.startsWith("get ")) await tap(page, ".offers", action.slice(4));
  await tap(page, ".offers", action);
}

/** Strikes, unless it is time to heal or to take up another weapon. @param {Page} page @param {string} target */
async function strike(page, target) {
  /** @type {{ actions: string[], player: any }} */
  const { actions, player } = await frame(page);
  const cure = actions.find((it) => /^(drink|eat) /.test(it));
  if (cure && 2 * player.stats.health <= player.stats.health_max) return perform(page, cure);
  const ready = actions.findLast((it) => it.startsWith("ready "));
  return perform(page, actions.includes(`attack ${target}`) ? `attack ${target}` : (ready ?? ""));
}

/** Plays each action between the commas, with a fight to the end after each. @param {Page} page @param {string} route */
async function walk(page, route) {
  for (const action of route.split(/,\s+/)) {
    await perform(page, action);
    for (;;) {
      const { actors, prompt } = await frame(page);
      const enemy = actors.find((/** @type {any} */ it) => it.attitude === "hostile");
      if (prompt?.text.startsWith("Put out")) await answer(page, "no");
      else if (enemy && !prompt) await strike(page, enemy.name);
      else break;
    }
  }
}

test("the bundled Eamon adventure is won by taps alone, from the start page", async () => {
  const page = await site.visit("", PHONE);
  await page.getByRole("button", { name: /^Set up: .*Eamon/ }).click();
  // The seed settles the fights. It is all that is typed.
  await page.getByLabel("Seed").fill("1");
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await typeAnswer(page, "Ada");
  await answer(page, "a woman");
  if (/Roll again/.test((await frame(page)).prompt.text)) await answer(page, "no");

  await answer(page, "go to the bank");
  await answer(page, "deposit");
  await typeAnswer(page, "15");
  await page.locator(".asked", { hasText: "and 15 in the bank" }).waitFor();
  await answer(page, "go back");
  for (const label of ["buy armour", "leather armour", "shield", "go back"])
    await answer(page, label);
  await answer(page, "go on an adventure");
  await answer(page, "The Lantern on Gannet Rock");
  while ((await frame(page)).prompt) await answer(page, "continue");

  await walk(
    page,
    `look, north, west, open locker, get storm lamp, get flask of cordial, get boathook,
    east, up, up, north, west, get turnip, east, south, east,
    give turnip to the Commodore, east, ring`,
  );
  await typeAnswer(page, "tide");
  await walk(
    page,
    `down, get Slack Water, ready Slack Water, up, west, west, northwest, get brass key, southeast,
    open cottage door, west, get pasty, light storm lamp, down`,
  );
  await clickWord(page, "dresser");
  await tap(page, ".commands", "examine dresser");
  await walk(page, "north, down");
  while (!(await frame(page)).actions.includes("move n")) await strike(page, "barricade");
  await walk(
    page,
    `north, north, get copper kettle, east, get winding crank, north, get bull's-eye lens,
    get padlock key, down, free chained keeper, up, south, east, down, up, up, north, up, up,
    open iron trapdoor, up`,
  );
  await answer(page, "yes");
  assert.equal(await overflows(page), false);
  await walk(page, "down, down, down, south, down, down, south, south");
  await answer(page, "yes");
  await page.getByRole("log").getByText("It comes to sixty.").waitFor();
  await page.close();
});

test("a fight is fled, and words are said, by taps", async () => {
  const page = await play(site, { game: "eamon", seed: "1", trial: true }, PHONE);
  await click(page, "More…");
  await click(page, "say");
  await tapKeys(page, "ho ho");
  const enter = page.getByRole("dialog").getByRole("button", { name: "Enter" });
  assert.equal((await step(page, () => enter.click())).action, "say ho ho");
  for (const way of ["north", "east"]) await perform(page, way);
  await click(page, /^shore crab/);
  const offered = await page.getByRole("group", { name: "Commands" }).innerText();
  assert.match(offered, /attack shore crab/);
  assert.doesNotMatch(offered, /ring/);
  await click(page, "Back");
  assert.equal((await step(page, () => click(page, "flee"))).action, "flee");
  await page.close();
});

test("the inventory marks what is worn, ready and lit", async () => {
  const page = await play(site, { game: "eamon", seed: "1", trial: true });
  await walk(page, "north, west, open locker, get storm lamp, light storm lamp");
  const inventory = page.getByRole("region", { name: "Inventory" });
  assert.match(await inventory.innerText(), /lamp\s+lit\s+sword\s+ready\s+leather armour\s+worn/);
  await page.close();
  const other = await play(site, { game: "imagery", seed: "7", trial: true });
  const carried = await other.getByRole("region", { name: "Inventory" }).innerText();
  assert.match(carried, /rusty sword\s+ready\s+nasty flail\s+scale mail\s+worn/);
  await other.close();
});

/**
 * Runs in the page. It gives the actions that the dialog of all commands has a button for, or can
 * put together from a verb and a thing.
 */
function composable() {
  const buttons = (/** @type {string} */ group) => [
    ...document.querySelectorAll(`dialog [aria-label="${group}"] button`),
  ];
  const press = (/** @type {string} */ words, /** @type {Iterable<Element>} */ among) =>
    /** @type {HTMLElement} */ ([...among].find((it) => it.textContent === words)).click();
  press("More…", document.querySelectorAll(".game-view button"));
  const actions = [];
  for (const verb of buttons("Verbs")) {
    if (verb.ariaHasPopup) {
      press(verb.textContent, buttons("Verbs"));
      actions.push(...buttons("Do now").map((it) => it.textContent));
      actions.push(...buttons("Add").map((it) => `${verb.textContent} ${it.textContent}`));
      press("Clear", document.querySelectorAll("dialog button"));
    } else actions.push(verb.textContent);
  }
  document.querySelector("dialog")?.close();
  document.querySelector("dialog")?.remove();
  return actions;
}

for (const [game, bot] of Object.entries({
  rog: "smart",
  adom: "random",
  eamon: "random",
  imagery: "random",
})) {
  test(`every legal action has a button, all along a game of ${game}`, async () => {
    const options = ["--json", "--seed", "7", "--set", "create=auto", "--set", "bench=tough"];
    const input = `{"bot": "${bot}"}\n`.repeat(80);
    const lines = execFileSync(GROND, ["play", game, ...options], { input, maxBuffer: 1e8 });
    const frames = `${lines}`
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const opening = { game, seed: "7", trial: true, settings: { bench: "tough" } };
    const page = await play(site, opening, PHONE);
    const { origin, hash } = new URL(page.url());
    for (const { action, actions, prompt, outcome, step } of frames) {
      if (outcome !== "playing") break;
      if (action) {
        const body = JSON.stringify({ act: action });
        await fetchWithToken(`${origin}/api/games/${hash.slice(7)}`, { method: "POST", body });
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await atStep(page, step);
      }
      const reached = prompt ? await answers(page, prompt) : await page.evaluate(composable);
      const missing = actions.filter((/** @type {string} */ it) => !reached.includes(it));
      assert.deepEqual(missing, [], `at step ${step}`);
    }
    await page.close();
  });
}

/** The answers that have a button, or are given with the pad or on the map. @param {Page} page @param {any} prompt */
async function answers(page, prompt) {
  const labels = await page
    .locator(":is(.asked, .overlay, .dock) button:visible")
    .allTextContents();
  const has = (/** @type {string} */ words) => labels.some((it) => it.endsWith(words));
  const isOnMap = await page.locator(".dock", { hasText: /Press a direction|Enter done/ }).count();
  /** @param {{ label: string, note?: string, action: string }} choice @param {number} at */
  const isReached = ({ label, note = "", action }, at) =>
    has(label + note) ||
    (at === 0 && has("OK")) ||
    (/^(nothing|cancel|done)$/.test(label) && has("Esc cancel")) ||
    (isOnMap && / ([ns][ew]?|[ew]|#\d+|\d+,\d+)$/.test(action));
  return prompt.choices.filter(isReached).map((/** @type {any} */ it) => it.action);
}

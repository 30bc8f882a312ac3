// Two tabs, double clicks and a stopped server lose nothing, and do nothing twice.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { desk } from "./editing.js";
import { fetchWithToken, GROND, openSite, WIDE } from "./harness.js";
import { atStep, click, frame, play, say } from "./playing.js";

/** @import { Page } from "playwright-core" */

const VAULT = readFileSync(new URL("../../cli/tests/fixtures/vault.toml", import.meta.url));
const ROG = { game: "rog", seed: "7", settings: { create: "auto" } };
const TRIP = { file: "vault.toml", seed: "1", settings: { create: "auto", name: "Ada" } };

/** @type {Awaited<ReturnType<typeof openSite>>} */
let site;
beforeEach(async () => {
  site = await openSite({ "vault.toml": VAULT });
});
afterEach(async () => {
  await site.close();
  assert.deepEqual(site.errors, []);
});

/** @param {...string} words */
function grond(...words) {
  const options = { env: { ...process.env, GROND_HOME: site.home }, cwd: site.folder };
  return execFileSync(GROND, words, options).toString();
}

const ada = () => JSON.parse(grond("character", "show", "Ada", "--json"));
const menu = async () => (await fetchWithToken(`${site.url}api/menu`)).json();

/** @param {Page} page @param {string | RegExp} name */
const buttonOf = (page, name) => page.getByRole("button", { name }).first();

/** Ada in the Main Hall, with three weapons and gold to spare. */
async function inTheHall() {
  const trip = await play(site, TRIP);
  await say(trip, "quit hall");
  await trip.getByText("You are in the Main Hall").waitFor();
  const weapons = ["Mace, club, 1d4, 10", "Biter, sword, 2d8, 25", "Pin, spear, 1d5, 10"];
  grond("character", "edit", "Ada", "gold=5000", ...weapons.map((it, n) => `weapon${n + 1}=${it}`));
  return play(site, { game: "eamon", settings: { name: "Ada" } });
}

test("a browser without the token is told what to open, and the token leaves the address", async () => {
  const stranger = await (await site.newWindow()).newPage();
  await stranger.goto(site.url);
  await stranger.getByText("Open the whole address that the server printed").waitFor();
  const page = await site.visit();
  await page.getByText("New game").waitFor();
  assert.equal(page.url(), site.url);
  await page.goto(`${site.url}?token=of-an-old-bookmark`);
  await page.getByText("New game").waitFor();
});

test("the same click in two tabs sells one weapon, and the second tab catches up", async () => {
  const first = await inTheHall();
  await buttonOf(first, "sell a weapon").click();
  await buttonOf(first, "Mace").waitFor();
  const second = await site.visit(new URL(first.url()).hash);
  await buttonOf(second, "Mace").waitFor();

  const { step } = await frame(first);
  await buttonOf(first, "Mace").click();
  await atStep(first, step + 1);
  await buttonOf(second, "Mace").click();
  await second.getByText("moved on in another tab").waitFor();
  await atStep(second, step + 1);
  assert.deepEqual(
    ada().weapons.map((/** @type {any} */ it) => it.name),
    ["Biter", "Pin"],
  );
});

test("a double click sells one weapon and buys one, however slow or quick", async () => {
  const page = await inTheHall();
  await buttonOf(page, "sell a weapon").click();
  const mace = await buttonOf(page, "Mace").boundingBox();
  assert.ok(mace);
  const { step } = await frame(page);
  await page.mouse.click(mace.x + 9, mace.y + 9);
  await atStep(page, step + 1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await buttonOf(page, "go back").click();
  assert.equal(ada().weapons.length, 2);

  await buttonOf(page, "buy a weapon").click();
  await buttonOf(page, /axe/).waitFor();
  const before = await frame(page);
  await buttonOf(page, /axe/).evaluate((/** @type {HTMLElement} */ it) => {
    it.click();
    it.click();
  });
  await atStep(page, before.step + 1);
  await page.waitForSelector("body:not([aria-busy])");
  assert.equal((await frame(page)).step, before.step + 1);
});

test("a double click on Play opens one game", async () => {
  const page = await site.visit();
  let opened = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("/api/games")) opened += 1;
  });
  await buttonOf(page, "Play: The Dungeons of ROG").dblclick();
  await atStep(page, 0);
  assert.equal(opened, 1);
});

test("a game comes back after a restart, with a reload or without", async () => {
  const window = await site.newWindow();
  const opened = await play(site, ROG);
  const page = await site.visit(new URL(opened.url()).hash, WIDE, window);
  await atStep(page, 0);
  await page.keyboard.press(".");
  await atStep(page, 1);

  await site.stop();
  await page.keyboard.press(".");
  await page.getByText("The server does not answer").waitFor();
  await site.start();
  await page.keyboard.press(".");
  await atStep(page, 2);
  await page.getByText("Welcome back").waitFor();

  await site.stop();
  await site.start();
  await page.reload();
  await atStep(page, 2);
  assert.equal((await menu()).open.length, 1);
});

test("Go to the start page works after an outage", async () => {
  const page = await play(site, ROG);
  await page.getByRole("link", { name: "Grond: start page" }).click();
  await page.getByText("New game").waitFor();
  await page.goBack();
  await atStep(page, 0);
  await site.stop();
  await page.getByRole("link", { name: "Grond: start page" }).click();
  await page.getByText("The server does not answer").waitFor();
  await site.start();
  await page.getByText("Go to the start page").click();
  await page.getByText("New game").waitFor();
});

test("a click on yourself on the first stairs asks before it ends the game", async () => {
  const page = await play(site, ROG);
  const { x, y } = (await frame(page)).player;
  const layout = await page.locator("canvas").getAttribute("data-tiles");
  const [left, top, width, height] = (layout ?? "").split(" ").map(Number);
  const position = { x: left + (x + 0.5) * width, y: top + (y + 0.5) * height };
  await page.locator("canvas").dblclick({ position });
  await page.getByText("Really leave?").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Really leave?").waitFor({ state: "detached" });
  assert.equal((await frame(page)).outcome, "playing");
});

test("slots say what they hold, and another game's file is replaced only when asked", async () => {
  const page = await play(site, TRIP);
  await click(page, "Save");
  await click(page, "Save in slot 2");
  await click(page, "Save");
  await page.getByText("Ada, The Vault, in a porch, turn 0 · just now").waitFor();

  const file = join(site.folder, "a.sav");
  /** @param {Page} tab */
  const saveToFolder = async (tab) => {
    await click(tab, "Save to the folder…");
    await tab.getByLabel("File name").fill("a.sav");
    await tab.keyboard.press("Enter");
  };
  await saveToFolder(page);
  await page.getByText("Saved as a.sav").waitFor();
  const [before, other] = [readFileSync(file), await play(site, ROG)];
  await click(other, "Save");
  await saveToFolder(other);
  await other.getByText(/holds another game \(Ada, Eamon, The Vault/).waitFor();
  assert.deepEqual(readFileSync(file), before);
  await click(other, "Replace");
  await other.getByText("Saved as a.sav").waitFor();
  assert.notDeepEqual(readFileSync(file), before);
});

test("the question after a death waits, and the dead can be brought back", async () => {
  const page = await play(site, TRIP);
  await say(page, "north");
  await page.getByText("You are dead. What now?").waitFor();
  await click(page, "Close");
  await page.getByText("The Vault, in the vault, turn 1, dead").waitFor();
  assert.equal(ada().standing, "away");
  await click(page, "Go on");
  await buttonOf(page, "Accept it").click();
  await page.getByText("You have died").first().waitFor();
  assert.equal(ada().standing, "dead");

  await click(page, "Close");
  await click(page, "Resurrect Ada");
  await page.getByText("Ada lives again").waitFor();
  assert.equal(ada().standing, "ready");
});

test("the start page names the encoding of a file that is not Unicode", async () => {
  writeFileSync(join(site.folder, "old.toml"), VAULT.toString().replace("’", "'"), "latin1");
  await (await site.visit()).getByText(/windows-1252/i).waitFor();
});

test("a trial that is under way is closed only after a question", async () => {
  const page = await play(site, { ...ROG, trial: true });
  await page.keyboard.press(".");
  await atStep(page, 1);
  await click(page, "Close");
  await click(page, "Cancel");
  assert.equal((await menu()).open.length, 1);
  await click(page, "Close");
  await click(page, "End the trial");
  await page.getByText("New game").waitFor();
  assert.equal((await menu()).open.length, 0);
});

test("a review opens after a restart", async () => {
  const page = await play(site, ROG);
  await page.keyboard.press(".");
  await atStep(page, 1);
  await site.stop();
  await site.start();
  await click(page, "Review");
  await buttonOf(page, "Play from here").waitFor();
});

test("Play from here starts at the step in its own tab", async () => {
  const page = await play(site, ROG);
  await page.keyboard.press(".");
  await atStep(page, 1);
  await click(page, "Review");
  await atStep(page, 0);
  const other = await site.visit(new URL(page.url()).hash);
  await atStep(other, 0);
  await other.keyboard.press("End");
  await atStep(other, 1);
  await click(page, "Play from here");
  await buttonOf(page, "Review").waitFor();
  assert.equal((await frame(page)).step, 0);
});

test("a one-way exit is drawn as one, and Delete names what needs a room", async () => {
  const rooms = "[room.a]\nsouth = 'home'\neast = 'b'\n[room.b]\nsouth = 'c'\n[room.c]";
  const text = `title = 'Loop'\n${rooms}\nnorthwest = { to = 'a', one_way = true }\n`;
  writeFileSync(join(site.folder, "loop.toml"), text);
  const page = await play(site, { file: "loop.toml", trial: true });
  for (const way of ["e", "s", "nw"]) await say(page, way);
  await atStep(page, 3);
  assert.equal(await page.locator(".chart path.one-way").count(), 1);
  assert.equal(await page.locator(".chart path.untried").count(), 1);

  const editor = await site.visit("#/edit/loop.toml");
  await desk(editor, site.folder).open("Rooms", "A");
  await click(editor, "Delete");
  await editor.getByText("It is the starting room").waitFor();
  await editor.getByText("B will lose its exit west.").waitFor();
});

test("an added adventure is removed after a question", async () => {
  grond("add", "vault.toml");
  const page = await site.visit();
  await click(page, "Remove The Vault");
  await click(page, "Remove");
  await page.getByText("Added adventures").waitFor({ state: "hidden" });
  assert.deepEqual((await menu()).games[1].adventures, ["The Lantern on Gannet Rock"]);
});

test("long lists of adventures can be searched", async () => {
  for (let number = 1; number <= 13; number++) {
    const text = `title = "Zoë's Cave ${number}"\n[room.hall]\nsouth = "home"\n`;
    writeFileSync(join(site.folder, `cave-${number}.toml`), text);
  }
  grond("add", ".");
  const page = await site.visit();
  for (const name of ["Added adventures", "Folder"]) {
    const section = page.getByRole("region", { name });
    await section.getByRole("searchbox").fill("12 zoes");
    assert.deepEqual(await section.locator("strong").allTextContents(), ["Zoë's Cave 12"]);
    await section.getByRole("searchbox").fill("dragon");
    await section.getByText("Nothing has those words.").waitFor();
    await section.getByRole("searchbox").fill("");
    assert.equal(await section.locator("strong").count(), 14);
  }
});

// Eamon and Imagery!, by typing and by clicks.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { openSite, PHONE } from "./harness.js";
import { click, frame, overflows, play, say, step } from "./playing.js";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
const COTTAGE = `
title = "The Cottage"
goal = { text = "Fetch the cup.", if = "cup is carried" }
[room.porch]
description = "Ivy grows here."
south = "home"
north = "kitchen"
[room.kitchen]
description = "The stove is cold."
[artifact.cup]
name = "silver cup"
description = "It shines."
in = "kitchen"
`;
const CHAPEL = COTTAGE.replace("Cottage", "Chapel").replace(
  "[artifact.cup]",
  '[item.cup]\ntype = "treasure"',
);

const site = await openSite({
  "cottage.toml": COTTAGE,
  "towne/chapel.toml": CHAPEL,
  "markup.toml": COTTAGE.replace(/The Cottage|Ivy grows here\.|silver cup/g, MARKUP).replace(
    "[room.porch]",
    `[room.porch]\nname = "${MARKUP}"`,
  ),
  "broken.toml": 'title = "Broken"\n[room.a]\ndescription = "A."\nnorth = "nowhere-at-all"\n',
  "climber.toml": `library = "../beasts.toml"\n${CHAPEL}`,
  "../beasts.toml": '[item.ring]\ntype = "treasure"\n',
  "Cargo.toml": '[package]\nname = "other"\n',
});
after(() => site.close());
afterEach(() => assert.deepEqual(site.errors.splice(0), []));

/** Answers each question with its first answer. @param {import("playwright-core").Page} page */
async function readOn(page) {
  while ((await frame(page)).prompt) await step(page, () => page.keyboard.press("Enter"));
}

test("the start page lists the folder's adventures, and what is wrong with some", async () => {
  const page = await site.visit();
  const rows = page.getByRole("region", { name: "Folder" }).getByRole("listitem");
  await rows.getByText("The Chapel").waitFor();
  const [broken, climber, ...sound] = await rows.allInnerTexts();
  assert.match(broken, /broken\.toml.*nowhere-at-all/s);
  assert.match(climber, /not a name in the served folder/);
  assert.equal(sound.length, 3);
  assert.match(sound[2], /Imagery! · towne\/chapel\.toml/);
  await page.close();
});

for (const [game, file] of [
  ["Eamon", "cottage.toml"],
  ["Imagery!", "towne/chapel.toml"],
]) {
  test(`${game} is won by clicks, while its map grows`, async () => {
    const page = await play(site, { file, trial: true });
    await readOn(page);
    const rooms = () => page.locator(".chart .room title").allTextContents();
    assert.deepEqual(await rooms(), ["Porch"]);
    await step(page, () => click(page, "north"));
    assert.deepEqual(await rooms(), ["Porch", "Kitchen"]);
    await click(page, "silver cup");
    await step(page, () => click(page, "get silver cup"));
    await page.getByRole("region", { name: "Inventory" }).getByText("silver cup").waitFor();

    await page.reload();
    await page.getByRole("log").getByText("Ivy grows here.").waitFor();
    await step(page, () => page.locator(".chart .near").click());
    await step(page, () => click(page, "south"));
    if ((await frame(page)).prompt) await step(page, () => say(page, "yes"));
    await readOn(page);
    await page.getByText("You have won").waitFor();
    await page.close();
  });
}

test("the command line completes, recalls and repeats", async () => {
  const page = await play(site, { file: "cottage.toml", trial: true });
  await readOn(page);
  await step(page, () => say(page, "north"));
  await page.keyboard.type("examine sil");
  await page.keyboard.press("Tab");
  assert.equal(await page.getByRole("textbox").inputValue(), "examine silver cup");
  await step(page, () => page.keyboard.press("Enter"));
  assert.equal((await step(page, () => page.keyboard.press("Enter"))).action, "examine silver cup");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.getByRole("textbox").inputValue(), "north");
  await page.keyboard.press("Escape");
  await say(page, "help");
  await page.getByRole("dialog").getByText("quit hall").waitFor();
  await page.close();
});

test("an author's and a player's markup is shown as text", async () => {
  const page = await play(site, {
    file: "markup.toml",
    trial: true,
    settings: { name: "<i>Ada</i>" },
  });
  await readOn(page);
  await say(page, MARKUP);
  await page.locator(".is-echo", { hasText: MARKUP }).waitFor();
  await step(page, () => say(page, "north"));
  await page.getByRole("button", { name: MARKUP }).waitFor();
  await page.getByRole("heading", { name: "<i>Ada</i>" }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  await page.getByRole("link", { name: "Grond" }).click();
  await page.locator(".start").getByText(MARKUP).first().waitFor();
  assert.equal(await page.locator("main img").count(), 0);

  const written = page.evaluate(() => {
    document.body.innerHTML = "<b>markup</b>";
  });
  await assert.rejects(written, /TrustedHTML/);
  await page.close();
  site.errors.length = 0;
});

test("a phone turns between the story and the map", async () => {
  const page = await play(site, { file: "cottage.toml", trial: true }, PHONE);
  await readOn(page);
  assert.equal(await page.locator(".chart").isVisible(), false);
  assert.equal(await overflows(page), false);
  assert.match(await page.getByRole("group", { name: "Vitals" }).innerText(), /^Health/);
  await click(page, "Map");
  await page.locator(".chart").waitFor();
  await click(page, "Back to the story");
  await step(page, () => click(page, "north"));
  await page.getByRole("link", { name: "Grond" }).click();
  await page.getByText("The Chapel").waitFor();
  assert.equal(await overflows(page), false);
  await page.close();
});

test("a half-typed command outlasts a reload", async () => {
  const page = await play(site, { file: "cottage.toml", trial: true });
  await readOn(page);
  const line = page.getByRole("textbox", { name: "Command" });
  await line.fill("nor");
  await page.reload();
  assert.equal(await line.inputValue(), "nor");
  assert.equal((await step(page, () => say(page, "th"))).action, "move n");
  await page.reload();
  assert.equal(await line.inputValue(), "");
  await page.close();
});

const CELLAR = `${COTTAGE.replace('north = "kitchen"', 'north = { to = "kitchen", door = "door" }')}
[artifact.door]
type = "door"
open = true
description = "It is oak."
[artifact.lamp]
type = "light"
in = "porch"
description = "It is brass."
[room.cellar]
description = "It is damp."
dark = true
up = "porch"
east = "vault"
[room.vault]
description = "It is dry."
dark = true
[monster.rat]
description = "It is fat."
in = "kitchen"
pursues = false
courage = 200
`;

test("the map follows a door and a flight, and a restore keeps the names that were seen", async () => {
  const settings = { create: "auto", name: "Bea", bench: "tough" };
  const page = await play(site, { file: "new.toml", text: CELLAR, settings });
  await readOn(page);
  const rooms = async () => (await page.locator(".chart .room title").allTextContents()).sort();
  const nextDoor = () => page.locator(".chart .near title").allTextContents();
  await step(page, () => say(page, "enter door"));
  assert.deepEqual(await nextDoor(), ["Porch"]);
  await step(page, () => say(page, "flee"));
  assert.deepEqual(await nextDoor(), ["Kitchen"]);

  for (const line of ["get lamp", "down", "east", "west", "light lamp"]) {
    await step(page, () => say(page, line));
  }
  assert.deepEqual(await rooms(), ["Cellar", "Darkness"]);
  await step(page, () => say(page, "up"));
  await say(page, "save 1");
  await page.getByText("Saved in slot 1.").waitFor();
  await say(page, "restore 1");
  await page.getByText("Restored from slot 1.").waitFor();
  await page.getByRole("button", { name: "Show the floor below" }).click();
  assert.deepEqual(await rooms(), ["Cellar", "Darkness"]);
  await page.close();
});

test("Imagery! names the dark rooms that were seen lit after a load too", async () => {
  const text = `${CHAPEL.replace('"The stove is cold."', '"Cold."\ndark = true')}
[item.torch]
type = "treasure"
light = "forever"
description = "It is pitch."
in = "porch"
`;
  const page = await play(site, { file: "new.toml", text, trial: true });
  await readOn(page);
  for (const line of ["get torch", "light torch", "north", "south"]) {
    await step(page, () => say(page, line));
  }
  await click(page, "Review");
  await click(page, "Last step");
  await page.locator(".viewer output", { hasText: /^(\d+) \/ \1$/ }).waitFor();
  await click(page, "Play from here");
  await page.getByText(/^Welcome back/).waitFor();
  assert.deepEqual(await page.locator(".chart .room title").allTextContents(), [
    "Porch",
    "Kitchen",
  ]);
  await page.close();
});

// Whole adventures, made through the page and then played.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desk } from "./editing.js";
import { openSite } from "./harness.js";

const site = await openSite();
after(async () => {
  await site.close();
  assert.deepEqual(site.errors, []);
});

/** @param {string} purpose @param {Record<string, string>} answers */
async function begin(purpose, answers) {
  const it = desk(await site.visit(), site.folder);
  await it.page.getByRole("button", { name: `New ${purpose}…` }).click();
  await it.answer(answers);
  await it.idle();
  return it;
}

test("three rooms with a locked door are built, and won", async () => {
  const it = await begin("adventure", { Title: "The Vault" });
  const { page, form } = it;
  await page.locator('.handle[data-direction="east"]').click();
  await it.answer({ "Name of the room": "Guardroom" });
  await it.enter(form, { Description: "A door of oak is to the north." });
  await it.ask("Add an exit: north", {
    "Name of the room": "Vault",
    "The way is": "a door",
    "Name of the door": "oak door",
  });
  await it.ask("Put a new artifact here", { Name: "crown" });

  await it.open("Artifacts", "oak door");
  await it.ask("Make a new one: Unlocked by", { Name: "iron key" });
  await it.findings
    .getByRole("button", { name: /never opens: its key/ })
    .first()
    .waitFor();
  await it.open("Artifacts", "iron key");
  await it.enter(form, { "Starts in": "Entrance" });

  await it.open("Intro");
  await it.enter(form, { Goal: "Bring the crown home." });
  await it.press(form, "Pick from a list: Won by coming home while");
  await it.press(it.dialog, /^item is carried/);
  await it.answer({ Item: "crown" });
  await form.getByText("only a trigger").waitFor({ state: "hidden" });
  await it.findings.getByText("No mistakes found").waitFor();
  await page.waitForFunction(() => document.activeElement?.matches(".sentence"));
  assert.equal(
    await it.saved("the-vault.toml"),
    `format = 1
title = "The Vault"
goal = { text = "Bring the crown home.", if = "crown is carried" }

[room.entrance]
south = "home"
east = "guardroom"

[room.guardroom]
name = "Guardroom"
description = "A door of oak is to the north."
north = { to = "vault", door = "oak-door" }

[room.vault]
name = "Vault"

[artifact.oak-door]
name = "oak door"
type = "door"
key = "iron-key"

[artifact.crown]
name = "crown"
in = "vault"

[artifact.iron-key]
name = "iron key"
value = 0
in = "entrance"
`,
  );

  await it.press(page, "Play");
  await it.answer();
  await it.play("east", "open door");
  await page
    .getByText(/locked/)
    .first()
    .waitFor();
  await it.play(
    "west",
    "get key",
    "east",
    "open door",
    "north",
    "get crown",
    "south",
    "west",
    "south",
    "yes",
  );
  await page
    .getByText(/victor|You have won/i)
    .first()
    .waitFor();
  await page.close();
});

test("an Imagery! adventure summons from a bundled library and from a new one", async () => {
  const library = await begin("library", { Name: "Beasts", Game: "Imagery!" });
  await library.open("Monsters");
  await library.ask("+ New monster", { Summon: "nasty goblin", Name: "hobgoblin" });
  assert.equal(await library.form.getByLabel("Hit points").getAttribute("placeholder"), "15");
  await library.enter(library.form, { "Hit points": "25" });
  assert.match(
    await library.saved("beasts.toml"),
    /summon = "nasty_goblin"\nname = "hobgoblin"\nhp = 25\n$/,
  );
  await library.page.close();

  const it = await begin("adventure", { Title: "Toll", Game: "Imagery!" });
  await it.open("Intro");
  await it.enter(it.form, { "beasts.toml": true });
  await it.open("Rooms");
  await it.ask("Add an exit: down", { "Name of the room": "Arch" });
  await it.ask("Put a new item here", { Summon: "pile of jewels" });
  await it.open("Rooms", "Arch");
  await it.ask("Put a new monster here", { Summon: "hobgoblin" });
  assert.equal(await it.form.getByLabel("Hit points").getAttribute("placeholder"), "25");
  assert.equal(await it.form.getByLabel("Strength").getAttribute("placeholder"), "13");
  await it.enter(it.form, { Status: "asleep" });

  await it.open("Triggers");
  await it.press(it.page, "+ New trigger");
  await it.press(it.dialog, /^get item/);
  await it.answer({ Item: "pile of jewels" });
  await it.press(it.form, "Add a step: Do");
  await it.press(it.dialog, /^print text/);
  await it.answer({ Text: "The {hobgoblin} snores on." });
  await it.form.getByRole("textbox", { name: "Do" }).waitFor();

  // The work is not saved: a trial plays the draft, and leads back to it.
  await it.open("Rooms", "Arch");
  await it.press(it.form, "Play from here");
  await it.answer();
  await it.play("get jewels");
  await it.page.getByText("hobgoblin snores on").waitFor();
  await it.page.keyboard.press("F8");
  await it.idle();
  assert.match(await it.saved("toll.toml"), /when = "after get pile-of-jewels"/);
  await it.page.close();
});

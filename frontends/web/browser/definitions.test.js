// Types, regions, variables, scripts of imports, and what goes with a monster.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desk, edit } from "./editing.js";
import { openSite } from "./harness.js";

const site = await openSite();
after(async () => {
  await site.close();
  assert.deepEqual(site.errors, []);
});

const HOUSE = `title = "House"\n[room.hall]\nsouth = "home"\nnorth = "yard"\n[room.yard]\n`;

test("a type is defined in the forms, and shapes the form of its artifacts", async (context) => {
  const it = await edit(site, context, "types.toml", HOUSE);
  await it.open("Types");
  await it.ask("+ New type", { Name: "lamp" });
  await it.enter(it.form, { "Plays as": "light" });
  await it.enter(it.form, { "Turns of fuel": "30" });
  await it.ask("Add field", { Name: "wishes" });
  await it.enter(it.form, { wishes: "3" });
  await it.ask("Add label", { Name: "fuel" });
  await it.enter(it.form, { "Label of fuel": "Oil" });
  await it.open("Artifacts");
  await it.ask("+ New artifact", { Name: "brass", Type: "lamp" });
  const hint = (/** @type {string} */ name) =>
    it.form.getByLabel(name, { exact: true }).getAttribute("placeholder");
  assert.deepEqual([await hint("Oil"), await hint("Wishes")], ["30", "3"]);
  await it.enter(it.form, { Wishes: "1", "Starts in": "Hall" });
  await it.open("Types", "lamp");
  await it.ask("Change id", { Id: "genie-lamp" });
  assert.match(await it.saved("types.toml"), /type = "genie-lamp"[^[]*wishes = 1/);
  await it.findings.getByText("No mistakes found").waitFor();
});

test("a library gives its types, and six directions leave no diagonal", async (context) => {
  writeFileSync(join(site.folder, "wands.toml"), "[type.wand]\nfields = { charges = 3 }\n");
  const it = await edit(site, context, "uses.toml", HOUSE);
  assert.equal(await it.page.locator(".handle").count(), 8);
  await it.open("Intro");
  await it.enter(it.form, { "wands.toml": true, Directions: "6" });
  await it.open("Artifacts");
  await it.ask("+ New artifact", { Name: "rod", Type: "wand" });
  await it.enter(it.form, { Charges: "5", "Starts in": "Hall" });
  await it.findings.getByText("No mistakes found").waitFor();
  await it.open("Rooms", "Hall");
  assert.equal(await it.page.locator(".handle").count(), 4);
  await it.open("Types");
  await it.ask("+ New type", { Name: "staff" });
  await it.enter(it.form, { "Plays as": "wand" });
  assert.match(await it.saved("uses.toml"), /\[type\.staff\]\s+like = "wand"/);
});

test("renaming reaches variables, regions and the places of selections", async (context) => {
  const trigger = (/** @type {string[]} */ [count, wood, yard]) => `
[[trigger]]
when = "before go to ${wood}"
if = "${count} > 1 and any neutral monster in ${yard} and player is not in ${wood}"
do = [
  "add number of monsters in ${yard} to ${count}",
  "print A count of {${count}} in {${yard}}.",
  { each = "item in ${yard}", do = "move it to a random room in ${wood}" },
  "lead east from hall to ${yard}",
]
`;
  const start = `variables = ["count"]\n${HOUSE}[region.wood]\nrooms = ["yard"]\n`;
  const it = await edit(site, context, "names.toml", start + trigger(["count", "wood", "yard"]));
  assert.equal(await it.page.locator(".map .added").count(), 1);
  await it.open("Intro");
  await it.ask("Rename: count", { Name: "tally" });
  await it.open("Regions", "wood");
  await it.ask("Change id", { Id: "forest" });
  await it.open("Rooms", "Yard");
  await it.ask("Change id", { Id: "garth" });
  const saved = await it.saved("names.toml");
  assert.ok(
    saved.startsWith('variables = ["tally"]') && saved.includes('rooms = ["garth"]'),
    saved,
  );
  assert.ok(saved.endsWith(trigger(["tally", "forest", "garth"])), saved);
});

test("deleting a monster offers to delete what it carries", async (context) => {
  const things = `[item.pike]\ntype = "weapon"\n[item.coin]\nin = "orc"\n[item.rock]\nin = "hall"\n`;
  const text = `game = "imagery"\n${HOUSE}${things}[monster.orc]\nin = "hall"\nweapon = "pike"\n`;
  const it = await edit(site, context, "orc.toml", text);
  await it.open("Monsters", "orc");
  await it.press(it.form, "Delete");
  await it.dialog.getByLabel("Delete what it carries too: pike, coin").check();
  await it.answer();
  await it.idle();
  assert.deepEqual((await it.saved("orc.toml")).match(/\[(item|monster)\.\w+/g), ["[item.rock"]);
});

test("the script of an imported adventure is written, checked and played", async (context) => {
  const row = (/** @type {string} */ model, /** @type {object} */ fields) => ({
    model: `adventure.${model}`,
    fields,
  });
  const rooms = ["Porch", "Attic"].map((name, index) => row("room", { room_id: index + 1, name }));
  const json = JSON.stringify([row("adventure", { name: "Old House" }), ...rooms]);
  writeFileSync(join(site.folder, "old.json"), json);
  const it = desk(await site.visit(), site.folder);
  context.after(() => it.page.close());
  await it.page.getByRole("button", { name: "Edit its script" }).click();
  await it.idle();
  await it.findings.getByText(/Attic.*cannot be reached/).waitFor();
  await it.open("Triggers");
  await it.page.getByRole("button", { name: "+ New trigger" }).click();
  await it.dialog.getByRole("button", { name: /^smile/ }).click();
  await it.answer();
  await it.form.getByRole("button", { name: "Add a step: Do" }).click();
  await it.dialog.getByRole("button", { name: /^move thing/ }).click();
  await it.answer({ Thing: "player", Place: "Attic" });
  await it.findings.getByText(/Attic.*cannot be reached/).waitFor({ state: "detached" });
  await it.page.getByRole("button", { name: "Play", exact: true }).click();
  await it.answer();
  await it.play("smile");
  await it.page.getByText("Attic").first().waitFor();
  assert.match(readFileSync(join(site.folder, "old.script.toml"), "utf8"), /move player to room#2/);
  assert.equal(readFileSync(join(site.folder, "old.json"), "utf8"), json);
});

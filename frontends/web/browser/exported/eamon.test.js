// An exported Eamon: the writer's adventure, the player's own, and the roster.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { click, say } from "../playing.js";
import { download, drop, frame, hostSite, start } from "./hosting.js";

const site = await hostSite("eamon");
after(() => site.close());
afterEach(() => {
  site.replaced.clear();
  assert.deepEqual(site.errors.splice(0), []);
});

/** @param {string} title */
const adventure = (title) => `title = "${title}"
[room.porch]
description = "Ivy grows here."
south = "home"
`;
const SCRIPT = '[[trigger]]\nwhen = "smile"\ndo = ["print The ivy smiles back."]\n';

test("a writer replaces the adventure and adds a script, with no compiler", async () => {
  assert.match(readFileSync(join(site.folder, "adventure.toml"), "utf8"), /title = /);
  site.replaced.set("adventure.toml", adventure("The Cottage"));
  site.replaced.set("adventure.script.toml", SCRIPT);
  const page = await site.visit();
  await page.getByRole("heading", { name: "The Cottage" }).waitFor();
  await click(page, "Set up: Eamon");
  await page.getByLabel("Player").selectOption("trial");
  await click(page, "Start");
  await page.getByRole("log").getByText("Ivy grows here.").waitFor();
  await say(page, "smile");
  await page.getByText("The ivy smiles back.").waitFor();
});

test("a mistake in the adventure is shown with its line", async () => {
  site.replaced.set("adventure.toml", `${adventure("Broken")}north = "attic"\n`);
  const page = await site.visit();
  await page.getByText(/adventure.toml:5.*attic/).waitFor();
});

test("a character stays on the roster, and a save opens in the native build", async () => {
  const window = await site.newWindow();
  const page = await site.visit(window);
  await start(page, { game: "eamon", settings: { create: "auto", name: "Ada" } });
  await say(page, "quit hall");
  await page.getByText("You are in the Main Hall").waitFor();
  const { hash } = await frame(page);
  await page.reload();
  assert.equal((await frame(page)).hash, hash);
  const loaded = site.native(["play", "--load", await download(page, "save"), "--json"]);
  assert.equal(JSON.parse(loaded).hash, hash);
  const other = await site.visit(window);
  await click(other, "Play: Eamon");
  await other.getByRole("button", { name: /Ada/ }).waitFor();
});

test("a player drops an adventure, keeps it over a reload, and removes it", async () => {
  const page = await site.visit();
  await page.waitForSelector(".card.game");
  await drop(page, { "cat.png": new Uint8Array(40) });
  await page.getByText("not an adventure for Eamon").waitFor();
  await drop(page, { "my mill.toml": adventure("The Mill"), "my mill.script.toml": SCRIPT });
  await frame(page);
  await page.goto(site.url);
  await page.getByRole("region", { name: "Folder" }).getByText("The Mill").waitFor();
  await start(page, { file: "my mill.toml", trial: true });
  await say(page, "smile");
  await page.getByText("The ivy smiles back.").waitFor();
  await page.goto(site.url);
  await click(page, "Remove my mill.toml");
  await click(page, "Remove");
  await page.getByText("There are no adventures").waitFor();
});

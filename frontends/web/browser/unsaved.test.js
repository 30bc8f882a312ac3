// The editor's care for unsaved work: among tabs, changes on disk and a stopped server.

import assert from "node:assert/strict";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desk, edit } from "./editing.js";
import { openSite, WIDE } from "./harness.js";

const HUT = `title = "Hut"
goal = "Leave."

[room.hut]
south = "home"

[room.loft]
down = "hut"
`;

const site = await openSite({ "other.toml": HUT.replace("Hut", "Other") });
after(async () => {
  await site.close();
  assert.deepEqual(site.errors, []);
});

const path = (/** @type {string} */ file) => join(site.folder, file);
const named = (/** @type {string} */ name) => HUT.replace('"home"\n', `$&name = "${name}"\n`);

/** @param {import("./editing.js").Desk} it */
async function refocus(it) {
  await it.page.evaluate(() => dispatchEvent(new Event("focus")));
  await it.idle();
}

/** Goes to another address without loading the page again.
 * @param {import("./editing.js").Desk} it @param {string} file */
async function go(it, file) {
  await it.page.evaluate((hash) => location.assign(hash), `#/edit/${file}`);
  await it.page.locator("#title", { hasText: file }).waitFor();
  await it.idle();
}

/** Two tabs of one window on a file. @param {import("node:test").TestContext} t @param {string} file */
async function twoTabs(t, file) {
  writeFileSync(path(file), HUT);
  const window = await site.newWindow();
  t.after(() => window.close());
  const tab = async () => {
    const it = desk(await site.visit(`#/edit/${file}`, WIDE, window), site.folder);
    await it.idle();
    return it;
  };
  return { first: await tab(), second: await tab(), tab };
}

test("undo does not reach past a change that was taken up from disk", async (t) => {
  const it = await edit(site, t, "theirs.toml", HUT);
  await it.enter(it.form, { Name: "Mine" });
  const theirs = `${await it.saved("theirs.toml")}# theirs\n`;
  writeFileSync(path("theirs.toml"), theirs);
  await refocus(it);
  await it.page.keyboard.press("Control+z");
  assert.equal(await it.saved("theirs.toml"), theirs);
});

test("dropped work is one undo away, but cannot be saved over the file", async (t) => {
  const it = await edit(site, t, "dropped.toml", HUT);
  await it.enter(it.form, { Name: "Mine" });
  writeFileSync(path("dropped.toml"), named("Theirs"));
  await refocus(it);
  await it.press(it.page, "Drop mine, and load it");
  await it.press(it.page, "Undo");
  await it.form.getByRole("heading", { name: "Mine" }).waitFor();
  await it.press(it.page, "Save");
  await it.page.getByRole("alert").getByText("changed on disk").waitFor();
  assert.equal(readFileSync(path("dropped.toml"), "utf8"), named("Theirs"));
});

test("unsaved work follows a file that was renamed", async (t) => {
  const it = await edit(site, t, "before.toml", `${HUT}# renamed\n`);
  await it.enter(it.form, { Name: "Mine" });
  renameSync(path("before.toml"), path("after.toml"));
  await it.page.reload();
  await it.page.getByRole("alert").getByText("moved").waitFor();
  await go(it, "after.toml");
  assert.equal(await it.saved("after.toml"), `${named("Mine")}# renamed\n`);
  assert.deepEqual(await it.page.evaluate(() => Object.keys(localStorage)), ["secret"]);
});

test("the start page offers the unsaved work of a file that is gone", async (t) => {
  const it = await edit(site, t, "gone.toml", HUT);
  await it.enter(it.form, { Name: "Mine" });
  rmSync(path("gone.toml"));
  await it.page.goto(site.url);
  const row = it.page.getByRole("listitem").filter({ hasText: "unsaved work" });
  await row.getByRole("link", { name: "Edit" }).click();
  await it.ask("Save mine as a new file", { File: "gone" });
  await it.page.getByRole("button", { name: "Saved" }).waitFor();
  assert.equal(readFileSync(path("gone.toml"), "utf8"), named("Mine"));
});

test("work that the last release kept is found", async (t) => {
  const it = await edit(site, t, "released.toml", HUT);
  await it.enter(it.form, { Name: "Mine" });
  await it.page.evaluate(() => {
    const [key] = Object.keys(localStorage).filter((it) => it.endsWith(":released.toml"));
    const { text, stamp } = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ text, stamp });
    sessionStorage.clear();
  });
  await it.page.reload();
  await it.idle();
  assert.equal(await it.saved("released.toml"), named("Mine"));
});

test("each tab keeps its own work on a file, though it opens another", async (t) => {
  const { first, second, tab } = await twoTabs(t, "tabs.toml");
  await first.enter(first.form, { Name: "First" });
  await second.enter(second.form, { Name: "Second" });
  await go(second, "other.toml");
  await go(second, "tabs.toml");
  await second.form.getByRole("heading", { name: "Second" }).waitFor();
  await Promise.all([first.page.close(), second.page.close()]);
  const third = await tab();
  await third.form.getByRole("heading", { name: "First" }).waitFor();
  await third.press(third.page, "Show that instead");
  await third.form.getByRole("heading", { name: "Second" }).waitFor();
  assert.equal(await third.saved("tabs.toml"), named("Second"));
  await third.press(third.page, "Show that instead");
  await third.ask("Save mine as a new file");
  assert.equal(readFileSync(path("tabs-mine.toml"), "utf8"), named("First"));
});

test("one tab's save is not overwritten by another's", async (t) => {
  const { first, second } = await twoTabs(t, "race.toml");
  await first.enter(first.form, { Name: "First" });
  await second.enter(second.form, { Name: "Second" });
  await first.saved("race.toml");
  await second.press(second.page, "Save");
  await second.page.getByRole("alert").getByText("changed on disk").waitFor();
  assert.equal(readFileSync(path("race.toml"), "utf8"), named("First"));
});

test("all that is entered while the server is stopped outlasts the tab", async (t) => {
  const { first: it, second, tab } = await twoTabs(t, "stopped.toml");
  await second.page.close();
  await site.stop();
  await it.enter(it.form, { Name: "Shed", "Dark: it needs a light": true });
  await it.open("Intro");
  await it.enter(it.form, { Goal: "Go.", "Won by coming home while": "50%" });
  await it.open("Rooms", "Shed");
  await it.form.getByLabel("Name", { exact: true }).press("End");
  await it.page.keyboard.type("s");
  await it.page.getByRole("status").getByText("server is stopped").waitFor();
  await it.press(it.form, "Copy");
  await it.press(it.page, "Text");
  assert.equal(await it.page.getByLabel("The file as text").isEditable(), false);
  await it.page.close();
  await site.start();
  const expected = named("Sheds")
    .replace('"Sheds"\n', "$&dark = true\n")
    .replace('"Leave."', '{ text = "Go.", if = "50%" }');
  assert.equal(await (await tab()).saved("stopped.toml"), expected);
});

test("text that is typed while the server is stopped is read when it is back", async (t) => {
  const it = await edit(site, t, "text.toml", HUT);
  await it.press(it.page, "Text");
  await site.stop();
  await it.enter(it.page.locator(".source"), { "The file as text": named("Typed") });
  assert.equal(await it.page.getByRole("button", { name: "Text" }).isDisabled(), true);
  await site.start();
  await it.page.locator(".entries").getByText("Typed").waitFor();
  assert.equal(await it.saved("text.toml"), named("Typed"));
  await it.press(it.page, "Undo");
  assert.equal(await it.saved("text.toml"), HUT);
});

test("a dialog that meets a stopped server says so, and can be sent again", async (t) => {
  const it = await edit(site, t, "dialog.toml", HUT);
  await it.press(it.form, "Add an exit: east");
  await it.enter(it.dialog, { "Name of the room": "Barn" });
  await site.stop();
  await it.press(it.dialog, "Add");
  await it.dialog.getByText("does not answer").waitFor();
  await site.start();
  await it.answer();
  assert.equal((await it.saved("dialog.toml")).match(/barn/gi)?.length, 3);
});

test("a new file with the name of another game's has its own game's forms", async (t) => {
  const it = await edit(site, t, "twice.toml", HUT);
  await it.enter(it.form, { Name: "Left unsaved" });
  rmSync(path("twice.toml"));
  await it.page.evaluate(() => location.assign("#/"));
  await it.page.getByRole("button", { name: "New adventure…" }).click();
  await it.answer({ Title: "Twice", Game: "Imagery!" });
  await it.open("Items");
  await it.page.getByRole("button", { name: "Saved" }).waitFor();
  await it.press(it.page, "Show that instead");
  await it.open("Artifacts");
  await it.press(it.page, "Drop mine, and load it");
  await it.open("Items");
});

// The editor's care for a file and for unsaved work.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desk, edit as editIn } from "./editing.js";
import { openSite, PHONE, WIDE } from "./harness.js";

const MILL = `# By hand
title = "Mill"

[room.Mill-Yard] # outside
south = "home"
north = "mill"

[room.mill]

[artifact.light]
type = "light"
in = "mill_yard"

[monster.rat]
in = "mill"

[monster.cat]
in = "mill"

[[trigger]]
when = "before light light"
if = "light is not lit and monster#2 is here"
do = ["light light", "print A light! The {light} flares."]
`;

const site = await openSite({
  "old.json": '[{"model": "adventure.room", "fields": {"room_id": 1, "name": "Attic"}}]',
});
after(async () => {
  await site.close();
  assert.deepEqual(site.errors, []);
});

/** @param {import("node:test").TestContext} context @param {string} file */
const edit = (context, file, text = MILL, viewport = WIDE) =>
  editIn(site, context, file, text, viewport);

test("an exit is changed from the end at which it is not written", async (t) => {
  const it = await edit(t, "exits.toml");
  await it.press(it.page.getByRole("region", { name: "Map" }), "Mill");
  const exit = it.form.getByRole("group", { name: "Exit south" });
  await exit.getByText("two-way").click();
  await it.enter(exit, { "Secret from this side": true });
  const secret = MILL.replace("[room.mill]\n", '$&south = { to = "Mill-Yard", secret = true }\n');
  assert.equal(await it.saved("exits.toml"), secret);
  await it.enter(exit, { "One way": true });
  const oneWay = secret.replace('north = "mill"\n', "").replace("true }", "true, one_way = true }");
  assert.equal(await it.saved("exits.toml"), oneWay);
  await it.press(it.findings, /cannot be reached/);
  assert.equal(await it.form.getByRole("heading", { level: 2 }).textContent(), "Mill");
});

test("a new id reaches every mention, and no word that only looks like one", async (t) => {
  const it = await edit(t, "ids.toml");
  await it.open("Artifacts");
  await it.ask("Change id", { Id: "lamp" });
  const expected = MILL.replace("artifact.light", "artifact.lamp")
    .replace('"mill_yard"\n', '$&name = "light"\n')
    .replaceAll("light light", "light lamp")
    .replace("light is", "lamp is")
    .replace("{light}", "{lamp}");
  assert.equal(await it.saved("ids.toml"), expected);
});

test("every id of a bundled adventure can be changed", async (t) => {
  const lantern = new URL("../../../rules-eamon/data/adventures/lantern.toml", import.meta.url);
  const it = await edit(t, "lantern.toml", readFileSync(lantern, "utf8"));
  const found = await it.page.evaluate(async (folder) => {
    const [{ Draft }, { games }, { renaming }, { post }] = await Promise.all(
      ["draft", "creating", "references", "../shell/api"].map((it) => import(`${folder}/${it}.js`)),
    );
    const opened = await post("editor/open", { file: "lantern.toml" });
    const draft = new Draft("lantern.toml", (await games())[0], opened);
    await draft.begin();
    let count = 0;
    for (const form of draft.adventure.sections.filter(
      (/** @type {any} */ it) => it.shape === "named",
    )) {
      for (const index of draft.adventure.entries(form).keys()) {
        count += 1;
        await draft.change((/** @type {any} */ now) =>
          renaming(now, now.entries(form)[index], `z${count}`),
        );
      }
    }
    return [count > 50, draft.review.findings];
  }, "/editor");
  assert.deepEqual(found, [true, []]);
});

test("deleting shows what points to a thing, and keeps the numbers that are used", async (t) => {
  const it = await edit(t, "deleting.toml");
  await it.open("Artifacts");
  await it.press(it.form, "Delete");
  assert.equal(await it.dialog.getByRole("listitem").count(), 4);
  await it.press(it.dialog, "Cancel");
  await it.open("Monsters", "rat");
  await it.ask("Delete");
  await it.press(it.page, "Generate dead bodies");
  await it.open("Rooms", "Mill$");
  await it.ask("Delete");
  const expected = MILL.replace('north = "mill"\n\n[room.mill]\n', "").replace(
    /\[monster.rat\].*"mill"\n/s,
    `[artifact.cats-body]\nname = "cat's body"\ntype = "dead body"\n\n[monster.cat]\nnumber = 2\nbody = "cats-body"\n`,
  );
  assert.equal(await it.saved("deleting.toml"), expected);
});

test("a type brings its own fields and defaults, and takes the last one's away", async (t) => {
  const it = await edit(t, "types.toml");
  await it.open("Artifacts");
  await it.enter(it.form, { "Turns of fuel": "9", Type: "weapon", Class: "axe" });
  assert.equal(await it.form.getByLabel("Damage").getAttribute("placeholder"), "1d6");
  await it.form.getByText("More").click();
  await it.ask("Add field", { Name: "bounty" });
  await it.enter(it.form, { bounty: "50", Type: "wearable" });
  const expected = MILL.replace('"light"\n', '"wearable"\n').replace(
    '"mill_yard"\n',
    "$&fields = { bounty = 50 }\n",
  );
  assert.equal(await it.saved("types.toml"), expected);
});

test("steps that hold steps are built from the phrasebook", async (t) => {
  const it = await edit(t, "steps.toml");
  /** @param {string} list @param {RegExp} phrase */
  const addStep = async (list, phrase) => {
    await it.press(it.form, `Add a step: ${list}`);
    await it.press(it.dialog, phrase);
  };
  await it.open("Intro");
  await it.ask("Add variable", { Name: "tries" });
  await it.open("Triggers");
  await addStep("Do", /^ask a riddle/);
  await it.enter(it.form, { Riddle: "What burns?" });
  await it.ask("Add answer", { Name: "a lamp" });
  await addStep("a lamp", /^one of these/);
  await addStep("Chance 2", /^add number/);
  await it.answer({ Number: "1", Variable: "tries" });
  await it.form.getByRole("textbox", { name: "Chance 2", exact: true }).waitFor();
  await it.press(it.form, "Remove: Chance");
  await it.press(it.form, "Move up: Do 3");
  const text = await it.saved("steps.toml");
  assert.match(text, /^variables = \["tries"\]$/m);
  const steps = `do = ["light light", { riddle = "What burns?", answers = { "a lamp" = { choose = [{ weight = 1, do = ["add 1 to tries"] }] } } }, "print`;
  const bare = (/** @type {string} */ toml) => toml.replace(/[\s[\],]/g, "");
  assert.ok(bare(text).includes(bare(steps)), text);
  assert.equal(await it.findings.locator(".error").count(), 0);
});

test("typing is undone, redone, kept through a reload, and never markup", async (t) => {
  const it = await edit(t, "work.toml");
  const [name, words] = [it.form.getByLabel("Name", { exact: true }), "<img src=x> & co"];
  await name.pressSequentially(words);
  await it.idle();
  await it.press(it.page, "Undo");
  assert.equal(await name.inputValue(), "");
  await it.press(it.page, "Redo");
  await it.page.reload();
  await it.page.getByRole("region", { name: "Map" }).getByRole("button", { name: words }).waitFor();
  assert.equal(await it.page.locator("main img").count(), 0);
  assert.equal(readFileSync(join(site.folder, "work.toml"), "utf8"), MILL);
});

test("a second tab on the file does not drop the first one's unsaved work", async (t) => {
  writeFileSync(join(site.folder, "tabs.toml"), MILL);
  const window = await site.newWindow();
  t.after(() => window.close());
  const tab = async () => {
    const it = desk(await site.visit("#/edit/tabs.toml", WIDE, window), site.folder);
    await it.idle();
    return it;
  };
  const [first, second] = [await tab(), await tab()];
  await first.enter(first.form, { Name: "Mine" });
  await first.page.close();
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.idle();
  assert.match(await (await tab()).saved("tabs.toml"), /name = "Mine"/);
});

test("what is typed while the server is away is saved when it is back", async (t) => {
  const it = await edit(t, "away.toml");
  await it.page.route("**/api/**", (route) => route.abort());
  await it.enter(it.form, { Name: "Yard", Description: "Muddy." });
  await it.page.getByRole("button", { name: "Save", exact: true }).waitFor();
  await it.page.getByText("does not answer").waitFor();
  await it.page.unroute("**/api/**");
  assert.match(await it.saved("away.toml"), /name = "Yard"\ndescription = "Muddy."/);
});

test("an old adventure's rooms are listed by what tells them apart", async (t) => {
  const name = "You are in the mill. (S)";
  const it = await edit(t, "names.toml", MILL.replace("[room.mill]", `$&\nname = "${name}"`));
  await it.press(it.page.getByRole("region", { name: "Map" }), "Mill");
  assert.equal(await it.form.getByLabel("Name", { exact: true }).inputValue(), name);
});

test("a file that has changed on disk is not overwritten", async (t) => {
  const it = await edit(t, "both.toml");
  await it.enter(it.form, { Name: "Mine" });
  writeFileSync(join(site.folder, "both.toml"), `${MILL}# theirs\n`);
  await it.press(it.page, "Save");
  await it.page.getByRole("alert").getByText("changed on disk").waitFor();
  await it.ask("Save mine as a new file");
  assert.match(readFileSync(join(site.folder, "both-mine.toml"), "utf8"), /"Mine"/);
  assert.equal(readFileSync(join(site.folder, "both.toml"), "utf8"), `${MILL}# theirs\n`);
});

test("mistakes are mended in the text, and then in the form", async (t) => {
  const it = await edit(t, "slips.toml", MILL.replace("[room.mill]", "[room.mill]\ndrak = tru"));
  await it.findings.getByRole("button").click();
  await it.page.keyboard.type("true");
  await it.findings.getByRole("button", { name: /drak/ }).waitFor();
  await it.press(it.page, "Text");
  await it.press(it.findings, /drak/);
  await it.press(it.form, "Remove: drak");
  assert.equal(await it.saved("slips.toml"), MILL);
});

test("another format is edited as a new file", async (t) => {
  const it = desk(await site.visit(), site.folder);
  t.after(() => it.page.close());
  await it.page.getByRole("button", { name: "Edit a copy…" }).click();
  await it.answer({ "New file": "attic" });
  await it.form.getByRole("heading", { name: "Attic" }).waitFor();
  assert.match(readFileSync(join(site.folder, "attic.toml"), "utf8"), /^format = 1/);
});

test("the map is walked by keys, and every pane fits a phone", async (t) => {
  const it = await edit(t, "phone.toml", MILL, PHONE);
  await it.page.locator(".room[aria-current]").focus();
  await it.page.keyboard.press("ArrowUp");
  await it.page.keyboard.press("Shift+ArrowRight");
  await it.page.keyboard.type("Store\n");
  await it.form.getByRole("heading", { name: "Store" }).waitFor();
  for (const pane of ["Contents", "Map", "Form", "Findings"]) {
    await it.press(it.page.locator(".panes"), new RegExp(`^${pane}`));
    assert.equal(await it.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  }
  assert.match(await it.saved("phone.toml"), /\[room.mill\]\neast = "store"/);
});

test("a double click does one thing", async (t) => {
  const text = MILL.replace('"light light", ', '"win", "win", "win", "win", ');
  const it = await edit(t, "double.toml", text);
  /** @param {string} name */
  const twice = async (name, within = it.form) => {
    await within.getByRole("button", { name, exact: true }).dblclick({ delay: 100 });
    await it.idle();
  };
  await twice("Remove the exit: north");
  await it.page.locator('.handle[data-direction="east"]').dblclick();
  await it.enter(it.dialog, { "Name of the room": "Barn" });
  await twice("Add", it.dialog);
  await it.open("Triggers");
  await twice("Remove: Do");
  await twice("Move up: Do 4");
  // Two presses that are not one double click, but both come before the form is redrawn.
  await it.form.getByRole("button", { name: "Remove: Do", exact: true }).evaluate((button) => {
    for (const _ of "12") /** @type {HTMLElement} */ (button).click();
  });
  await it.idle();
  await twice("Copy");
  assert.equal(await it.page.locator(".entries button").count(), 2);
  await twice("Delete");
  await twice("Delete", it.dialog);
  const expected = text
    .replace('north = "mill"', 'east = "barn"')
    .replace("[room.mill]\n", '$&\n[room.barn]\nname = "Barn"\n')
    .replace(/"win", "win", "win", "win", (".*")/, '"win", $1, "win"');
  assert.equal(await it.saved("double.toml"), expected);
});

test("a variable must be a word that a trigger can use", async (t) => {
  const it = await edit(t, "words.toml", `variables = ["old one"]\n${MILL}`);
  await it.open("Intro");
  await it.press(it.form, "Add variable");
  for (const [name, why] of [
    ["gold found", "one word"],
    ["player", "meaning of its own"],
  ]) {
    await it.enter(it.dialog, { Name: name });
    await it.press(it.dialog, "Add");
    await it.dialog.getByText(why).waitFor();
  }
  await it.press(it.dialog, "Cancel");
  await it.open("Triggers");
  await it.press(it.form, "Add a step: Do");
  await it.press(it.dialog, /^add number/);
  await it.answer({ Number: "1", Variable: "old_one" });
  await it.form.getByLabel("Do 3", { exact: true }).waitFor();
  assert.equal(await it.findings.locator(".error").count(), 0);
});

test("findings call a field what the form calls it", async (t) => {
  const more = '[artifact.key]\n[artifact.cap]\ntype = "wearable"\nin = "mill"\nworn = true\n';
  const it = await edit(t, "labels.toml", MILL + more);
  await it.press(it.findings, /must be in a monster .*“Starts in”/);
  await it.enter(it.form, { "Worn by whoever has it": false });
  await it.press(it.findings, /^Artifact key never .* put it in a room \(“Starts in”\)/);
  await it.enter(it.form, { "Starts in": "Mill" });
  await it.open("Triggers");
  await it.enter(it.form, { If: "1 > 2" });
  await it.findings.getByText("its “If” can never hold").waitFor();
  await it.enter(it.form, { Do: "light name" });
  await it.findings.getByText(/there is no \w+ name/i).waitFor();
});

test("deleting tells of the script that names a thing", async (t) => {
  writeFileSync(join(site.folder, "ship.script.toml"), '[[trigger]]\nwhen = "meet rat"\ndo = []\n');
  const it = await edit(t, "ship.toml");
  await it.open("Monsters", "rat");
  await it.press(it.form, "Delete");
  await it.dialog.getByText("ship.script.toml trigger 1: meet rat").waitFor();
  assert.equal(await it.dialog.getByText("Nothing else").count(), 0);
});

const TOLL = `game = "imagery"
title = "Toll"
library = [
  "medieval", # for the goblin
  "beasts.toml",
  "bosses.toml",
]

[room.arch]
south = "home"

[monster.guard]
summon = "chief"
in = "arch"
`;
writeFileSync(join(site.folder, "beasts.toml"), '[monster.hob]\nsummon = "nasty_goblin"\n');
writeFileSync(join(site.folder, "bosses.toml"), '[monster.chief]\nsummon = "hob"\n');

test("a library that is ticked again stands before those that summon from it", async (t) => {
  const it = await edit(t, "toll.toml", TOLL);
  await it.open("Intro");
  for (const isOn of [false, true]) await it.enter(it.form, { medieval: isOn });
  assert.equal(await it.saved("toll.toml"), TOLL);
  await it.enter(it.form, { medieval: false, "beasts.toml": false });
  await it.page.reload();
  await it.enter(it.form, { "beasts.toml": true, medieval: true });
  assert.equal(await it.saved("toll.toml"), TOLL.replace(" # for the goblin", ""));
  assert.equal(await it.findings.locator(".error").count(), 0);
});

test("deleting from a library tells of the adventures that summon from it", async (t) => {
  writeFileSync(join(site.folder, "bridge.toml"), TOLL);
  const it = await edit(t, "bosses.toml", '[monster.chief]\nsummon = "hob"\n');
  await it.open("Monsters");
  await it.press(it.form, "Delete");
  await it.dialog.getByText("bridge.toml the monster guard is summoned from it").waitFor();
});

test("a file that is not Unicode says how it was read, and keeps its bytes", async (t) => {
  // “Старая мельница у реки” in windows-1251.
  const name = Buffer.from("d1f2e0f0e0ff20ece5ebfcede8f6e020f320f0e5eae8", "hex").toString(
    "latin1",
  );
  const text = MILL.replace("# outside\n", `$&name = "${name}"\n`);
  const it = await editIn(site, t, "older.toml", Buffer.from(text, "latin1"));
  await it.page.getByRole("status").getByText("read as windows-1251").waitFor();
  await it.form.getByRole("heading", { name: "Старая мельница у реки" }).waitFor();
  await it.enter(it.form, { Name: "Старая мельница у реки!" });
  await it.saved("older.toml");
  const saved = readFileSync(join(site.folder, "older.toml"), "latin1");
  assert.equal(saved, text.replace(name, `${name}!`));
});

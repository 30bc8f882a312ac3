// Edits made through the forms cost a file none of its comments, and typing one back restores it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { edit } from "./editing.js";
import { openSite } from "./harness.js";

const CAVE = `title = "Cave"
# The aim
goal.text = 'Find it.' # short
author = "Ann"
# The test
goal.if = "gem is carried"  # and no more
# Counters
variables = [
  # Doors
  "tries", # at the door
  "gold_found", # so far
]

[room.hall]
# No windows
dark = true  # for now
north.to = "pit" # the way on
south = "home"
north.secret = true # behind the rug

[room.pit]

[artifact.gem]
type = "weapon"
damage = '2d6' # too much?
# The prize
value = 120  # was 200
in = "pit"

[[trigger]]
when = "start" # at once
do = [
  # Greet
  "print One.", # first
  "print Two." # second
]
`;

const site = await openSite();
after(async () => {
  await site.close();
  assert.deepEqual(site.errors, []);
});

/** Empties a field with Backspace, and types into it. Each key reaches the server.
 * @param {import("./editing.js").Desk} it @param {string} label @param {string} text */
async function retype(it, label, text) {
  const box = it.form.getByLabel(label, { exact: true });
  const keys = [...(await box.inputValue())].map(() => "Backspace");
  for (const key of ["End", ...keys, ...text]) {
    await box.press(key);
    await it.idle();
  }
}

test("a value that is backspaced out and typed anew keeps its place and comments", async (t) => {
  const it = await edit(site, t, "value.toml", CAVE);
  await it.open("Artifacts");
  await retype(it, "Value in gold", "150");
  assert.equal(await it.saved("value.toml"), CAVE.replace("120", "150"));
  await retype(it, "Value in gold", "");
  await it.saved("value.toml");
  await it.enter(it.form, { Name: "ruby" });
  await retype(it, "Value in gold", "120");
  assert.equal(await it.saved("value.toml"), CAVE.replace('in = "pit"\n', '$&name = "ruby"\n'));
});

test("a goal's condition is retyped among interleaved dotted keys", async (t) => {
  const it = await edit(site, t, "goal.toml", CAVE);
  await it.open("Intro");
  await retype(it, "Won by coming home while", "tries > 1");
  assert.equal(await it.saved("goal.toml"), CAVE.replace("gem is carried", "tries > 1"));
});

test("a tick that is taken off keeps its comments, on dotted keys too", async (t) => {
  const it = await edit(site, t, "ticks.toml", CAVE);
  const exit = it.form.getByRole("group", { name: "Exit north" });
  await exit.locator("summary").click();
  for (const isOn of [false, true]) {
    await it.enter(it.form, { "Dark: it needs a light": isOn, "Secret from this side": isOn });
    assert.equal(await it.saved("ticks.toml"), CAVE.replaceAll("true", String(isOn)));
  }
  for (const isOn of [true, false]) await it.enter(exit, { "One way": isOn });
  assert.equal(await it.saved("ticks.toml"), CAVE);
});

test("a type that is changed back brings its keys back", async (t) => {
  const it = await edit(site, t, "type.toml", CAVE);
  await it.open("Artifacts");
  await it.enter(it.form, { Type: "light", "Turns of fuel": "9" });
  await it.enter(it.form, { Type: "weapon" });
  assert.equal(await it.saved("type.toml"), CAVE);
});

test("a list of variables keeps its comments", async (t) => {
  const it = await edit(site, t, "variables.toml", CAVE);
  await it.open("Intro");
  await retype(it, "tries", "3");
  const table = `{\n  # Doors\n  tries = 3, # at the door\n  gold_found = 0, # so far\n}`;
  assert.equal(await it.saved("variables.toml"), CAVE.replace(/\[\n {2}# Doors.*?\]/s, table));
  await retype(it, "tries", "0");
  await it.ask("Add variable", { Name: "luck" });
  await it.press(it.form, "Remove: tries");
  const list = `[\n  "gold_found", # so far\n  "luck",\n]`;
  assert.equal(await it.saved("variables.toml"), CAVE.replace(/\[\n {2}# Doors.*?\]/s, list));
});

test("a step that is added or moved leaves each comment with its own step", async (t) => {
  const it = await edit(site, t, "steps.toml", CAVE);
  await it.open("Triggers");
  await it.press(it.form, "Add a step: Do");
  await it.press(it.dialog, "Type it myself");
  await it.form.getByLabel("Do 3", { exact: true }).waitFor();
  await it.enter(it.form, { "Do 3": "print Three." });
  await it.press(it.form, "Move up: Do 2");
  const steps = `[\n  "print Two.", # second\n  # Greet\n  "print One.", # first\n  "print Three."\n]`;
  assert.equal(await it.saved("steps.toml"), CAVE.replace(/\[\n {2}# Greet.*\]/s, steps));
  await it.press(it.form, "Move up: Do 2");
  await it.press(it.form, "Remove: Do 3");
  assert.equal(await it.saved("steps.toml"), CAVE);
});

/** A seeded source of whole numbers below a limit. @param {number} seed */
function dice(seed) {
  let state = seed * 7919;
  return (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** An adventure in a random mix of TOML's spellings, with numbered comments all over it.
 * @param {(limit: number) => number} roll */
function generated(roll) {
  /** @template T @param {T[]} all */
  const any = (...all) => all[roll(all.length)];
  let count = 0;
  const comment = (before = "", end = "") => (roll(3) ? `${before}# <${++count}>${end}` : "");
  const line = (/** @type {string} */ text) => `${comment("", "\n")}${text}${comment("  ")}\n`;
  const text = (/** @type {string} */ it) => any(`"${it}"`, `'${it}'`, `"""\n  ${it}"""`);
  const tall = (/** @type {string[]} */ all) =>
    `\n${all.map((it, at) => line(`  ${it}${at + 1 < all.length ? "," : any(",", "")}`)).join("")}`;
  const list = (/** @type {string[]} */ ...all) =>
    roll(2) ? `[${all.join(", ")}]` : `[${tall(all)}]`;
  /** The pairs that write a table: dotted, or inline. @param {string} key @param {string[]} pairs */
  const table = (key, ...pairs) =>
    any(
      () => pairs.map((it) => `${key}.${it}`),
      () => [`${key} = { ${pairs.join(", ")} }`],
      () => [`${key} = {${tall(pairs)}}`],
    )();
  /** @param {string} header @param {(string | string[])[]} pairs */
  const section = (header, ...pairs) => {
    const shuffled = pairs.flat().map((it) => ({ it, place: roll(100) }));
    const lines = shuffled.sort((a, b) => a.place - b.place).map(({ it }) => line(it));
    return `${comment("", "\n\n")}${header && line(header)}${lines.join("")}\n`;
  };
  const steps = () => list(text("print A"), `{ if = ${text("n > 1")}, do = ${text("win")} }`);
  return [
    section(
      "",
      `Title = ${text("Cave")}`,
      `intro = ${any(text("Hi."), list(text("Hi."), text("Go.")))}`,
      table("goal", `text = ${text("Win.")}`, `if = ${text("n > 2")}`),
      roll(2) ? `variables = ${list('"n"', "'m'")}` : table("variables", "n = 0x10", "m = true"),
    ),
    section(
      "[room.hall]",
      `name = ${text("Hall")}`,
      `dark = ${any("true", "false")}`,
      `south = ${any("'home'", "{ to = 'home' }")}`,
      table("north", "to = 'pit'", "secret = true", `text = ${text("Down.")}`),
      table("fields", "depth = +4"),
    ),
    section("[room.pit]"),
    section(
      "[artifact.gem]",
      "value = 1_200",
      "in = 'pit'",
      "get-all = false",
      `synonyms = ${roll(2) ? "'rock'" : list("'rock'", '"ore"')}`,
      table("description", `text = ${text("Red.")}`, "then = 'glow'", "inline = true"),
    ),
    section("[effect]", `glow = ${text("Oh.")}`),
    section("[[trigger]]", `when = ${text("start")}`, "once = true", `do = ${steps()}`),
  ].join("");
}

/** Runs in the page. It changes some of the form's fields key by key, and then changes them back in
 * another order. It gives the text after each half. @param {number[]} rolls */
async function changeAndChangeBack(rolls) {
  const roll = (/** @type {number} */ limit) => (rolls.pop() ?? 0) % limit;
  const { draftOf } = await import(`${location.origin}/editor/opening.js`);
  const draft = await draftOf(decodeURIComponent(location.hash.split("/")[2]));
  const all = () => [
    .../** @type {NodeListOf<HTMLInputElement>} */ (
      document.querySelectorAll(".form-pane :is(input, textarea)")
    ),
  ];
  /** @param {HTMLInputElement} box @param {string | boolean} value */
  async function enter(box, value) {
    if (typeof value === "boolean") {
      box.click();
      return draft.settled();
    }
    const erased = [...box.value].map((_, at) => box.value.slice(0, -at - 1));
    for (const text of [...erased, ...[...value].map((_, at) => value.slice(0, at + 1))]) {
      box.value = text;
      box.dispatchEvent(new Event("input"));
      await draft.settled();
    }
  }
  const filled = all().filter((it) => it.value);
  const chosen = [0, 1, 2].flatMap(() => filled.splice(roll(filled.length), 1));
  const olds = chosen.map((box) => ({ box, old: box.type === "checkbox" || box.value }));
  for (const { box, old } of olds) {
    // A shorter list would have lost an item, and its comments with it.
    await enter(box, old === true || (old.includes(",") ? "a, b" : ["7", "a, b", "x"][roll(3)]));
  }
  const changed = draft.text;
  while (olds.length > 0) {
    const [{ box, old }] = olds.splice(roll(olds.length), 1);
    await enter(box, old);
  }
  return [changed, draft.text];
}

test("in generated files, typing loses no comment, and typing back restores the bytes", async (t) => {
  const comments = (/** @type {string} */ text) => text.match(/# <\d+>/g)?.sort();
  for (let seed = 1; seed <= Number(process.env.CASES ?? 4); seed += 1) {
    const roll = dice(seed);
    const text = generated(roll);
    const it = await edit(site, t, `generated-${seed}.toml`, text);
    for (const section of ["Intro", "Rooms", "Artifacts", "Effects", "Triggers"]) {
      await it.page.reload();
      await it.open(section);
      const rolls = Array.from({ length: 9 }, () => roll(1000));
      const [changed, back] = await it.page.evaluate(changeAndChangeBack, rolls);
      assert.notEqual(changed, text);
      assert.deepEqual(comments(changed), comments(text), `seed ${seed}, ${section}`);
      assert.equal(back, text, `seed ${seed}, ${section}`);
    }
    await it.page.close();
  }
});

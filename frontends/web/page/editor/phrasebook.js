// All that a trigger can say, with help. Picking a phrase and its blanks writes the sentence.

import { openDialog } from "../shell/dialog.js";
import { button, capitalised, field, fill, h, select } from "../shell/dom.js";
import { dropDown, searchBox } from "./controls.js";
import { directionsOf } from "./exits.js";
import { entryGroups } from "./pickers.js";
import { OWN_STEPS, SLOTS, slotOf, verbHook } from "./sentences.js";
import { get, shown } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Value } from "./types.js" */
/** @typedef {"when" | "condition" | "step"} Kind */
/** @typedef {{ pattern: string, help: string, timings?: string[], block?: Value }} Phrase */

const TITLES = { when: "When does it run?", condition: "What must be so?", step: "What happens?" };

const CHANCE = { weight: 1, do: [] };

/** The steps that hold others, each with its help and what it starts as. @type {[string, string, Value][]} */
const BLOCKS = [
  ["if … then … otherwise …", "Does one thing or another.", { if: "", do: [] }],
  ["one of these, by chance", "Picks at random.", { choose: [CHANCE, CHANCE] }],
  ["for each …", "Takes things or rooms in turn, as `it`.", { each: "monster here", do: [] }],
  ["for a random …", "Takes one thing or room, as `it`.", { pick: "monster here", do: [] }],
  ["ask for a number", "The answer is `amount`.", { ask_number: "", do: [] }],
  ["ask yes or no", "The steps after it do not wait for the answer.", { ask: "", yes: [] }],
  ["ask, and offer answers", "The player picks one of yours.", { ask: "", answers: {} }],
  ["ask a riddle", "The player types anything, and sees no answers.", { riddle: "", answers: {} }],
  ["wait, and then …", "Goes on after some turns.", { after: 3, do: [] }],
];

/** @type {[string, string][]} */
const OWN_FACTS = [
  ["{variable} {=|!=|<|<=|>|>=} {number}", "Compares a variable with a number."],
  ["{number} %", "A roll with that chance."],
  ["any {kind} in {place}", "There is one there."],
  ["number of {kind} in {place} {=|!=|<|<=|>|>=} {number}", "Compares how many there are."],
];

/** What may stand in a slot beside a name. @type {Record<string, string[]>} */
const PRONOUNS = {
  room: ["here", "it", "destination"],
  item: ["it", "other"],
  monster: ["player", "it", "other"],
  thing: ["player", "it", "other"],
  place: ["here", "nowhere", "player", "it", "other"],
};

/** The names of the types of item, as a trigger writes them. @param {Adventure} adventure */
function typesOf(adventure) {
  const choices = adventure.definitions.choices(adventure.form("artifact"));
  return choices.map(({ word }) => word.replaceAll(" ", "-"));
}

/** Words for several, or for one by chance, that may fill a slot.
 * @param {Adventure} adventure @param {string} slot @param {Kind} kind */
function selectionsFor(adventure, slot, kind) {
  const sorts = slot === "place" ? ["room"] : (SLOTS.get(slot) ?? []);
  const regions = adventure.entries(adventure.form("region")).map((it) => it.id);
  /** @type {Record<string, string[]>} */
  const nouns = {
    monster: ["monster", "hostile monster", "friendly monster"],
    item: ["item", ...typesOf(adventure)],
  };
  const things = sorts.flatMap((sort) => nouns[sort] ?? []);
  if (kind === "when") return sorts.includes("room") ? regions : things.map((it) => `any ${it}`);
  const all = [
    ...(sorts.includes("item") ? ["item in player", "worn item"] : []),
    ...things.map((it) => `${it} here`),
    ...(sorts.includes("room") ? ["room", ...regions.map((it) => `room in ${it}`)] : []),
  ];
  const counts = kind === "step" ? ["each", "a random"] : ["any", "each"];
  return counts.flatMap((count) => all.map((it) => `${count} ${it}`));
}

/** @param {Adventure} adventure @param {Kind} kind @returns {Phrase[]} */
function phrasesOf(adventure, kind) {
  const { hooks, facts, steps } = adventure.game;
  const plain = (/** @type {[string, string, Value?]} */ [pattern, help, block]) => ({
    pattern,
    help,
    block,
  });
  if (kind === "condition") return [...facts, ...OWN_FACTS].map(plain);
  if (kind === "step") return [...steps, ...OWN_STEPS, ...BLOCKS].map(plain);
  const verbs = adventure.entries(adventure.form("verb")).map((verb) => ({
    pattern: verbHook(adventure.nameOf(verb)),
    help: shown(get(verb.value, "help")) || "One of your own verbs.",
    timings: ["instead of", "before", "after"],
  }));
  const timed = hooks.map(([pattern, help, canCancel]) => {
    return { pattern, help, timings: canCancel ? ["after", "before", "instead of"] : [] };
  });
  const walks = timed
    .filter((it) => it.pattern.startsWith("go "))
    .map((it) => ({ ...it, pattern: "go to {room}", help: "Walk by any exit that leads there." }));
  return [...verbs, ...timed, ...walks];
}

/** Backticks in help and in findings mark what is typed. @param {string} text */
export function withCode(text) {
  return text.split(/`([^`]*)`/).map((piece, index) => (index % 2 ? h("code", piece) : piece));
}

/** @param {string} pattern */
function patternView(pattern) {
  return pattern.split(" ").flatMap((part) => {
    const words = slotOf(part)?.split("|");
    const name = words && (words.length > 3 ? [...words.slice(0, 2), "…"] : words).join("/");
    return [name ? h("var", name) : part, " "];
  });
}

/** The control that fills a slot. A hook's slots may be left blank.
 * @param {Adventure} adventure @param {string} slot @param {Kind} kind */
function blankFor(adventure, slot, kind) {
  const [sorts, isHook] = [SLOTS.get(slot), kind === "when"];
  const variables = adventure.variables().map((it) => it.id);
  /** @type {Record<string, string[]>} */
  const lists = {
    direction: directionsOf(adventure),
    type: typesOf(adventure),
    kind: ["monster", "hostile monster", "friendly monster", "item", ...typesOf(adventure)],
    variable: [...variables.map((name) => name.trim().replaceAll(" ", "_")), "amount"],
  };
  const pronouns = (PRONOUNS[slot] ?? []).filter((word) => !isHook || word === "player");
  const words = slot.includes("|") ? slot.split("|") : (lists[slot] ?? (sorts && pronouns));
  const label = slot.includes("|") ? "Which" : capitalised(slot);
  const attributes = { required: !isHook, "aria-label": label };
  if (!words)
    return h("input", { ...attributes, placeholder: slot === "number" ? "3, 2d6 or a sum" : "" });
  const groups = entryGroups(adventure, adventure.formsOf(slot === "type" ? [] : (sorts ?? [])));
  const several = selectionsFor(adventure, slot, kind);
  groups.push({ label: "Several", options: several.map((it) => [it, it]) });
  groups.unshift({ options: words.map((word) => [word, word]) });
  return dropDown(groups, isHook ? "any" : "pick one", undefined, () => {}, attributes);
}

/** A pattern with its blanks filled. One that is empty goes, with the words that lead to it.
 * @param {string} pattern @param {string[]} values */
function filled(pattern, values) {
  const [first, ...parts] = pattern.split(" ");
  const left = [...values];
  const words = [slotOf(first) ? left.shift() : first];
  /** @type {string[]} */
  let leading = [];
  for (const part of parts) {
    const value = slotOf(part) ? left.shift() : undefined;
    if (value) words.push(...leading, value);
    leading = value === undefined ? [...leading, part] : [];
  }
  return [...words, ...leading].join(" ").replace(/ %$/, "%");
}

/** @param {Adventure} adventure @param {Kind} kind @param {Phrase} phrase
 * @param {(sentence: string) => void} done @param {() => void} back */
function blanksForm(adventure, kind, { pattern, help, timings = [] }, done, back) {
  const slots = pattern.split(" ").flatMap((part) => slotOf(part) ?? []);
  const blanks = slots.map((slot) => blankFor(adventure, slot, kind));
  const timing = select(timings, { "aria-label": "Runs" });
  const values = () => blanks.map((it) => it.value.trim());
  const sentence = () => `${timing.value} ${filled(pattern, values())}`.trim();
  const preview = h("code.preview", sentence());
  const oninput = () => fill(preview, sentence());
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    done(sentence());
  };
  const fields = blanks.map((blank) => field(blank.ariaLabel ?? "", blank));
  return h(
    "form.stack",
    { oninput, onsubmit },
    h("p.pattern", patternView(pattern)),
    h("p.faint", withCode(help)),
    h("div.fields.blanks", timings.length > 0 && field("Runs", timing), fields),
    preview,
    h("footer", button("Back", back), h("button.primary", "Use it")),
  );
}

/** Asks for a sentence, or for a step that holds others.
 * @param {Adventure} adventure @param {Kind} kind @returns {Promise<Value | undefined>} */
export function pickPhrase(adventure, kind) {
  /** @type {Value | undefined} */
  let picked;
  const done = (/** @type {Value} */ value) => {
    picked = value;
    dialog.close();
  };
  const choose = (/** @type {Phrase} */ phrase) => {
    if (phrase.block) return done(phrase.block);
    if (!phrase.pattern.includes("{") && !phrase.timings?.length) return done(phrase.pattern);
    fill(body, blanksForm(adventure, kind, phrase, done, showList));
    /** @type {HTMLElement | null} */ (body.querySelector("select, input"))?.focus();
  };
  const row = (/** @type {Phrase} */ phrase) => {
    const pattern = h("span.pattern", patternView(phrase.pattern));
    const words = [pattern, h("small", withCode(phrase.help))];
    return button(words, () => choose(phrase), { class: "quiet phrase" });
  };
  const phrases = phrasesOf(adventure, kind);
  const list = h("div.phrases", phrases.map(row));
  const oninput = () => {
    const words = search.value.toLowerCase().split(" ");
    const hasAll = (/** @type {string} */ text) =>
      words.every((it) => text.toLowerCase().includes(it));
    const named = phrases.filter((it) => hasAll(it.pattern));
    const told = phrases.filter((it) => hasAll(it.help));
    fill(list, [...new Set([...named, ...told])].map(row));
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  const search = searchBox("Search", { oninput, onkeydown });
  const byHand = button("Type it myself", () => done(""));
  const showList = () => {
    fill(body, search, list, h("footer", byHand));
    search.focus();
  };
  const body = h("div.stack");
  showList();
  const dialog = openDialog(TITLES[kind], body, "phrasebook");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(picked)));
}

// A game's question, as a mode that answers it.

import { button, h } from "../../shell/dom.js";
import { coloured, sheet } from "../text.js";
import { COMPASS } from "../ways.js";
import { Cursor } from "./cursor.js";
import { backsOut } from "./keys.js";
import { aiming, asking, pointing, typing } from "./modes.js";

/** @import { Choice, Prompt, Scene } from "../../server.js" */
/** @import { Mode } from "./modes.js" */
/** @typedef {(action: string) => unknown} Act */

const SPARE_KEYS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";
/** The most choices that stand side by side, and the most letters that they have together. */
const [FEW, SHORT] = [6, 60];
/** How far each key moves the selection. @type {Record<string, number>} */
const MOVES = { Up: -1, Left: -1, Down: 1, Right: 1, PgUp: -10, PgDn: 10, Home: -1e6, End: 1e6 };

/** The last menu and its selection, so that one which is offered again opens where it was left. */
let last = { menu: "", selected: 0 };

/** @param {Choice[]} choices @param {Prompt} prompt @param {(key: string) => boolean} isTaken */
function withKeys(choices, prompt, isTaken) {
  const isFree = (/** @type {string} */ key) =>
    !isTaken(key) && !prompt.choices.some((choice) => choice.key === key);
  const spare = [...SPARE_KEYS].filter(isFree);
  return choices.map((choice) => ({ ...choice, key: choice.key ?? spare.shift() ?? null }));
}

/** @param {Choice[]} choices @param {string} key */
function keyed(choices, key) {
  return choices.find((choice) => choice.key === (key === "Space" ? " " : key));
}

/** @param {Choice} choice @param {Scene} scene @param {Act} act @param {boolean} [isSelected] */
function choiceButton(choice, scene, act, isSelected) {
  const label = coloured(choice.label, scene.preferences.plainMenus ? "plain" : choice.colour);
  const key = choice.key && h("kbd", {}, choice.key === " " ? "Space" : choice.key);
  const more = { class: "choice", "aria-current": isSelected ? "true" : null };
  return button([key, " ", label], () => act(choice.action), more);
}

/** @param {Prompt} prompt @param {Scene} scene @param {Act} act @param {(() => unknown) | null} cancel @returns {Mode} */
function menu(prompt, scene, act, cancel) {
  const rows = prompt.choices.filter((choice) => !choice.cancels && !choice.shortcut);
  const listed = withKeys(rows, prompt, () => false);
  const shortcuts = prompt.choices.filter((choice) => choice.shortcut);
  const isLong = rows.length > FEW || rows.map((it) => it.label).join("").length > SHORT;
  const isSheet = isLong || !scene.map || prompt.lines.length > 0 || shortcuts.length > 0;
  const name = JSON.stringify([prompt.text, rows.map((choice) => choice.action)]);
  if (last.menu !== name || !isSheet) last = { menu: name, selected: 0 };
  const state = last;
  const buttons = () => listed.map((it, at) => choiceButton(it, scene, act, at === state.selected));
  const drawSheet = () => {
    const others = shortcuts.map((choice) => choiceButton(choice, scene, act));
    const isNarrow = rows.length > FEW && rows.every((choice) => choice.label.length < 22);
    const list = h("div", { class: isNarrow ? "choices columns" : "choices" }, buttons());
    return [
      h("h2", {}, prompt.text),
      h("div", { class: "scroll" }, prompt.lines.length > 0 && sheet(prompt.lines), list),
      (cancel || others.length > 0) && h("footer", {}, asking("", others, cancel)),
    ];
  };
  return {
    isSheet,
    draw: () => (isSheet ? drawSheet() : asking(prompt.text, buttons(), cancel)),
    press(key) {
      const all = [...listed, ...prompt.choices];
      const choice = key === "Enter" ? listed[state.selected] : keyed(all, key);
      if (choice) return act(choice.action);
      const move = MOVES[{ "+": "PgDn", "-": "PgUp" }[key] ?? key];
      if (move) {
        state.selected = Math.max(0, Math.min(listed.length - 1, state.selected + move));
        return undefined;
      }
      if (cancel && (backsOut(key) || key === "Enter")) return cancel();
      const lower = keyed(all, key.length === 1 ? key.toLowerCase() : key);
      return lower ? act(lower.action) : false;
    },
  };
}

/** The actor that a choice names as `#ID`, or the tile as `X,Y`. @param {Choice} choice @param {Scene} scene */
function pointedAt({ answer }, { player, actors, map }) {
  const [x, y] =
    answer
      .match(/^(\d+),(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (x === undefined || y === undefined) {
    return [player, ...actors].find(({ id }) => answer === `#${id}`);
  }
  return map && x < map.width && y < map.height ? { pos: { x, y } } : undefined;
}

/** @param {Prompt} prompt @param {Scene} scene @param {import("./keys.js").Keymap} keymap @param {Act} act @returns {Mode} */
export function answering(prompt, scene, keymap, act) {
  const wayOut = prompt.choices.find((choice) => choice.cancels);
  const cancel = wayOut ? () => act(wayOut.action) : null;
  const verb = prompt.choices[0]?.action.split(" ")[0] ?? "";
  const answer = (/** @type {string} */ words) => act(`${verb} ${words}`.trim());
  const lines = prompt.lines.length > 0 && sheet(prompt.lines);
  if (prompt.entry === "number" || prompt.entry === "text") {
    const usual = prompt.choices[0]?.answer ?? "";
    const field = { placeholder: usual, inputmode: prompt.entry === "number" ? "numeric" : "text" };
    const mode = typing(prompt.text, field, (text) => answer(text || usual), cancel);
    const others = prompt.choices.slice(1).filter((choice) => !choice.cancels);
    const buttons = others.map((choice) => choiceButton(choice, scene, act));
    const row = buttons.length > 0 && h("div", { class: "row" }, buttons);
    const element = h("div", { class: "stack scroll" }, lines, row, mode.draw());
    return { ...mode, isSheet: !scene.map || !!lines, draw: () => element };
  }
  if (prompt.entry === "menu" || !scene.map) return menu(prompt, scene, act, cancel);

  const target = (/** @type {Choice} */ it) => pointedAt(it, scene);
  const cursor = new Cursor(
    scene,
    prompt.choices.flatMap((choice) => target(choice) ?? []),
  );
  const mode =
    prompt.entry === "target"
      ? pointing(prompt.text, cursor, answer, cancel)
      : aiming(prompt.text, scene, answer, cancel);
  const isPointed = (/** @type {Choice} */ it) =>
    prompt.entry === "target" ? target(it) : COMPASS.some((way) => way === it.answer);
  const rest = prompt.choices.filter((choice) => !choice.cancels && !isPointed(choice));
  const others = withKeys(rest, prompt, (key) => !!keymap.way(key));
  const buttons = () => others.map((choice) => choiceButton(choice, scene, act));
  return {
    ...mode,
    draw: () =>
      h("div", { class: "row" }, lines, h("div", { class: "grow" }, mode.draw()), buttons()),
    press(key, way) {
      const choice = keyed([...others, ...prompt.choices], key);
      return choice ? act(choice.action) : mode.press(key, way);
    },
  };
}

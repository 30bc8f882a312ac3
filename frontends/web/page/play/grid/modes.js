// What the next key or click is for, when it is not a command: a direction, a tile or some words.

import { button, capitalised, h } from "../../shell/dom.js";
import { keypad } from "../keypad.js";
import { isSame, toward } from "../ways.js";
import { describe } from "./cursor.js";
import { backsOut, spelled } from "./keys.js";

/** @import { Pos, Scene, Way } from "../../server.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { Child } from "../../shell/dom.js" */

/**
 * @typedef {object} Mode
 * @property {() => Child} draw
 * @property {(key: string, way: Way | undefined) => unknown} press Gives `false` to pass it on.
 * @property {(pos: Pos) => unknown} [click]
 * @property {Cursor} [cursor]
 * @property {boolean} [isSheet] Whether it covers the map.
 */

/** @param {string} question @param {Child} more @param {(() => unknown) | null} cancel */
export function asking(question, more, cancel) {
  const way = cancel && button([h("kbd", {}, "Esc"), " cancel"], cancel, { class: "choice" });
  return h("div", { class: "row" }, h("strong", {}, question), more, way);
}

/**
 * @param {string} question @param {Scene} scene @param {(way: Way) => unknown} give
 * @param {(() => unknown) | null} cancel @returns {Mode}
 */
export function aiming(question, scene, give, cancel) {
  const advice = () => h("span", { class: "faint" }, "Press a direction, or click.");
  return {
    draw: () => asking(question, advice(), cancel),
    press: (key, way) => (way ? give(way) : backsOut(key) && cancel ? cancel() : false),
    click(pos) {
      const way = scene.player.pos && toward(scene.player.pos, pos);
      return way && give(way);
    },
  };
}

/**
 * @param {string} question @param {Cursor} cursor @param {(operand: string) => unknown} give
 * @param {(() => unknown) | null} cancel @returns {Mode}
 */
export function pointing(question, cursor, give, cancel) {
  const pick = () => give(cursor.operand);
  const next = () => {
    cursor.steer("Tab", undefined);
    cursor.onMove();
  };
  const more = () => [
    h("span", { class: "grow" }, describe(cursor.scene, cursor.pos)),
    button([h("kbd", {}, "Tab"), " next"], next, { class: "choice", "data-repeats": true }),
    button([h("kbd", {}, "Enter"), " done"], pick, { class: "choice" }),
  ];
  return {
    cursor,
    draw: () => asking(capitalised(question), more(), cancel),
    press(key, way) {
      if (key === "Enter") return pick();
      return cursor.steer(key, way) || (backsOut(key) && cancel ? cancel() : false);
    },
    // A finger is not exact, so the first click only moves the cursor.
    click(pos) {
      if (isSame(pos, cursor.pos)) return pick();
      cursor.pos = pos;
      return undefined;
    },
  };
}

/**
 * @param {string} question @param {Record<string, string>} attributes Of the field.
 * @param {(text: string) => unknown} give @param {(() => unknown) | null} cancel @returns {Mode}
 */
export function typing(question, attributes, give, cancel) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { class: "grow", "aria-label": question, ...plain, ...attributes });
  const enter = () => give(input.value.trim());
  const ok = button("OK", enter, { class: "primary" });
  const keys = keypad(input, attributes.inputmode === "numeric" ? "number" : "text");
  const element = h("div", {}, asking(question, [input, ok], cancel), keys);
  return {
    draw: () => element,
    // The field takes letters itself. Those that come here were typed before it was shown.
    press(key) {
      if (key === "Enter") return enter();
      if (key === "Escape") return cancel?.();
      if (key === "Space" || [...key].length === 1) input.value += key === "Space" ? " " : key;
      return undefined;
    },
  };
}

/**
 * The wait for the second key of a sequence, with those that would do.
 * @param {string} first @param {import("./keys.js").Keymap} keymap
 * @param {(keys: string) => unknown} give @param {() => unknown} cancel @returns {Mode}
 */
export function following(first, keymap, give, cancel) {
  const offers = keymap.bindings.filter((it) => it.keys.startsWith(`${first} `) && !it.way);
  const buttons = offers.map(({ keys, text, kind }) => {
    const label = [h("kbd", {}, spelled(keys.split(" ")[1])), ` ${text || kind}`];
    return button(label, () => give(keys), { class: "choice" });
  });
  return {
    draw: () => asking(`${spelled(first)} and then`, buttons, cancel),
    press: (key) => (key === "Escape" ? cancel() : give(`${first} ${key}`)),
  };
}

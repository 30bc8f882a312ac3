// Keys on the page, so that a number or a word can be given by taps.

import { button, h } from "../shell/dom.js";

const DIGITS = "1234567890";
const LETTERS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** Keys that write at the end of a field. @param {HTMLInputElement} input @param {"number" | "text"} entry */
export function keypad(input, entry) {
  /** @param {string} value */
  const write = (value) => {
    input.value = value;
    input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input"));
  };
  /** @param {boolean} isOn */
  const setShift = (isOn) => shift.setAttribute("aria-pressed", `${isOn}`);
  const isShifted = () => shift.ariaPressed === "true";
  /** @param {string} letter */
  const type = (letter) => {
    write(input.value + (isShifted() ? letter.toUpperCase() : letter));
    setShift(false);
  };
  /** @param {string} letters */
  const keys = (letters) => [...letters].map((letter) => button(letter, () => type(letter)));
  /** @type {HTMLButtonElement} */
  const shift = button("⇧", () => setShift(!isShifted()), { "aria-label": "Shift" });
  const rubOut = () => write([...input.value].slice(0, -1).join(""));
  const erase = button("⌫", rubOut, { "aria-label": "Delete" });
  const space = button("space", () => type(" "), { class: "space" });
  const rows =
    entry === "number"
      ? [keys(DIGITS.slice(0, 5)), [...keys(DIGITS.slice(5)), erase]]
      : [...[DIGITS, ...LETTERS].map(keys), [shift, space, erase]];
  // The field keeps the focus, if it has it.
  const onmousedown = (/** @type {MouseEvent} */ event) => event.preventDefault();
  const attributes = { role: "group", "aria-label": "Keys", "data-repeats": true, onmousedown };
  return h("div.keypad", attributes, ...rows.map((row) => h("div", row)));
}

/** Whether to focus a field would bring up a keyboard that covers the game. */
export function isTouched() {
  return matchMedia("(pointer: coarse)").matches;
}

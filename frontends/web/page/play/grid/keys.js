// Keys by the names that the core gives them.

import { WAYS } from "../ways.js";

/** Pressed before a letter, it stands for Ctrl. */
export const CTRL = "`";

/** A browser keeps these for itself, and the first closes the page. So they are shown with Alt. */
const KEPT = ["C-w", "C-t", "C-n"];

/** @type {Record<string, string>} */
const NAMES = {
  " ": "Space",
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Clear: "5",
};

/** The keys that a browser and the core call alike. */
const ALIKE = ["Home", "End", "Enter", "Escape", "Tab", "Backspace"];

/** Alt and a letter stands for Ctrl too. @param {KeyboardEvent} event */
export function keyName(event) {
  const isTyped = [...event.key].length === 1;
  // Some keyboards report AltGr as Ctrl and Alt.
  const isAltGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  if (event.metaKey) return null;
  if ((event.ctrlKey || event.altKey) && !isAltGr) {
    if (/^[a-z]$/i.test(event.key)) return event.shiftKey ? null : `C-${event.key.toLowerCase()}`;
    // On a Mac, Alt types other signs. Those of ASCII may be the only way to a game's key.
    if (event.altKey && /^[!-~]$/.test(event.key)) return event.key;
    return /^Key[A-Z]$/.test(event.code) ? `C-${event.code[3].toLowerCase()}` : null;
  }
  return NAMES[event.key] ?? (isTyped || ALIKE.includes(event.key) ? event.key : null);
}

/** As it is shown to a player. @param {string} keys */
export function spelled(keys) {
  /** @param {string} key */
  const word = (key) => {
    if (key.startsWith("C-"))
      return `${KEPT.includes(key) ? "Alt" : "Ctrl"}-${key.slice(2).toUpperCase()}`;
    return [WAYS.n, WAYS.e, WAYS.s, WAYS.w].find((way) => way.key === key)?.arrow ?? key;
  };
  return keys.split(" ").map(word).join(" ");
}

/** Whether any of a game's sequences has the key in it. @param {import("../../server.js").Guide} guide @param {string} key */
export function isBound(guide, key) {
  return guide.keys.some((binding) => binding.keys.split(" ").includes(key));
}

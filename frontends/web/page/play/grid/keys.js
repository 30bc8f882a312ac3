// Keys by the names that the core gives them, and a game's bindings with the page's own.

import { COMPASS, WAYS } from "../ways.js";

/** @import { Binding, Guide, Way } from "../../server.js" */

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
  Home: "Home",
  End: "End",
  Enter: "Enter",
  Escape: "Escape",
  Tab: "Tab",
};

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
  return NAMES[event.key] ?? (isTyped ? event.key : null);
}

/** As it is shown to a player. @param {string} keys */
export function spelled(keys) {
  /** @param {string} key */
  const word = (key) => {
    if (key.startsWith("C-"))
      return `${KEPT.includes(key) ? "Alt" : "Ctrl"}-${key.slice(2).toUpperCase()}`;
    const way = COMPASS.slice(0, 4).find((it) => WAYS[it].key === key);
    return way ? WAYS[way].arrow : key;
  };
  return keys.split(" ").map(word).join(" ");
}

/** @param {string} key */
export function backsOut(key) {
  return ["Escape", "Space", "Z"].includes(key);
}

/** @type {[string, Binding["kind"]][]} */
const OWN = [
  ["?", "help"],
  ["C-p", "history"],
  [":", "type"],
  [": :", "type"],
];

export class Keymap {
  /** @param {Guide} guide */
  constructor(guide) {
    // The browser onChange the page, and keeps its key for that.
    this.bindings = guide.keys.filter((binding) => binding.kind !== "redraw");
    for (const [keys, kind] of OWN) {
      const isTaken = this.find(keys) || this.isPrefix(keys) || this.find(keys.split(" ")[0]);
      if (!isTaken) this.bindings.push({ keys, kind, text: "", way: null });
    }
  }

  /** @param {string} keys */
  find(keys) {
    return this.bindings.find((binding) => binding.keys === keys);
  }

  /** @param {string} key */
  isPrefix(key) {
    return this.bindings.some((binding) => binding.keys.startsWith(`${key} `));
  }

  /** Whether any sequence has the key in it. @param {string} key */
  uses(key) {
    return this.bindings.some((binding) => binding.keys.split(" ").includes(key));
  }

  /** The direction that a key stands for. @param {string} key */
  way(key) {
    return this.find(key)?.way ?? COMPASS.find((way) => WAYS[way].key === key);
  }

  /** The binding that takes one step. @param {Way} way */
  step(way) {
    const single = this.bindings.filter((it) => it.way === way && !it.keys.includes(" "));
    return single.find((binding) => binding.keys === WAYS[way].key) ?? single.at(0);
  }
}

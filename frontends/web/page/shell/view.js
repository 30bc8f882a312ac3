// The part of the page that one view owns while it is shown.

import { fill, h } from "./dom.js";

/**
 * @typedef {object} View
 * @property {HTMLElement} root An empty element that fills the window below the bar.
 * @property {string} argument What follows the route's name in the address.
 * @property {AbortSignal} signal Fires when the view is left. Give it to global listeners.
 * @property {(title: string) => void} setTitle
 * @property {(...tools: import("./dom.js").Child[]) => void} setTools The buttons in the bar.
 */

/** What the server calls the program, which is the game's title if it has only one. */
const PROGRAM = document.title;

/** The address of a view. @param {string} route @param {string} argument */
export function link(route, argument) {
  return `#/${route}/${encodeURIComponent(argument)}`;
}

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Clears the page for another view. @param {string} argument @param {AbortSignal} signal */
export function openView(argument, signal) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  /** @type {View} */
  const view = {
    root: h("div.view"),
    argument: decoded(argument),
    signal,
    setTitle(title) {
      if (signal.aborted) return;
      // A program of one game bears that game's title already.
      const parts = title.split(" · ").filter((it) => it !== "" && it !== PROGRAM);
      part("title").textContent = parts.join(" · ");
      document.title = [...parts, PROGRAM].join(" · ");
    },
    setTools(...tools) {
      if (!signal.aborted) fill(part("tools"), ...tools);
    },
  };
  view.setTitle("");
  view.setTools();
  fill(part("view"), view.root);
  return view;
}

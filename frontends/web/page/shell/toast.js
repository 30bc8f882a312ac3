// Brief notices in a corner.

import { h } from "./dom.js";

/** What went wrong, in words. @param {unknown} error */
export function explain(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text @param {"news" | "trouble"} tone */
export function toast(text, tone = "news") {
  /** @type {HTMLElement} */
  const notice = h("p", { class: `toast ${tone}`, onclick: () => notice.remove() }, text);
  document.getElementById("toasts")?.replaceChildren(notice);
  setTimeout(() => notice.remove(), tone === "trouble" ? 10_000 : 4000);
}

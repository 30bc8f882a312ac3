// The file as text, for what no form can mend.

import { h } from "../shell/dom.js";

/** @param {import("./draft.js").Draft} draft */
export function sourcePane(draft) {
  const oninput = () => {
    const text = box.value;
    return draft.type("source", () => text);
  };
  const look = { "aria-label": "The file as text", spellcheck: "false", wrap: "off" };
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", { ...look, oninput });
  const element = h("section.source", box);
  return {
    element,

    redraw() {
      if (box.value !== draft.text) box.value = draft.text;
      // The text lacks what was typed into forms while the server was stopped.
      box.readOnly = !!draft.unsent?.edits.length;
    },

    /** Shows those changes once the server has made them. */
    refresh() {
      if (box.readOnly) this.redraw();
    },

    /** Selects the rest of a line. Both are counted from 1. @param {number} line @param {number} column */
    goTo(line, column) {
      const lines = box.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
      const letters = [...(lines[line - 1] ?? "")];
      box.focus();
      box.setSelectionRange(
        start + letters.slice(0, column - 1).join("").length,
        start + letters.join("").length,
      );
      box.scrollTop =
        (line - 1) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
    },
  };
}

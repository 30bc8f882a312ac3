// Makes a double click do one thing.

/** What a second click is left to: text, the map, and buttons that are pressed again and again. */
const REPEATING = "[data-repeats], canvas, select, textarea, input:not([type=checkbox])";

/**
 * Drops every click of a series but the first. By the second, the page has often been drawn anew,
 * and another button may have moved under the pointer.
 */
export function dropDoubleClicks() {
  /** @param {MouseEvent} event */
  const drop = (event) => {
    const { detail, target } = event;
    if (detail < 2 || (target instanceof Element && target.closest(REPEATING))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", drop, { capture: true });
}

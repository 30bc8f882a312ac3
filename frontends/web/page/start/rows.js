// The rows of the start page's lists.

import { h } from "../shell/dom.js";
import { searchField } from "./search.js";

/**
 * @param {string} tag @param {string} title @param {(string | null | undefined | false)[]} details
 * @param {import("../shell/dom.js").Child} buttons @param {string | null} [problem]
 */
export function listRow(tag, title, details, buttons, problem) {
  const words = h(
    "div",
    h("strong", title),
    h("p.faint", details.filter(Boolean).join(" · ")),
    problem && h("p.trouble", problem),
  );
  return h("li", h("span.tag", tag), words, h("div.row", buttons));
}

/** A list under a heading. It is hidden if it is empty. @param {string} title @param {HTMLElement[]} rows */
export function listSection(title, rows) {
  const list = h("ul.card.list", rows);
  const search = searchField(`Search: ${title}`, list);
  const heading = h("header", h("h1", title), search && h("div.row", search));
  return h("section", { hidden: rows.length === 0, "aria-label": title }, heading, list);
}

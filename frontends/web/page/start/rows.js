// The rows of the start page's lists.

import { h } from "../shell/dom.js";

/** @type {[number, Intl.RelativeTimeFormatUnit][]} */
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
];

/** @param {number | null} written In seconds since 1970. */
export function ago(written) {
  if (written === null) return "";
  const age = Date.now() / 1000 - written;
  const unit = UNITS.find(([seconds]) => age >= seconds);
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(age / unit[0]), unit[1]);
}

/**
 * @param {string} tag @param {string} title @param {(string | null | undefined | false)[]} details
 * @param {import("../shell/dom.js").Child} buttons @param {string | null} [problem]
 */
export function listRow(tag, title, details, buttons, problem) {
  const words = h(
    "div",
    {},
    h("strong", {}, title),
    h("p", { class: "faint" }, details.filter(Boolean).join(" · ")),
    problem && h("p", { class: "trouble" }, problem),
  );
  return h("li", {}, h("span", { class: "tag" }, tag), words, h("div", { class: "row" }, buttons));
}

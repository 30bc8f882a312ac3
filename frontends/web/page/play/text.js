// Coloured text, pages of it, and the passages of the log.

import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";

/** @import { Line, Page, Passage } from "../server.js" */

/** The core's sixteen colours. @type {Record<string, string>} */
const COLOURS = {
  plain: "#d9d5ca",
  red: "#e8605a",
  green: "#58b263",
  yellow: "#cf9f48",
  blue: "#5c8ce6",
  magenta: "#bb72cf",
  cyan: "#4db6bd",
  grey: "#aaadb6",
  dark_grey: "#7c808d",
  light_red: "#ff8f85",
  light_green: "#98e69a",
  light_yellow: "#fbe07a",
  light_blue: "#94bdff",
  light_magenta: "#eca4f7",
  light_cyan: "#8cecf0",
  white: "#ffffff",
};

/** A colour's name or `#rrggbb`, for CSS. @param {string} colour */
export function shade(colour) {
  return COLOURS[colour] ?? colour;
}

/** The same for a background. A named one is darkened, so that text shows on it. @param {string} colour */
export function behind(colour) {
  if (colour === "plain") return "transparent";
  return colour in COLOURS ? `${COLOURS[colour]}80` : colour;
}

/** @param {HTMLElement} element @param {string} colour */
function dyed(element, colour) {
  if (colour !== "plain") element.style.color = shade(colour);
  return element;
}

/** @param {string} text @param {string} colour */
export function coloured(text, colour) {
  return dyed(h("span", text), colour);
}

/** Lines that a game has laid out in columns, so their font has one width. @param {Line[]} lines */
export function sheet(lines) {
  const row = (/** @type {Line} */ line) => h("div", ...line.map((piece) => coloured(...piece)));
  return h("div.sheet", lines.map(row));
}

/** @param {Page} page */
export function plainText(page) {
  return page.lines.map((line) => line.map(([text]) => text).join("")).join(" ");
}

/** @param {Page} page */
export function showPage(page) {
  const text = sheet(page.lines);
  // In a narrow window, columns are better scrolled than wrapped.
  for (const line of text.children) line.classList.toggle("ruled", /\S {3}/.test(line.textContent));
  const dialog = openDialog(page.title, text, "wide");
  dialog.addEventListener("keydown", (event) => {
    if (![" ", "Z", "q"].includes(event.key)) return;
    event.preventDefault();
    dialog.close();
  });
}

/** @param {Passage} passage */
export function passageElement(passage) {
  const attributes = { class: `passage is-${passage.kind}`, "data-batch": passage.batch };
  if (passage.kind === "break") return h("hr", attributes);
  if (passage.kind === "again") return h("p", { hidden: true });
  if (typeof passage.body === "string") {
    return dyed(h("p", attributes, passage.body), passage.colour);
  }
  const { title, lines } = passage.body;
  return h("div", attributes, title && h("p", title), lines.length > 0 && sheet(lines));
}

/**
 * Keeps the log's last `most` passages in an element. It adds only what is new, so that a screen
 * reader tells only that.
 * @param {HTMLElement} element @param {import("./open-game.js").OpenGame} game @param {number} most
 * @returns {() => HTMLElement[]} Brings it up to date, and gives the new elements.
 */
export function logWriter(element, game, most) {
  let last = -1;
  return () => {
    if (!game.isPlayed) element.replaceChildren();
    const unread = game.log.filter((passage) => !game.isPlayed || passage.number > last);
    const added = [];
    for (const passage of unread.slice(-most)) {
      if (passage.kind !== "again") added.push(element.appendChild(passageElement(passage)));
      else for (const old of [...element.children].slice(-passage.body)) old.remove();
    }
    last = game.log.at(-1)?.number ?? last;
    while (element.children.length > most) element.firstElementChild?.remove();
    for (const old of element.querySelectorAll(".fresh")) old.classList.remove("fresh");
    const fresh = element.querySelectorAll(`[data-batch="${game.state.batch}"]`);
    for (const passage of fresh) passage.classList.add("fresh");
    return added;
  };
}

// The panels beside a game: the player's numbers, and lists of things.

import { button, capitalised, fill, h } from "../shell/dom.js";
import { coloured } from "./text.js";

/** @import { Figure, Scene } from "./picture.js" */
/** @import { Table } from "./table.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * A panel that follows the game, and hides while it has nothing to show.
 * @param {Table} table @param {string} title @param {() => Child} content
 */
export function panel(table, title, content) {
  const body = h("div");
  const section = h("section", { "aria-label": title }, h("h3", {}, title), body);
  table.draws(() => {
    fill(body, content());
    section.hidden = !body.hasChildNodes();
  });
  return section;
}

/** @param {Scene["status"][number]} field */
function gauge({ label, value, max }) {
  const share = Math.max(0, Math.min(1, value / (max || 1)));
  const bar = h("i", { class: share <= 0.3 ? "low" : "" });
  bar.style.width = `${share * 100}%`;
  const numbers = h("b", {}, value, h("span", { class: "faint" }, ` / ${max}`));
  return h("div", { class: "gauge" }, h("span", {}, label), numbers, h("div", {}, bar));
}

/** @param {[string, number][]} pairs */
export function numbers(pairs) {
  const pair = (/** @type {[string, number]} */ [label, value]) =>
    h("div", {}, h("dt", {}, capitalised(label)), h("dd", {}, value));
  return pairs.length > 0 && h("dl", { class: "numbers" }, pairs.map(pair));
}

/** @param {Table} table */
export function statusPanel(table) {
  const section = h("section", { class: "status", "aria-label": "Status" });
  table.draws(() => {
    const { player, status, lines, alarm } = table.scene;
    // A game's own status lines tell the plain numbers.
    const plain = lines.length > 0 ? [] : status.filter((field) => field.max === null);
    const turn = h("span", { class: "faint" }, `turn ${table.picture.turn}`);
    fill(
      section,
      h("header", {}, h("h2", {}, capitalised(player.name)), turn),
      status.filter((field) => field.max !== null).map(gauge),
      numbers(plain.map((field) => [field.label, field.value])),
    );
    section.hidden = status.length === 0;
    section.classList.toggle("alarm", alarm);
  });
  return section;
}

/** The gauges alone, for a window too narrow to keep the panels in view. @param {Table} table */
export function vitals(table) {
  const strip = h("div", { class: "vitals", role: "group", "aria-label": "Vitals" });
  table.draws(() => {
    const { status, lines } = table.scene;
    fill(strip, lines.length === 0 && status.filter((field) => field.max !== null).map(gauge));
  });
  return strip;
}

/** @param {Figure} figure */
export function nameOf(figure) {
  return figure.count > 1 ? `${figure.name} ×${figure.count}` : figure.name;
}

/** Whether it is worn, ready, lit or unpaid. @param {Figure} figure */
export function marksOf({ marks }) {
  return marks !== "" && h("small", { class: "faint" }, marks);
}

/** @param {Figure[]} figures @param {(figure: Figure) => unknown} [pick] */
export function figureList(figures, pick) {
  /** @param {Figure} figure */
  const row = (figure) => {
    const { glyph, attitude, note } = figure;
    const parts = [
      glyph && h("span", { class: "glyph" }, coloured(glyph.symbol, glyph.colour)),
      h("span", {}, nameOf(figure)),
      attitude && h("small", { class: attitude }, attitude),
      marksOf(figure),
    ];
    const content = pick ? button(parts, () => pick(figure)) : h("div", {}, parts);
    return h("li", { title: note || null }, content);
  };
  return figures.length > 0 && h("ul", { class: "figures" }, figures.map(row));
}

/** How the game ended, if it has. @param {Table} table @param {import("./tools.js").Errands} errands */
export function ending(table, errands) {
  const { over, outcome, cause, turn, scene } = table.picture;
  if (!over || !outcome) return null;
  const title = { won: "You have won", died: "You have died", left: "You have left" }[outcome];
  const usual = `After ${turn} turn${turn === 1 ? "" : "s"}.${cause ? ` Cause: ${cause}.` : ""}`;
  const epitaph = scene.epitaph.map((line) => line.map(([text]) => text).join(""));
  const words = epitaph.filter(Boolean).join(" · ") || usual;
  return h(
    "div",
    { class: `ending ${outcome}`, role: "status" },
    h("div", {}, h("h2", {}, title), h("p", { class: "faint" }, words)),
    table.isPlayed && button("Review", errands.review),
    table.isPlayed && button("Close", errands.leave, { class: "primary" }),
  );
}

// The panels beside a game: the player's numbers, and lists of things.

import { button, capitalised, clamp, fill, h } from "../shell/dom.js";
import { behind, coloured } from "./text.js";

/** @import { Figure, Scene } from "../server.js" */
/** @import { OpenGame } from "./open-game.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * A panel that follows the game, and hides while it has nothing to show.
 * @param {OpenGame} game @param {string} title @param {() => Child} content
 */
export function panel(game, title, content) {
  const body = h("div");
  const section = h("section", { "aria-label": title }, h("h3", title), body);
  game.onChange(() => {
    fill(body, content());
    section.hidden = !body.hasChildNodes();
  });
  return section;
}

/** @param {Scene["status"][number]} field */
function gauge({ label, value, max }) {
  const share = clamp(value / (max || 1), 0, 1);
  const bar = h("i", { class: share <= 0.3 ? "low" : "" });
  bar.style.width = `${share * 100}%`;
  const numbers = h("b", value, h("span.faint", ` / ${max}`));
  return h("div.gauge", h("span", label), numbers, h("div", bar));
}

/** @param {[string, number][]} pairs */
export function numbers(pairs) {
  const pair = (/** @type {[string, number]} */ [label, value]) =>
    h("div", h("dt", capitalised(label)), h("dd", value));
  return pairs.length > 0 && h("dl.numbers", pairs.map(pair));
}

/** @param {OpenGame} game */
export function statusPanel(game) {
  const section = h("section.status", { "aria-label": "Status" });
  game.onChange(() => {
    const { player, status, lines, alarm } = game.scene;
    // A game's own status lines tell the plain numbers.
    const plain = lines.length > 0 ? [] : status.filter((field) => field.max === null);
    const turn = h("span.faint", `turn ${game.state.turn}`);
    fill(
      section,
      h("header", h("h2", capitalised(player.name)), turn),
      status.filter((field) => field.max !== null).map(gauge),
      numbers(plain.map((field) => [field.label, field.value])),
    );
    section.hidden = status.length === 0;
    section.classList.toggle("alarm", alarm);
  });
  return section;
}

/** The gauges alone, for a window too narrow to keep the panels in view. @param {OpenGame} game */
export function vitals(game) {
  const strip = h("div.vitals", { role: "group", "aria-label": "Vitals" });
  game.onChange(() => {
    const { status, lines } = game.scene;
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
  return marks !== "" && h("small.faint", marks);
}

/** @param {NonNullable<Figure["glyph"]>} glyph */
function glyphElement({ symbol, colour, background }) {
  const element = h("span.glyph", coloured(symbol, colour));
  if (background) element.style.background = behind(background);
  return element;
}

/**
 * @param {Figure[]} figures @param {(figure: Figure) => unknown} [pick]
 * @param {boolean} [showsNotes] Whether the notes are under the names, and not tooltips.
 */
export function figureList(figures, pick, showsNotes = !pick) {
  /** @param {Figure} figure */
  const row = (figure) => {
    const { glyph, attitude, note } = figure;
    const parts = [
      glyph && glyphElement(glyph),
      h("span", nameOf(figure)),
      attitude && h("small", { class: attitude }, attitude),
      marksOf(figure),
    ];
    const name = pick ? button(parts, () => pick(figure)) : h("div", parts);
    if (!showsNotes) return h("li", { title: note || null }, name);
    return h("li", name, note !== "" && h("p.note.faint", note));
  };
  return figures.length > 0 && h("ul.figures", figures.map(row));
}

/** How the game ended, if it has. @param {OpenGame} game @param {import("./tools.js").Navigation} navigation */
export function ending(game, navigation) {
  const { over, outcome, cause, turn, scene } = game.state;
  if (!over || !outcome) return null;
  const title = { won: "You have won", died: "You have died", left: "You have left" }[outcome];
  const usual = `After ${turn} turn${turn === 1 ? "" : "s"}.${cause ? ` Cause: ${cause}.` : ""}`;
  const epitaph = scene.epitaph.map((line) => line.map(([text]) => text).join(""));
  const words = epitaph.filter(Boolean).join(" · ") || usual;
  return h(
    "div",
    { class: `ending ${outcome}`, role: "status" },
    h("div", h("h2", title), h("p.faint", words)),
    game.isPlayed && button("Review", navigation.review),
    game.isPlayed && button("Close", navigation.leave, { class: "primary" }),
  );
}

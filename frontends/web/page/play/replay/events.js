// The action of the step in view, and its events with their rolls.

import { fill, h } from "../../shell/dom.js";

/** @import { ReplayViewer } from "../../server.js" */

/** The fields of events that hold a thing's id. */
const THINGS = /^(id|subject|actor|target|weapon|item|by|source|caster|victim)$/;

/** @param {string} name @param {unknown} value @param {ReplayViewer["names"]} names @returns {string} */
function worded(name, value, names) {
  if (typeof value === "number" && THINGS.test(name)) return names[value] ?? `#${value}`;
  if (typeof value !== "object" || value === null) return String(value);
  if ("x" in value && "y" in value) return `${value.x},${value.y}`;
  const parts = Object.entries(value).map(([key, it]) => {
    const words = worded(key, it, names);
    return Array.isArray(value) ? words : `${key} ${words}`;
  });
  return parts.join(", ");
}

/** @param {ReplayViewer["events"][number]} event @param {ReplayViewer["names"]} names */
function eventRow({ kind, roll, chance, ...fields }, names) {
  const rank = (/** @type {string} */ name) => Number(!THINGS.test(name));
  const pairs = Object.entries(fields)
    .sort(([a], [b]) => rank(a) - rank(b))
    .filter(([, value]) => value !== null)
    .map(([name, it]) => h("span", h("i", name), ` ${worded(name, it, names)}`));
  const dice = [roll != null && `rolled ${roll}`, chance != null && `chance ${chance}%`];
  const rolled = dice.filter(Boolean).join(" · ");
  const heading = h("header", h("b", kind), rolled && h("mark", rolled));
  return h("li", { class: rolled && "rolled" }, heading, h("p", pairs));
}

/** @param {import("../open-game.js").OpenGame} game */
export function eventsPanel(game) {
  const section = h("section.events", { "aria-label": "Events" });
  game.onChange(() => {
    const viewer = /** @type {ReplayViewer} */ (game.state.viewer);
    const { position, length, action, events, names, hash, problem } = viewer;
    const rows = events.map((event) => eventRow(event, names));
    const title = position === 0 ? "The start" : `Step ${position}`;
    fill(
      section,
      h("header", h("h3", title), h("small", { title: "The state's hash" }, hash)),
      position > 0 && h("code", action),
      h("ol", rows),
      problem && h("p", { class: position === length ? "trouble" : "faint" }, problem),
    );
  });
  return section;
}

// The help: a game's commands and rules, with a field to search them.

import { openDialog } from "../shell/dialog.js";
import { button, h } from "../shell/dom.js";
import { isTouched } from "./keypad.js";

/** @import { OpenGame } from "./open-game.js" */

/**
 * @typedef {object} Row
 * @property {string[]} [keys]
 * @property {string} [usage]
 * @property {string} help
 * @property {() => unknown} [run] What a click on it does.
 */

/** What leaving the game does. @param {OpenGame} game */
export function leavingHelp({ state, isPlayed }) {
  if (!isPlayed) return "Stop watching.";
  return state.kind === "trial" ? "End the trial. It is not saved." : "Save, and stop playing.";
}

/** The keys of the bar above the game. @param {OpenGame} game @returns {Row[]} */
function barRows(game) {
  const saving = {
    play: "Save, load or download.",
    trial: "Save to the folder, or download.",
    replay: "Download a save of this step, or the replay.",
  };
  return [
    { keys: ["F1"], help: "Show this." },
    { keys: ["F2"], help: saving[game.state.kind === "bot" ? "replay" : game.state.kind] },
    ...(game.isPlayed ? [{ keys: ["F4"], help: "Review the game so far." }] : []),
    { keys: ["F8"], help: leavingHelp(game) },
  ];
}

/** @param {OpenGame} game @param {Record<string, Row[]>} sections By title. */
export function showHelp(game, sections) {
  const { guide } = game;
  /** @param {Row} row */
  const line = ({ keys = [], usage, help, run }) => {
    const caps = keys.map((key) => h("kbd", key));
    const parts = [h("span", caps, usage && h("code", usage)), h("span", help)];
    const pick = () => {
      dialog.close();
      run?.();
    };
    return h("li", run ? button(parts, pick) : h("div", parts));
  };
  /** @param {string} title @param {HTMLElement[]} rows */
  const section = (title, rows) => rows.length > 0 && h("section", h("h3", title), h("ul", rows));
  const listed = Object.entries({ ...sections, "This page": barRows(game) });
  const about = guide.about.map((paragraph) => h("li.about", paragraph));
  const body = h(
    "div.help.stack",
    listed.map(([title, rows]) => section(title, rows.map(line))),
    section("About", about),
  );
  const oninput = () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of body.querySelectorAll("li")) {
      row.hidden = !row.textContent?.toLowerCase().includes(wanted);
    }
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !search.value.trim()) return;
    event.preventDefault();
    const found = [...body.querySelectorAll("button")].filter((it) => !it.closest("[hidden]"));
    const wanted = search.value.trim().toLowerCase();
    const named = found.find((it) => it.querySelector("code")?.textContent?.includes(wanted));
    (named ?? found[0])?.click();
  };
  const placeholder = "Search; Enter gives the command";
  const search = h("input", { placeholder, "aria-label": "Search", oninput, onkeydown });
  const dialog = openDialog(guide.title, h("div.stack", search, body), "wide");
  // A phone's keyboard would cover the list.
  if (isTouched()) search.blur();
}

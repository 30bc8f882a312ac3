// A dialog in which any command is put together by taps: a verb, and then what follows it.

import { openDialog } from "../shell/dialog.js";
import { button, fill, h, plainInput } from "../shell/dom.js";
import { isTouched, keypad } from "./keypad.js";

/** @import { Scene } from "../server.js" */
/** @import { OpenGame } from "./open-game.js" */

/** All that the player can see or carries. @param {Scene} scene */
export function thingsAtHand({ actors, items, contents, inventory }) {
  return [...actors, ...items, ...contents, ...inventory];
}

/** @param {string} action */
function verbOf(action) {
  return action.split(" ")[0];
}

/** The game's verbs, and any that is legal though its help leaves it out. @param {OpenGame} game */
function verbs({ guide, state }) {
  const isUnlisted = (/** @type {string} */ verb) => !guide.verbs.some((it) => it.verb === verb);
  const unlisted = [...new Set(state.actions.map(verbOf))].filter(isUnlisted);
  const all = [...guide.verbs, ...unlisted.map((verb) => ({ verb, operand: "", help: "" }))];
  return all.sort((a, b) => a.verb.localeCompare(b.verb));
}

/** @param {string} label @param {HTMLElement[]} buttons */
function group(label, buttons) {
  const row = h("div.row", { role: "group", "aria-label": label }, buttons);
  return buttons.length > 0 && h("section", h("h3", label), row);
}

/**
 * @param {OpenGame} game
 * @param {{ act: (action: string) => unknown, showPage: (name: string) => unknown }} handlers
 * @param {string} [noun] What the command is about, if that was picked before the verb.
 */
export function compose(game, handlers, noun = "") {
  const { state, guide } = game;
  /** A button that closes the dialog. @param {string} label @param {() => unknown} work @param {string} [title] */
  const leaving = (label, work, title) => {
    const onclick = () => {
      dialog.close();
      return work();
    };
    return button(label, onclick, { class: "choice", title });
  };
  /** @param {string} action @param {string} [title] */
  const playing = (action, title) => leaving(action, () => handlers.act(action), title);
  /** @param {string} words */
  const append = (words) => {
    input.value = `${input.value.trim()} ${words}`.trim().concat(" ");
    draw();
  };
  const appending = (/** @type {string} */ words) =>
    button(words, () => append(words), { class: "choice" });
  /** @param {string} verb @param {string} title */
  const beginning = (verb, title) =>
    button(verb, () => append(`${verb} ${noun}`), {
      class: "choice",
      title,
      "aria-haspopup": "true",
    });

  const firstWords = () => {
    const fitting = verbs(game).filter(({ operand }) => operand || !noun);
    const buttons = fitting.map(({ verb, operand, help }) =>
      operand ? beginning(verb, help) : playing(verb, help),
    );
    const pages = guide.pages.map(({ name, help }) =>
      leaving(name, () => handlers.showPage(name), help),
    );
    const hint = "To name what the story only mentions, click that word in it.";
    return [
      group("Verbs", buttons),
      !noun && group("Pages", pages),
      !noun && guide.typed && h("p.faint", hint),
    ];
  };
  /** @param {string} line */
  const nextWords = (line) => {
    const { operand = "", help = "" } = guide.verbs.find((it) => it.verb === verbOf(line)) ?? {};
    const legal = state.actions.filter((action) => `${action} `.startsWith(line));
    const buttons = legal.map((action) => playing(action));
    const names = new Set(thingsAtHand(state.scene).map((figure) => figure.name));
    // A usage has the words that are typed as they stand in lower case: `THING in CONTAINER`.
    const links = new Set(operand.match(/\b[a-z]+\b/g));
    return [
      help && h("p.faint", h("code", `${verbOf(line)} ${operand}`), ` ${help}`),
      group("Do now", buttons),
      group("Add", [...names, ...links].map(appending)),
    ];
  };
  const draw = () => {
    const line = input.value.trimStart();
    fill(words, line ? nextWords(line) : firstWords());
    keys.hidden = !line;
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (line) playing(line).click();
  };
  const clear = () => {
    input.value = "";
    draw();
  };
  const placeholder = noun ? `… ${noun}` : "Pick a verb";
  const input = plainInput({ "aria-label": "Command so far", placeholder, oninput: draw });
  const send = h("button.primary", "Enter");
  // On a phone the form takes the focus, since the field would bring the keyboard up.
  const focus = { tabindex: -1, autofocus: isTouched() };
  const parts = [input, button("Clear", clear), send];
  const form = h("form.line", { onsubmit, ...focus }, parts);
  const words = h("div.stack");
  const keys = keypad(input, "text");
  draw();
  const dialog = openDialog("Commands", h("div.stack", form, words, keys), "composer");
  // Its buttons are for the state that it was opened on.
  const closeIfStale = () => game.state.revision === state.revision || dialog.close();
  game.listeners.push(closeIfStale);
  dialog.addEventListener("close", () => {
    game.listeners = game.listeners.filter((it) => it !== closeIfStale);
  });
}

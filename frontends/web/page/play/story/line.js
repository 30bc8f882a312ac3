// The command line, with its history and completion.

import { clamp, fill, h, plainInput } from "../../shell/dom.js";
import { tabStorage } from "../../shell/tab.js";
import { leavingHelp } from "../help.js";
import { keypad } from "../keypad.js";

/** @import { OpenGame } from "../open-game.js" */

/** The page's own commands, each with its operand and what it does. @param {OpenGame} game */
export function ownWords(game) {
  const saving =
    game.state.kind === "trial"
      ? [
          ["save", "FILE", "Save to the folder, and play on."],
          ["quit hall", "", "Not in a trial, which has no hall to go back to."],
        ]
      : [
          ["save", "[1-5 or FILE]", "Save to a slot or to the folder, and play on."],
          ["restore", "[1-5]", "Go back to the save in a slot."],
          ["quit hall", "", "Give the adventure up, keeping nothing from it."],
        ];
  return [
    ...saving,
    ["quit", "", leavingHelp(game)],
    ["actions", "", "List what you can do now."],
    ["help", "", "Show this."],
  ];
}

/** The lines that begin with `start` and mean something now. @param {OpenGame} game @param {string} start */
function completions(game, start) {
  const { state, guide } = game;
  const words = [
    ...guide.verbs.map(({ verb, operand }) => (operand ? `${verb} ` : verb)),
    ...guide.pages.map((page) => page.name),
    ...ownWords(game).map(([word]) => word),
  ];
  const answers = state.prompt?.choices.map((choice) => choice.answer);
  const lines = answers ?? (start.includes(" ") ? state.actions : words);
  return [...new Set(lines)].filter((line) => line.toLowerCase().startsWith(start.toLowerCase()));
}

/** @param {OpenGame} game @param {(line: string) => unknown} enter @param {AbortSignal} signal */
export function commandLine(game, enter, signal) {
  const history = game.log.flatMap((passage) => (passage.kind === "echo" ? passage.body : []));
  let back = 0;
  /** The completions that Tab is going round. @type {string[]} */
  let round = [];

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      back = clamp(back + (event.key === "ArrowUp" ? 1 : -1), 0, history.length);
      input.value = history[history.length - back] ?? "";
    } else if (event.key === "Escape") {
      input.value = "";
    } else if (event.key === "Tab" && !event.shiftKey && input.value) {
      if (round.length < 2 || !round.includes(input.value)) round = completions(game, input.value);
      const next = round[(round.indexOf(input.value) + 1) % round.length] ?? input.value;
      // With nothing to add, Tab moves the focus as it always does.
      if (next === input.value) return;
      input.value = next;
    } else return;
    event.preventDefault();
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (line && line !== history.at(-1)) history.push(line);
    [input.value, back, round] = ["", 0, []];
    enter(line);
  };
  const input = plainInput({ "aria-label": "Command", enterkeyhint: "send", onkeydown });
  // What is half typed outlasts a reload.
  const key = `line:${game.id}`;
  input.value = tabStorage.getItem(key) ?? "";
  tabStorage.removeItem(key);
  const keep = () => input.value && tabStorage.setItem(key, input.value);
  addEventListener("pagehide", keep, { signal });
  const send = h("button.primary", "Enter");
  const form = h("form.line", { onsubmit }, input, send);
  const keys = h("div");
  game.onChange(() => {
    const { prompt, over } = game.state;
    const usual = prompt?.entry ? prompt.choices[0]?.answer : null;
    input.placeholder = usual ?? (prompt ? "Your answer" : "What now?");
    form.hidden = over;
    const entry = prompt?.entry;
    fill(keys, (entry === "number" || entry === "text") && keypad(input, entry));
  });
  return { form, input, keys };
}

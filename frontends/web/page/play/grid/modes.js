// Draws what the next key or click is for, when it is not a command.

import { button, h, plainInput } from "../../shell/dom.js";
import { keypad } from "../keypad.js";
import { coloured, sheet } from "../text.js";
import { commandName } from "./help.js";
import { spelled } from "./keys.js";

/** @import { Choice, ControlInput, Mode } from "../../server.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @import { OpenGame } from "../open-game.js" */

/** A list of more short choices than this is set in columns. */
const FEW = 6;

/** @param {OpenGame} game @param {Choice} choice @param {boolean} [isSelected] */
function choiceButton(game, choice, isSelected) {
  const { plainMenus } = game.scene.preferences;
  const label = coloured(choice.label, plainMenus ? "plain" : choice.colour);
  if (choice.note) label.append(h("small.faint", choice.note));
  const key = choice.key && h("kbd", choice.key === " " ? "Space" : choice.key);
  const more = { class: "choice", "aria-current": isSelected ? "true" : null };
  return button([key, " ", label], () => game.act(choice.action), more);
}

/**
 * @param {OpenGame} game @param {Mode} mode
 * @param {(input: ControlInput) => unknown} give Hands a button's input to the controller.
 * @returns {{ content: Child, field?: HTMLInputElement }}
 */
export function drawMode(game, mode, give) {
  const { prompt } = game.state;
  /** @param {string} key @param {string} cap @param {string} label @param {object} [more] */
  const keyButton = (key, cap, label, more) =>
    button([h("kbd", cap), ` ${label}`], () => give({ key }), { class: "choice", ...more });
  const isOnCancel = mode.choices[mode.selected ?? -1]?.cancels;
  const cancel =
    mode.canCancel &&
    keyButton("Escape", "Esc", "cancel", { "aria-current": isOnCancel ? "true" : null });
  /** @param {string} question @param {Child} more */
  const asking = (question, more) => h("div.row", h("strong", question), more, cancel);
  const buttons = mode.choices.flatMap((choice, at) =>
    choice.cancels ? [] : choiceButton(game, choice, at === mode.selected),
  );
  const lines = !!prompt?.lines.length && sheet(prompt.lines);
  /** @param {Child} more */
  const pointing = (more) => ({
    content: h("div.row", lines, h("div.grow", asking(mode.text, more)), buttons),
  });

  switch (mode.kind) {
    case "sequence": {
      const ends = game.guide.keys.filter((it) => it.keys.startsWith(`${mode.text} `) && !it.way);
      const offers = ends.map((binding) => {
        const key = binding.keys.split(" ")[1];
        return keyButton(key, spelled(key), commandName(binding));
      });
      return { content: asking(`${spelled(mode.text)} and then`, offers) };
    }
    case "direction":
      return pointing(h("span.faint", "Press a direction, or click."));
    case "cursor":
      return pointing([
        h("span.grow", mode.note),
        keyButton("Tab", "Tab", "next", { "data-repeats": true }),
        keyButton("Enter", "Enter", "done"),
      ]);
    case "text":
    case "number": {
      const inputmode = mode.kind === "number" ? "numeric" : "text";
      const about = { "aria-label": mode.text, placeholder: mode.note };
      const field = plainInput({ class: "grow", inputmode, ...about });
      const ok = button("OK", () => give({ text: field.value }), { class: "primary" });
      const entry = h("div", asking(mode.text, [field, ok]), keypad(field, mode.kind));
      const row = buttons.length > 0 && h("div.row", buttons);
      return { content: h("div.stack.scroll", lines, row, entry), field };
    }
    default: {
      if (!mode.isSheet) return { content: asking(mode.text, buttons) };
      const shortcuts = (prompt?.choices ?? []).filter((choice) => choice.shortcut);
      const others = shortcuts.map((choice) => choiceButton(game, choice));
      const isNarrow = buttons.length > FEW && mode.choices.every((it) => it.label.length < 22);
      const list = h("div", { class: isNarrow ? "choices columns" : "choices" }, buttons);
      const footer = (cancel || others.length > 0) && h("footer", asking("", others));
      return {
        content: [h("h2", mode.text), h("div.scroll", lines, list), footer],
      };
    }
  }
}

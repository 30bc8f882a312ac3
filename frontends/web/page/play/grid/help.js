// The keys of a game on a grid, as a list to read and to click, and its old messages.

import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { leavingHelp, showHelp } from "../help.js";
import { passageElement } from "../text.js";
import { CTRL, spelled } from "./keys.js";

/** @import { Binding, Command } from "../../server.js" */
/** @import { Row } from "../help.js" */

/** @type {Partial<Record<Command["kind"], string>>} */
const MEANINGS = {
  help: "Show this.",
  history: "Show the messages so far.",
  look: "Look around with a cursor.",
  type: "Type a command.",
};

/** @type {Row[]} */
const POINTER = [
  {
    usage: "click a tile",
    help: "Walk there, around any things, until something happens. Beside you: step or strike.",
  },
  { usage: "click yourself", help: "Take the stairs that you stand on." },
  { keys: ["Alt-W", `${CTRL} w`], help: "Both stand for Ctrl-W, and so on for any letter." },
];

/** What a binding is called. The steps in all directions are one command. @param {Binding} binding */
export function commandName({ command, text, way }) {
  return way ? `${text.split(" ")[0]} DIRECTION` : text || command.kind.replace("suspend", "quit");
}

/** @param {import("../open-game.js").OpenGame} game @param {Binding} binding */
export function meaning(game, { command: { kind }, text }) {
  const { guide } = game;
  if (kind === "quit" || kind === "suspend") return leavingHelp(game);
  if (kind === "page") return guide.pages.find((page) => page.name === text)?.help ?? "";
  return MEANINGS[kind] ?? guide.verbs.find(({ verb }) => verb === text.split(" ")[0])?.help ?? "";
}

/** @param {import("./controls.js").Controls} controls */
export function showCommands(controls) {
  const { game } = controls;
  const { guide } = game;
  const bindings = guide.keys.filter((binding) => binding.command.kind !== "clear_messages");
  const names = [...new Set(bindings.map(commandName))];
  /** @param {Command} command */
  const runner = (command) => () => controls.run(command);
  const keyed = names.map((usage) => {
    const alike = bindings.filter((binding) => commandName(binding) === usage);
    const keys = alike.map((binding) => spelled(binding.keys));
    const run = alike[0].way ? undefined : runner(alike[0].command);
    return { keys, usage, help: meaning(game, alike[0]), run };
  });
  const isBound = (/** @type {string} */ word) => names.some((it) => it.split(" ")[0] === word);
  const verbs = guide.verbs.filter(({ verb }) => !isBound(verb));
  const pages = guide.pages.filter(({ name }) => !isBound(name));
  showHelp(game, {
    Keys: keyed,
    "Commands to type": [
      ...verbs.map(({ verb, operand, help }) => ({ usage: `${verb} ${operand}`, help })),
      ...pages.map(({ name, help }) => ({
        usage: name,
        help,
        run: runner({ kind: "page", text: name }),
      })),
    ],
    "The pointer, and Ctrl": POINTER,
  });
}

/** @param {import("../open-game.js").OpenGame} game */
export function showHistory(game) {
  const { newestFirst } = game.scene.preferences;
  const passages = (newestFirst ? game.log.toReversed() : game.log).map(passageElement);
  openDialog("Messages", h("div", passages.length > 0 ? passages : "None yet."), "wide");
  if (!newestFirst) passages.at(-1)?.scrollIntoView();
}

// What can be clicked in a game of words: answers, exits, things, and what to do with a thing.

import { button, fill, h } from "../../shell/dom.js";
import { thingsAtHand } from "../composer.js";
import { marksOf, nameOf } from "../panels.js";
import { coloured, sheet } from "../text.js";
import { WAYS } from "../ways.js";

/** @import { Figure, GameState, Prompt } from "../../server.js" */
/** @typedef {(action: string) => unknown} Act */

/** The actions that name the thing, and not another with a longer name. @param {GameState} state @param {Figure} figure */
function actionsOn({ actions, scene }, figure) {
  const spaced = (/** @type {string} */ text) => ` ${text.toLowerCase()} `;
  const name = spaced(figure.name);
  const names = thingsAtHand(scene).map((it) => spaced(it.name));
  const longer = names.filter((other) => other !== name && other.includes(name));
  return actions.filter((action) => {
    const operand = spaced(action.split(" ").slice(1).join(" "));
    const rest = longer.reduce((text, other) => text.replace(other, " "), operand);
    return rest.includes(name) || operand.includes(` #${figure.id} `);
  });
}

/** The actions that no exit and no thing leads to, such as `flee` and `look`. @param {GameState} state */
function otherActions(state) {
  const steps = state.scene.room?.exits.map((way) => `move ${way}`) ?? [];
  const onThings = thingsAtHand(state.scene).flatMap((figure) => actionsOn(state, figure));
  const shown = new Set([...steps, ...onThings]);
  return state.actions.filter((action) => !shown.has(action));
}

/** The open question, with a button for each answer. @param {Prompt} prompt @param {Act} act */
export function question(prompt, act) {
  const buttons = prompt.choices.map((choice) => {
    const key = choice.answer === "continue" ? "Enter" : choice.key;
    const label = [key && h("kbd", key), " ", coloured(choice.label, choice.colour)];
    return button(label, () => act(choice.action), { class: "choice" });
  });
  const isLong = prompt.choices.length > 3 || prompt.choices.some((it) => it.label.length > 30);
  return [
    h("p", prompt.text),
    prompt.lines.length > 0 && sheet(prompt.lines),
    buttons.length > 0 && h("div", { class: isLong ? "choices" : "row" }, buttons),
  ];
}

/** @param {string} label @param {string} [kind] */
function row(label, kind = "") {
  return h("div", { class: `row ${kind}`, role: "group", "aria-label": label });
}

/**
 * @param {import("../open-game.js").OpenGame} game @param {Act} act
 * @param {(noun?: string) => unknown} compose Opens the dialog of all commands.
 */
export function offers(game, act, compose) {
  const [nearby, commands] = [row("Exits and things"), row("Commands", "commands")];
  /** What the last row is about: a thing's id, a word, the pack, or nothing. @type {unknown} */
  let subject = null;
  const isAsked = () => !!game.state.prompt || game.state.over;

  const playing = (/** @type {string} */ it) => button(it, () => act(it), { class: "choice" });
  /** @param {string} label @param {() => unknown} work */
  const opening = (label, work) => button(label, work, { class: "chip" });
  /** @param {Figure} figure */
  const chip = (figure) => {
    const more = { class: `chip ${figure.attitude ?? ""}`, title: figure.attitude };
    return button([nameOf(figure), " ", marksOf(figure)], () => pick(figure), more);
  };
  const showUsual = () => {
    subject = null;
    const { inventory } = game.scene;
    const pack =
      inventory.length > 0 && opening("Carried…", () => show("pack", inventory.map(chip)));
    const more = opening("More…", () => compose());
    fill(commands, !isAsked() && [pack, more, otherActions(game.state).map(playing)]);
  };
  /** Shows what goes with a subject, or hides that again. @param {unknown} next @param {HTMLElement[]} buttons */
  const show = (next, buttons) => {
    if (next === subject || isAsked()) return showUsual();
    subject = next;
    fill(commands, buttons, opening("Back", showUsual));
    commands.scrollTop = 0;
    return buttons[0]?.focus();
  };
  /** @param {unknown} next @param {string} noun @param {string[]} actions */
  const showActions = (next, noun, actions) =>
    show(next, [...actions.map(playing), opening("More…", () => compose(noun))]);
  /** @param {Figure} figure */
  const pick = (figure) => showActions(figure.id, figure.name, actionsOn(game.state, figure));
  /** All words are treated alike, so this tells nothing of which name a thing. @param {string} word */
  const pickWord = (word) => {
    const canExamine = game.guide.verbs.some(({ verb }) => verb === "examine");
    showActions(`word ${word}`, word, canExamine ? [`examine ${word}`] : []);
  };
  /** @param {import("../../server.js").Way} way */
  const go = (way) => act(WAYS[way].name);

  game.onChange(() => {
    const { room, actors, items, contents } = game.scene;
    const exits = (room?.exits ?? []).map((way) => {
      const arrow = h("span", { "aria-hidden": "true" }, WAYS[way].arrow);
      return button([arrow, ` ${WAYS[way].name}`], () => go(way), { class: "chip exit" });
    });
    fill(nearby, !isAsked() && [exits, [...actors, ...items, ...contents].map(chip)]);
    if (game.isPlayed) showUsual();
  });
  const element = h("div.offers", { inert: !game.isPlayed }, nearby, commands);
  return { element, pick, pickWord, go };
}

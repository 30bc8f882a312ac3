// What can be clicked in a game of words: answers, exits, things, and what to do with a thing.

import { button, fill, h } from "../../shell/dom.js";
import { nameOf } from "../panels.js";
import { coloured, sheet } from "../text.js";
import { WAYS } from "../ways.js";

/** @import { Figure, Prompt } from "../picture.js" */
/** @typedef {(action: string) => unknown} Act */

/** The actions that name the thing, and not another with a longer name. @param {import("../picture.js").Picture} picture @param {Figure} figure */
function actionsOn({ actions, scene }, figure) {
  const spaced = (/** @type {string} */ text) => ` ${text.toLowerCase()} `;
  const name = spaced(figure.name);
  const names = [...scene.actors, ...scene.items, ...scene.inventory].map((it) => spaced(it.name));
  const longer = names.filter((other) => other !== name && other.includes(name));
  return actions.filter((action) => {
    const operand = spaced(action.split(" ").slice(1).join(" "));
    const rest = longer.reduce((text, other) => text.replace(other, " "), operand);
    return rest.includes(name) || operand.includes(` #${figure.id} `);
  });
}

/** The open question, with a button for each answer. @param {Prompt} prompt @param {Act} act */
export function question(prompt, act) {
  const isTyped = prompt.entry === "number" || prompt.entry === "text";
  const buttons = prompt.choices.slice(isTyped ? 1 : 0).map((choice) => {
    const key = choice.answer === "continue" ? "Enter" : choice.key;
    const label = [key && h("kbd", {}, key), " ", coloured(choice.label, choice.colour)];
    return button(label, () => act(choice.action), { class: "choice" });
  });
  const isLong = prompt.choices.length > 3 || prompt.choices.some((it) => it.label.length > 30);
  return [
    h("p", {}, prompt.text),
    prompt.lines.length > 0 && sheet(prompt.lines),
    buttons.length > 0 && h("div", { class: isLong ? "choices" : "row" }, buttons),
  ];
}

/** @param {import("../table.js").Table} table @param {Act} act */
export function offers(table, act) {
  const deeds = h("div", { class: "row deeds", role: "group", "aria-label": "What to do with it" });
  const nearby = h("div", { class: "row", role: "group", "aria-label": "Exits and things" });
  /** @type {Figure | null} */
  let picked = null;

  /** Shows what can be done with a thing, or hides that again. @param {Figure} figure */
  const pick = (figure) => {
    picked = picked?.id === figure.id ? null : figure;
    const actions = picked ? actionsOn(table.picture, picked) : [];
    const buttons = actions.map((action) => button(action, () => act(action), { class: "choice" }));
    const none = h("span", { class: "faint" }, `Type what to do with ${figure.name}.`);
    fill(deeds, picked && (buttons.length > 0 ? buttons : none));
    buttons[0]?.focus();
  };
  /** @param {import("../picture.js").Way} way */
  const go = (way) => act(WAYS[way].name);

  table.draws(() => {
    const { room, actors, items } = table.scene;
    const exits = (room?.exits ?? []).map((way) => {
      const arrow = h("span", { "aria-hidden": "true" }, WAYS[way].arrow);
      return button([arrow, ` ${WAYS[way].name}`], () => go(way), { class: "chip exit" });
    });
    const things = [...actors, ...items].map((figure) => {
      const more = { class: `chip ${figure.attitude ?? ""}`, title: figure.attitude };
      return button(nameOf(figure), () => pick(figure), more);
    });
    picked = null;
    fill(deeds);
    fill(nearby, !table.picture.prompt && !table.picture.over && [exits, things]);
  });
  return {
    element: h("div", { class: "offers", inert: !table.isPlayed }, deeds, nearby),
    pick,
    go,
  };
}

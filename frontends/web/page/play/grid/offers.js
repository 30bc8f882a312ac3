// The buttons that a game on a grid recommends: what matters now, and what an item is good for.

import { openDialog } from "../../shell/dialog.js";
import { button, capitalised, h } from "../../shell/dom.js";
import { nameOf } from "../panels.js";

/** @import { Controls } from "./controls.js" */

/** The commands that matter now, if there are any. @param {Controls} controls */
export function relevantActions(controls) {
  const { game } = controls;
  const buttons = (game.state.controls?.relevant ?? []).map(([keys, text]) =>
    button([keys && h("kbd", keys), ` ${text}`], () => controls.run({ kind: "act", text }), {
      class: "choice",
    }),
  );
  const attributes = { role: "group", "aria-label": "Now" };
  return game.isPlayed && buttons.length > 0 && h("div.row.now", attributes, buttons);
}

/** Tells of an item in the pack, and offers its uses. @param {Controls} controls @param {import("../../server.js").Figure} item */
export async function showItem(controls, item) {
  const { game } = controls;
  const { actions } = await game.send({ item: item.id });
  if (!actions) return;
  const { revision } = game.state;
  const buttons = actions.map(([label, text]) => {
    const run = () => {
      dialog.close();
      if (game.state.revision === revision) controls.run({ kind: "act", text });
    };
    return button(label, run, { class: "choice" });
  });
  const uses = buttons.length > 0 ? buttons : h("p.faint", "You can do nothing with it now.");
  const body = h("div.stack", item.note !== "" && h("p", item.note), h("div.row", uses));
  const dialog = openDialog(capitalised(nameOf(item)), body);
}

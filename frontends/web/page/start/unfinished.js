// The games that are open, and the player's saves.

import { request } from "../shell/api.js";
import { confirmed } from "../shell/dialog.js";
import { button, capitalised, h } from "../shell/dom.js";
import { openGame } from "../shell/games.js";
import { ago } from "../shell/time.js";
import { link } from "../shell/view.js";
import { listRow, listSection } from "./rows.js";

/** @import { Label } from "../server.js" */

const TAGS = { play: "open", trial: "trial", bot: "bot", replay: "replay" };

/** @param {Label} label */
const whose = (label) => capitalised(label.name) || label.title;

/** @param {Label} label */
const details = (label) => [label.name && label.title, label.progress, ...label.status.slice(0, 3)];

/** @param {import("../server.js").Menu} menu @param {() => Promise<void>} refresh */
export function unfinishedSection({ open, saves }, refresh) {
  /** @param {string} path */
  const remove = (path) => request("DELETE", path).finally(refresh);
  /** @param {import("../server.js").OpenGame} game */
  const openRow = ({ id, kind, label, seed, used }) => {
    const close = async () => {
      const words = "A trial does not save itself, so this one will be gone for good.";
      if (kind === "trial" && !(await confirmed("Close this trial?", words, "Close"))) return;
      await remove(`games/${id}`);
    };
    const buttons = [
      h("a.button", { href: link("play", id) }, "Go on"),
      button("Close", close, { class: "quiet" }),
    ];
    const facts = [...details(label), `seed ${seed}`, ago(used)];
    return listRow(TAGS[kind], whose(label), facts, buttons);
  };
  /** @param {import("../server.js").Save} save */
  const saveRow = ({ name, label, slot, damage, written }) => {
    const title = label ? whose(label) : name;
    const erase = async () => {
      const words = `The save of ${title} will be gone for good.`;
      if (await confirmed("Delete this save?", words, "Delete")) {
        await remove(`saves/${encodeURIComponent(name)}?written=${written}`);
      }
    };
    const goOn = () =>
      openGame({ save: name, written }).catch(async (error) => {
        await refresh();
        throw error;
      });
    const buttons = [
      label && button(damage ? "Go back" : "Go on", goOn),
      button("Delete", erase, { class: "quiet" }),
    ];
    const facts = [...(label ? details(label) : []), ago(written)];
    return listRow(slot ? `slot ${slot}` : "saved", title, facts, buttons, damage);
  };
  return listSection("Unfinished", [...open.map(openRow), ...saves.map(saveRow)]);
}

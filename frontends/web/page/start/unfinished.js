// The games that are open, and the player's saves.

import { get, request } from "../shell/api.js";
import { confirmed } from "../shell/dialog.js";
import { button, capitalised, h } from "../shell/dom.js";
import { openGame } from "../shell/games.js";
import { link } from "../shell/view.js";
import { ago, listRow } from "./rows.js";

const TAGS = { play: "open", trial: "trial", bot: "bot", replay: "replay" };

/** @param {import("./menu.js").Menu} menu @returns {HTMLElement} */
export function unfinishedSection({ open, saves }) {
  /** @param {string} path */
  const remove = async (path) => {
    await request("DELETE", path);
    section.replaceWith(unfinishedSection(await get("menu")));
  };
  /** @param {import("./menu.js").OpenGame} game */
  const openRow = ({ id, kind, title, name, turn, over }) =>
    listRow(
      TAGS[kind],
      capitalised(name) || title,
      [name && title, `turn ${turn}`, over && "over"],
      [
        h("a", { class: "button", href: link("play", id) }, "Go on"),
        button("Close", () => remove(`games/${id}`), { class: "quiet" }),
      ],
    );
  /** @param {import("./menu.js").Save} save */
  const saveRow = ({ name, label, slot, damage, written }) => {
    const title = label ? capitalised(label.name) || label.title : name;
    const erase = async () => {
      const words = `The save of ${title} will be gone for good.`;
      if (await confirmed("Delete this save?", words, "Delete")) {
        await remove(`saves/${encodeURIComponent(name)}`);
      }
    };
    const details = label ? [label.title, `turn ${label.turn}`, ...label.status.slice(0, 3)] : [];
    const buttons = [
      label && button(damage ? "Go back" : "Go on", () => openGame({ save: name })),
      button("Delete", erase, { class: "quiet" }),
    ];
    return listRow(
      slot ? `slot ${slot}` : "saved",
      title,
      [...details, ago(written)],
      buttons,
      damage,
    );
  };
  const rows = [...open.map(openRow), ...saves.map(saveRow)];
  const section = h(
    "section",
    { hidden: rows.length === 0, "aria-label": "Unfinished" },
    h("header", {}, h("h1", {}, "Unfinished")),
    h("ul", { class: "card list" }, rows),
  );
  return section;
}

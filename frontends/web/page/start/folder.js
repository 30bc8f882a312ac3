// The served folder's adventures, saves and replays, and files from elsewhere.

import { editable, editButton, libraryRows, newButtons } from "../editor/entrances.js";
import { get } from "../shell/api.js";
import { button, fill, h } from "../shell/dom.js";
import { openBy, openGame } from "../shell/games.js";
import { ago } from "../shell/time.js";
import { explain } from "../shell/toast.js";
import { listRow } from "./rows.js";
import { searchField } from "./search.js";
import { setUp } from "./setup.js";

/** @import { Editable } from "../editor/server.js" */
/** @import { Found, Game } from "../server.js" */

const KINDS = ["adventure", "save", "replay"];

/** @param {Found} file @param {Game | undefined} game @param {Editable[]} editables */
function adventureRow(file, game, editables) {
  const title = file.title ?? file.name;
  const opening = { file: file.name, part: file.part };
  const buttons = [
    game && button("Play", () => openGame(opening)),
    game && button("Set up…", () => setUp(game, opening, title), { class: "quiet" }),
    editButton(editables, file.name, file.part),
  ];
  const details = [game?.title, file.title && file.name, ago(file.written)];
  return listRow(file.kind, title, details, buttons, file.problem ?? file.warning);
}

/** @param {Found} file @param {Game | undefined} game */
function keptRow({ name, kind, label, steps, written, problem }, game) {
  const extent = label ? `${label.name}, ${label.progress}` : !problem && `${steps} steps`;
  const open = game && button(kind === "save" ? "Load" : "Watch", () => openGame({ file: name }));
  return listRow(kind, name, [game?.title, extent, ago(written)], open, problem);
}

/** The buttons in the section's heading. */
function tools() {
  const onchange = async () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) await openBy("upload", file);
  };
  const picker = h("input", { type: "file", hidden: true, onchange });
  return [button("Upload a save or a replay…", () => picker.click()), picker];
}

/** It is filled later, since a large folder takes a while to read. @param {import("../server.js").Menu} menu */
export function folderSection({ games, hasEditor }) {
  const place = h("code.faint");
  const list = h("ul.card.list", h("li.empty", "Reading the folder…"));
  /** @param {[import("../server.js").FolderListing, Editable[]]} found */
  const show = ([{ path, files }, editables]) => {
    const sorted = files.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
    const rows = sorted.map((file) => {
      const game = games.find(({ name }) => name === file.game);
      return file.kind === "adventure" ? adventureRow(file, game, editables) : keptRow(file, game);
    });
    rows.push(...libraryRows(editables, files));
    const kinds = games.some((game) => game.typed)
      ? "adventures, saves or replays"
      : "saves or replays";
    const none = h("li.empty", `There are no ${kinds} here yet.`);
    place.textContent = path;
    fill(list, rows.length > 0 ? rows : none);
    buttons.prepend(searchField("Search: Folder", list) ?? "");
  };
  Promise.all([get("folder"), hasEditor ? editable() : []]).then(show, (error) =>
    fill(list, h("li.trouble", explain(error))),
  );
  const buttons = h("div.row", hasEditor && newButtons(), tools());
  const heading = h("header", h("h1", "Folder"), place, buttons);
  return h("section", { "aria-label": "Folder" }, heading, list);
}

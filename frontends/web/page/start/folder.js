// The served folder's adventures, saves and replays, and files from elsewhere.

import { bring, CHANGED, removeFile } from "../exported/bringing.js";
import { get, isExported } from "../shell/api.js";
import { confirmed } from "../shell/dialog.js";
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

/** Only an exported site has one, since its folder can be reached in no other way. @param {Found} file */
function removeButton({ name }) {
  const remove = async () => {
    const words = `This browser's copy of ${name} will be deleted.`;
    if (await confirmed("Remove this file?", words, "Remove")) await removeFile(name);
  };
  return isExported && button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` });
}

/** @param {Found} file @param {Game | undefined} game @param {import("../shell/dom.js").Child} edit */
function adventureRow(file, game, edit) {
  const title = file.title ?? file.name;
  const opening = { file: file.name, part: file.part };
  const buttons = [
    game && button("Play", () => openGame(opening)),
    game && button("Set up…", () => setUp(game, opening, title), { class: "quiet" }),
    ...[edit].flat(2),
    removeButton(file),
  ];
  const details = [game?.title, file.title && file.name, ago(file.written)];
  return listRow(file.kind, title, details, buttons, file.problem ?? file.warning);
}

/** @param {Found} file @param {Game | undefined} game */
function keptRow(file, game) {
  const { name, kind, label, steps, written, problem } = file;
  const extent = label ? `${label.name}, ${label.progress}` : !problem && `${steps} steps`;
  const open = game && button(kind === "save" ? "Load" : "Watch", () => openGame({ file: name }));
  return listRow(
    kind,
    name,
    [game?.title, extent, ago(written)],
    [open, removeButton(file)],
    problem,
  );
}

/** The buttons in the section's heading. @param {boolean} takesAdventures */
function tools(takesAdventures) {
  const onchange = async () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    if (files[0]) await (isExported ? bring(files) : openBy("upload", files[0]));
  };
  const picker = h("input", { type: "file", hidden: true, multiple: takesAdventures, onchange });
  const label = `Upload ${takesAdventures ? "an adventure, " : ""}a save or a replay…`;
  return [button(label, () => picker.click()), picker];
}

/** It is filled later, since a large folder takes a while to read. @param {import("../server.js").Menu} menu @param {AbortSignal} signal */
export function folderSection({ games, hasEditor }, signal) {
  const isTyped = games.some((game) => game.typed);
  const place = h("code.faint");
  const list = h("ul.card.list", h("li.empty", "Reading the folder…"));
  const buttons = h("div.row", tools(isExported && isTyped));
  /** @type {Element | null | undefined} */
  let search;
  const show = async () => {
    const editor = hasEditor ? await import("../editor/entrances.js") : null;
    if (editor) buttons.prepend(editor.newButtons());
    /** @type {[import("../server.js").FolderListing, Editable[]]} */
    const [{ path, files }, editables] = await Promise.all([
      get("folder"),
      editor?.editable() ?? [],
    ]);
    const sorted = files.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
    const rows = sorted.map((file) => {
      const game = games.find(({ name }) => name === file.game);
      if (file.kind !== "adventure") return keptRow(file, game);
      return adventureRow(file, game, editor?.editButton(editables, file.name, file.part));
    });
    rows.push(...(editor?.libraryRows(editables, files) ?? []));
    const kinds = isTyped ? "adventures, saves or replays" : "saves or replays";
    const advice = isExported ? " You can drop one on this page." : "";
    const none = h("li.empty", `There are no ${kinds} here yet.${advice}`);
    place.textContent = isExported ? "in this browser" : path;
    fill(list, rows.length > 0 ? rows : none);
    search?.remove();
    search = searchField("Search: Folder", list);
    buttons.prepend(search ?? "");
  };
  const refresh = () => show().catch((error) => fill(list, h("li.trouble", explain(error))));
  refresh();
  addEventListener(CHANGED, refresh, { signal });
  const heading = h("header", h("h1", "Folder"), place, buttons);
  return h("section", { "aria-label": "Folder" }, heading, list);
}

// The start page's ways into the editor. A server with no editor offers none.

import { get } from "../shell/api.js";
import { button, fill, h } from "../shell/dom.js";
import { link } from "../shell/view.js";
import { listRow } from "../start/rows.js";
import { askImport, askNew, editScript, games } from "./creating.js";
import { keptIn } from "./storage.js";

/** @import { Editable, FolderStamp } from "./server.js" */

/** The folder's files, and those that are gone but have unsaved work in this browser.
 * @returns {Promise<Editable[]>} */
export async function editable() {
  /** @type {[Editable[], FolderStamp]} */
  const [files, { folder }] = await Promise.all([get("editor/files"), get("editor/folder")]);
  const kept = new Set(keptIn(folder).map((it) => it.file));
  const gone = [...kept].filter((file) => !files.some((it) => it.file === file));
  return [...files, ...gone.map((file) => ({ file, game: "", purpose: "unsaved work" }))];
}

/** @param {Editable[]} editables @param {string} file @param {number} part Which of its adventures. */
export function editButton(editables, file, part = 0) {
  const purpose = editables.find((it) => it.file === file)?.purpose;
  if (purpose === "import")
    return [
      button("Edit a copy…", () => askImport(file), { class: "quiet" }),
      button("Edit its script", () => editScript(file, part), { class: "quiet" }),
    ];
  return purpose && h("a.button.quiet", { href: link("edit", file) }, "Edit");
}

/** The files that can be edited but not played, such as libraries.
 * @param {Editable[]} editables @param {{ name: string }[]} listed Those that have a row already. */
export function libraryRows(editables, listed) {
  return editables
    .filter(({ file, purpose }) => purpose !== "import" && !listed.some((it) => it.name === file))
    .map(({ file, purpose }) => {
      // An empty script has nothing in it to be told by.
      const kind = /\.script\.toml$/i.test(file) ? "script" : purpose;
      return listRow(kind, file, [], editButton(editables, file));
    });
}

export function newButtons() {
  const row = h("span.row");
  games().then((all) => {
    const purposes = new Set(all.flatMap((game) => game.templates.map((it) => it.purpose)));
    const buttons = [...purposes].map((purpose) =>
      button(`New ${purpose}…`, () => askNew(purpose)),
    );
    fill(row, buttons);
  });
  return row;
}

// New files: from a template, from another format, or as a copy of a draft.

import { get, post } from "../shell/api.js";
import { askForm } from "../shell/dialog.js";
import { field, fill, h, plainInput, select } from "../shell/dom.js";
import { link } from "../shell/view.js";
import { slug } from "./making.js";

/** @import { Game, Manuscript, ScriptFile } from "./types.js" */

/** @type {Promise<Game[]> | undefined} */
let known;

/** The games that have an editor. @returns {Promise<Game[]>} */
export function games() {
  known ??= get("editor/games").catch((error) => {
    known = undefined;
    throw error;
  });
  return known;
}

/** @param {string} value */
const fileBox = (value) => plainInput({ value, required: true });

/** Saves a text as a file that is not there yet, and gives its name. @param {string} name @param {string} text */
async function create(name, text) {
  const file = /\.toml$/i.test(name.trim()) ? name.trim() : `${name.trim()}.toml`;
  await post("editor/save", { file, text });
  return file;
}

/** @param {string} name @param {string} text */
async function createAndOpen(name, text) {
  location.hash = link("edit", await create(name, text));
}

/** @param {string} purpose */
export async function askNew(purpose) {
  const offers = (/** @type {Game} */ game) =>
    game.templates.filter((it) => it.purpose === purpose);
  const able = (await games()).filter((game) => offers(game).length > 0);
  const [file, template] = [fileBox(""), h("select")];
  const titles = able.map((it) => it.title);
  const offer = () => {
    const options = offers(able[gameBox.selectedIndex]).map((it) => h("option", it.name));
    fill(template, options);
  };
  const gameBox = select(titles, { onchange: offer });
  offer();
  let suggested = "";
  const oninput = () => {
    const name = `${slug(title.value) || purpose}.toml`;
    if (file.value === suggested) file.value = name;
    suggested = name;
  };
  const title = h("input", { required: true, oninput });
  const fields = [
    field(purpose === "library" ? "Name" : "Title", title),
    field("Game", gameBox),
    field("Start from", template),
    field("File", file),
  ];
  await askForm(`New ${purpose}`, fields, "Create", async () => {
    const game = able[gameBox.selectedIndex];
    const { text } = offers(game)[template.selectedIndex];
    const edits = purpose === "library" ? [] : [{ set: { path: ["title"], value: title.value } }];
    const request = { game: game.game, purpose, file: file.value, text, edits };
    await createAndOpen(file.value, (await post("editor/revise", request)).text);
  });
}

/** A file of another format is edited as a new TOML file. @param {string} original */
export async function askImport(original) {
  /** @type {Manuscript[]} */
  const drafts = await post("editor/import", { file: original });
  const [file, notes] = [fileBox(""), h("ul.import-notes.faint")];
  const names = drafts.map((it) => it.name);
  const which = select(names, { onchange: () => describe() });
  const describe = () => {
    const { name, notes: all } = drafts[which.selectedIndex];
    file.value = `${slug(name) || "imported"}.toml`;
    fill(notes, ...all.map((note) => h("li", note)));
  };
  describe();
  const about = `The editor works on a copy in Grond's own format. ${original} stays as it is.`;
  const choice = drafts.length > 1 && field("Adventure", which);
  const fields = [h("p", about), choice, field("New file", file), notes];
  await askForm("Edit a copy", fields, "Create", () =>
    createAndOpen(file.value, drafts[which.selectedIndex].text),
  );
}

/** Opens the script of an adventure in another format, which is made if there is none.
 * @param {string} original @param {number} part */
export async function editScript(original, part) {
  /** @type {ScriptFile[]} */
  const scripts = await post("editor/scripts", { file: original });
  if (!scripts[part]) throw new Error("Its script would lie outside the served folder.");
  const { file, fresh } = scripts[part];
  if (fresh !== null) await create(file, fresh);
  location.hash = link("edit", file);
}

/** Gives the new file's name, if one was made. @param {import("./draft.js").Draft} draft */
export async function askCopy(draft) {
  await draft.settled();
  const file = fileBox(draft.file.replace(/\.toml$/i, "-mine.toml"));
  let made = "";
  await askForm("Save as a new file", field("File", file), "Save", async () => {
    made = await create(file.value, draft.text);
  });
  return made;
}

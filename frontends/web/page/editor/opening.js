// Finds the draft of a file: the one that this tab has, work that was left unsaved, or a new one.

import { get, post } from "../shell/api.js";
import { toast } from "../shell/toast.js";
import { games } from "./creating.js";
import { Draft, isAbsence } from "./draft.js";
import { Keeper, keptIn } from "./storage.js";

/** @import { Kept } from "./storage.js" */
/** @import { Opened } from "./types.js" */

/** The last draft, so that its history outlasts a trial, and any that the storage has no room for.
 * @type {Map<string, Draft>} */
const drafts = new Map();

/** Work that the writer has asked to see, whatever kind of file is on disk. @type {Draft | undefined} */
let chosen;

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((it) => it.busy > 0 || !it.isKept)) event.preventDefault();
});

/** Whether a draft is for the kind of file that is now on disk under its name. @param {Draft} draft */
const fits = ({ game, purpose, opened }) => game.game === opened.game && purpose === opened.purpose;

/** Shows the address afresh. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {string} file */
export async function draftOf(file) {
  for (const [name, draft] of drafts) {
    draft.onchange = () => {};
    if (name !== file && draft.busy === 0 && draft.isKept) drafts.delete(name);
  }
  const known = drafts.get(file);
  if (known) {
    await known.refresh(false);
    const isWanted = known.hasWork && (known.isGone || known === chosen || !known.isKept);
    if (isWanted || (!known.isGone && fits(known))) return known;
    drafts.delete(file);
  }
  /** @type {Opened} */
  let opened;
  try {
    opened = await post("editor/open", { file });
  } catch (error) {
    if (!isAbsence(error)) throw error;
    const { folder } = await get("editor/folder");
    const [kept] = new Keeper(folder, file).all();
    if (!kept) throw error;
    const [{ game }] = await games();
    opened = { game, purpose: "adventure", text: "", stamp: "", folder, scripted: false };
    return begin(file, opened, kept);
  }
  const isAlike = (/** @type {Kept} */ { work }) =>
    (work.game ?? opened.game) === opened.game &&
    (work.purpose ?? opened.purpose) === opened.purpose;
  const kept = new Keeper(opened.folder, file).all().find(isAlike);
  return begin(file, opened, kept ?? (await keptUnderOldName(file, opened)));
}

/** Work that began from this very file, under a name that is no longer in the folder.
 * @param {string} file @param {Opened} opened */
async function keptUnderOldName(file, { folder, stamp }) {
  const all = keptIn(folder).filter((it) => it.file !== file && it.work.stamp === stamp);
  /** @type {{ file: string }[]} */
  const files = all.length > 0 ? await get("editor/files") : [];
  return all.find((kept) => !files.some((it) => it.file === kept.file));
}

/** @param {string} file @param {Opened} opened It has no stamp if the file is gone.
 * @param {Kept | undefined} kept */
async function begin(file, opened, kept) {
  const { game = opened.game, purpose = opened.purpose } = kept?.work ?? {};
  const [own] = (await games()).filter((it) => it.game === game);
  const draft = new Draft(file, own, { ...opened, purpose });
  [draft.opened, draft.isGone] = [opened, !opened.stamp];
  if (kept?.file === file) draft.keeper.adopt(kept);
  await draft.begin(kept?.work);
  if (kept && kept.file !== file && draft.isKept) localStorage.removeItem(kept.key);
  drafts.set(file, draft);
  return draft;
}

/** Shows other unsaved work on a draft's file. The draft's own stays in the storage.
 * @param {Draft} draft @param {Kept} kept */
export async function switchTo(draft, kept) {
  await draft.settled();
  if (!draft.isKept) throw new Error("The browser has no room to keep this work; save it first.");
  chosen = await begin(draft.file, draft.opened, kept);
  reopen();
}

/** Takes up what is on disk, with other forms if it is now another kind of file.
 * @param {Draft} draft @param {boolean} dropWork */
export async function reread(draft, dropWork) {
  const isTakenUp = await draft.refresh(dropWork);
  if (isTakenUp && !dropWork) toast("The file has changed on disk, and is shown as it is now.");
  if (!draft.isUnsaved && !fits(draft)) reopen();
}

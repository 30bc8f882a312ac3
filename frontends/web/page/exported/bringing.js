// The files that a player brings to an exported site, by picking them or dropping them on it.

import { Failure, get, request } from "../shell/api.js";
import { confirmed } from "../shell/dialog.js";
import { openBy, openGame } from "../shell/games.js";

/** @import { FolderListing, Menu } from "../server.js" */

/** Tells the start page to list the folder again. */
export const CHANGED = "folderchange";

/** @param {string} name */
const pathOf = (name) => `folder/${encodeURIComponent(name)}`;

/** @param {string} name */
export async function removeFile(name) {
  await request("DELETE", pathOf(name));
  dispatchEvent(new Event(CHANGED));
}

/**
 * Opens a save or a replay. Any other files are kept in the folder, where an adventure finds its
 * script, its libraries and the rest of its disks, and it is played if there is only one.
 * @param {File[]} files
 */
export async function bring(files) {
  /** @type {Menu} */
  const { games } = await get("menu");
  const isRecord =
    /\.(save?|replay)$/i.test(files[0].name) ||
    /^\s*(GRONDSAV|grond replay)/.test(await files[0].slice(0, 64).text());
  if (isRecord || !games.some((game) => game.typed)) return openBy("upload", files[0]);
  /** @type {FolderListing} */
  const before = await get("folder");
  const taken = files.filter((file) => before.files.some((row) => row.name === file.name));
  const words = `This browser's copy of ${taken.map((it) => it.name).join(", ")} will be gone for good.`;
  if (taken.length > 0 && !(await confirmed("Replace that file?", words, "Replace"))) return;
  for (const file of files) await request("PUT", pathOf(file.name), file);
  /** @type {FolderListing} */
  const listing = await get("folder").catch(async (error) => {
    // A file that the reader panics at would break every listing.
    for (const file of files) await removeFile(file.name);
    throw error;
  });
  const found = listing.files.filter((row) => files.some((file) => file.name === row.name));
  dispatchEvent(new Event(CHANGED));
  const playable = found.filter((row) => !row.problem);
  if (playable.length === 1) return openGame({ file: playable[0].name, part: playable[0].part });
  if (playable.length > 1) return location.assign("#/");
  if (found[0]?.problem) throw new Failure(found[0].problem, 400);
  // A script or a library may come before its adventure.
  const isPart = (/** @type {File} */ file) => file.name.endsWith(".toml");
  for (const file of files) if (!isPart(file)) await removeFile(file.name);
  const kept = files.some(isPart) ? " It is kept, in case an adventure draws on it." : "";
  throw new Failure(
    `That is not an adventure for ${games[0].title}, a save or a replay.${kept}`,
    400,
  );
}

export function takeDrops() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    bring(files);
  });
}

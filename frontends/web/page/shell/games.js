// Opens games, from any view.

import { post } from "./api.js";
import { tabStorage } from "./tab.js";
import { link } from "./view.js";

/**
 * What to open: a game by its name, a file in the folder, or one of the player's saves.
 * @typedef {object} Opening
 * @property {string} [game]
 * @property {string} [adventure] The title of one of the game's own adventures.
 * @property {string} [file] An adventure, a save or a replay in the folder.
 * @property {number} [part] Which of the file's adventures, from 0.
 * @property {string} [text] What to play in place of the file's text. The file need not exist.
 * @property {string} [save]
 * @property {number | null} [written] When the save was written, as it was listed.
 * @property {string} [seed]
 * @property {Record<string, string | undefined>} [settings]
 * @property {boolean} [trial] It touches no roster and no scores, and never autosaves.
 * @property {string} [bot] The bot to watch.
 */

let isOpening = false;

/**
 * Has the server open a game, and shows it. It does nothing while another is being opened.
 * @param {string} path @param {unknown} body @param {string} [back] Where leaving the game leads.
 */
export async function openBy(path, body, back) {
  if (isOpening) return;
  isOpening = true;
  const { id } = await post(path, body).finally(() => {
    isOpening = false;
  });
  showGame(id, back);
}

/** Shows an open game. @param {string} id @param {string} [back] Where leaving it leads. */
export function showGame(id, back) {
  if (back) tabStorage.setItem(`back:${id}`, back);
  location.hash = link("play", id);
}

/** @param {Opening} opening @param {string} [back] Where leaving the game leads. */
export const openGame = (opening, back) => openBy("games", opening, back);

/** Where leaving a game leads. @param {string} id */
export function wayBack(id) {
  return tabStorage.getItem(`back:${id}`) ?? "#/";
}

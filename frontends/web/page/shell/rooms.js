// What the maps of rooms share.

import { capitalised } from "./dom.js";

const OPENING = /^(you are|you're) ((in|at|on) )?((the|an?) )?/i;
/** Some files leave “You are” for the game to add. */
const OPENING_CUT = /^(in|at|on) ((the|an?) )?/;
const EXITS = / ?\(([ns][ew]?|[ewud])([/,]([ns][ew]?|[ewud]))*\)\.?$/i;

/** Without the words that many begin with, and the list of exits: `You are in a cell. (N/W)` is
 * `Cell`. @param {string} name */
export function caption(name) {
  const opened = name.replace(OPENING, "").replace(OPENING_CUT, "");
  const short = opened.replace(EXITS, "").replace(/(?<!\.)\.$/, "");
  return short && short !== name ? capitalised(short) : name;
}

/** A name in at most `most` lines of `width` letters. A line that is cut ends in `…`.
 * @param {string} name @param {number} width @param {number} most */
export function wrapped(name, width, most) {
  const lines = name.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
  return lines.slice(0, most).map((line, at) => {
    const letters = [...line.trimEnd()];
    const isCut = letters.length > width || (at === most - 1 && lines.length > most);
    return isCut ? `${letters.slice(0, width - 1).join("")}…` : letters.join("");
  });
}

/** The floors that the rooms are on, in rising order. @param {{ floor: number }[]} rooms */
export const floorsOf = (rooms) => [...new Set(rooms.map((it) => it.floor))].sort((a, b) => a - b);

// What a room is called on a map or in a list.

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

// Generated from the server's types by `GROND_BLESS=1 cargo test -p grond-web --lib typescript`.

import type { Finding, Form, Plot, Table, Template } from "./types.js";

/**
 * A file that may name another's entries.
 */
export type Dependent = { file: string, purpose: string,
/**
 * None unless the file is TOML.
 */
tree: Table | null, };

/**
 * A file that can be opened or imported.
 */
export type Editable = { file: string, game: string, purpose: string, };

export type FolderStamp = { folder: string, };

/**
 * All that the page is told of a game. Hooks, facts and steps are patterns with their help.
 */
export type Game = { game: string, title: string, forms: Form[],
/**
 * A hook also says whether a trigger can run before it.
 */
hooks: Array<[string, string, boolean]>, facts: Array<[string, string]>, steps: Array<[string, string]>, templates: Template[], libraries: [string, Table][], };

export type Opened = { game: string, purpose: string, text: string, stamp: string, folder: string, scripted: boolean,
/**
 * Which encoding it was read as, if it is not Unicode.
 */
notice?: string | null, };

export type Review = { text: string,
/**
 * None unless the text is TOML.
 */
tree: Table | null, plan: Plot[],
/**
 * Whether the game can read it, whatever else is found.
 */
readable: boolean, findings: Finding[], };

export type Saved = { stamp: string, notice: string | null, };

// The editor's own types, beside those that it is sent. docs/editor.md describes the forms.

import type { Edit, Form, Plan } from "./server.js";

export type * from "./server.js";
export type { Placed as Finding } from "./server.js";

export type Plot = Plan[number];
export type Value = string | number | boolean | null | Value[] | Table;
export type Table = { [key: string]: Value };
export type Path = (string | number)[];

/** A state of the draft: a text, and edits that the server has yet to make in it. */
export interface Version {
  text: string;
  edits: Edit[];
  adventure: import("./adventure.js").Adventure;
  /** Whether the text was typed as such, so that `adventure` is that of an older one. */
  isUnread?: boolean;
}

/** A room, a thing or a trigger; or the top of the file. */
export interface Entry {
  form: Form;
  path: Path;
  /** It is empty unless the entry is written as `[KEY.ID]`. */
  id: string;
  number: number;
  value: Value;
}

/** A place in the file, whatever shorthand it is written in. */
export interface Slot {
  path: Path;
  /** The larger place that it always writes whole. Typing anywhere in that is one change. */
  whole?: Path;
  read(tree: Table): Value | undefined;
  /** With no value, what is there is removed. */
  write(tree: Table, value: Value | undefined): Edit[];
}

/** What every part of the editor can see and do. */
export interface Editor {
  draft: import("./draft.js").Draft;
  readonly adventure: import("./adventure.js").Adventure;
  /** What the form shows. A section with no entries has only its key here. */
  selected: Path;
  /** Shows the entry that a path leads into. `focus` moves on to the field that it names. */
  select(path: Path, focus?: boolean): void;
  /** Sets a value and redraws the form, and then puts the focus on the field at `focus`. */
  put(slot: Slot, value: Value | undefined, focus?: Path): Promise<void>;
}

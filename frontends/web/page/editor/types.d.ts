// The editor's own types, and the core's that it is sent. docs/editor.md describes the forms.

export type { Game, Opened, Review } from "./server.js";

export type Value = string | number | boolean | null | Value[] | Table;
export type Table = { [key: string]: Value };
export type Path = (string | number)[];

export type Edit =
  | { set: { path: Path; value: Value } }
  | { remove: { path: Path; or?: Value; bare?: string } }
  | { rename: { path: Path; to: string } }
  | { swap: { path: Path } };

export interface Making {
  form: string;
  name: string;
  values: Table;
  for_all: string;
}

export interface Field {
  key: string;
  label: string;
  kind: string;
  help: string;
  default: Value;
  usual: string;
  range: [number, number] | null;
  words: string[];
  choices: { word: string; help: string; gives: Table }[];
  to: Record<string, string[]>;
  form: string;
  only: Record<string, string[]>;
  makes: Making | null;
  many: boolean;
  required: boolean;
  rare: boolean;
  placing: boolean;
}

export interface Form {
  key: string;
  shape: "top" | "named" | "listed" | "part";
  noun: string;
  plural: string;
  help: string;
  sort: string;
  bare: string;
  shelved: boolean;
  fresh: Table;
  fields: Field[];
}

export interface Template {
  purpose: string;
  name: string;
  text: string;
  notes: string[];
}

export interface Way {
  direction: string;
  to: string;
  secret: boolean;
  door: boolean;
  implied_by: string | null;
}

export interface Plot {
  id: string;
  x: number;
  y: number;
  floor: number;
  exits: Way[];
}

export interface Finding {
  severity: string;
  message: string;
  subject?: { sort: string; number: number; id?: string | null } | null;
  line?: number | null;
  column?: number | null;
  path: string[];
  elsewhere: string | null;
}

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

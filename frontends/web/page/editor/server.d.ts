// Generated from the server's types by `GROND_BLESS=1 cargo test -p grond-web --lib typescript`.

import type { Table, Value } from "./types.js";

export type AddedWay = { direction: string, to: string, };

export type Choice = { word: string, help: string,
/**
 * The defaults that it gives other keys.
 */
gives: Table, };

/**
 * A file that may name another's entries.
 */
export type Dependent = { file: string, purpose: string,
/**
 * None unless the file is TOML.
 */
tree: Table | null, };

export type Edit = { "set": { path: Array<Step>, value: Value, } } | { "remove": { path: Array<Step>,
/**
 * A value that means the same as none. It is set instead if a comment would be lost.
 */
or?: Value,
/**
 * An inline table that is left with only this key is replaced by the key's value.
 */
bare?: string, } } | { "rename": { path: Array<Step>, to: string, } } | { "swap": { path: Array<Step>, } };

/**
 * A file that can be opened or imported.
 */
export type Editable = { file: string, game: string, purpose: string, };

export type Field = { key: string, label: string, kind: FieldKind, help: string, default: Value,
/**
 * The default in words, where it is no one value.
 */
usual: string, range: [number, number] | null,
/**
 * What may stand in place of a number or a reference.
 */
words: Array<string>, choices: Array<Choice>,
/**
 * The forms that a reference picks from, each with the types that will do, or none for any.
 */
to: { [key in string]: Array<string> },
/**
 * The form of a part; of a text, the form that it may be written as.
 */
form: string,
/**
 * The choices under which it applies, by their keys.
 */
only: { [key in string]: Array<string> }, makes: Making | null, many: boolean, required: boolean,
/**
 * Whether it is kept out of the way until it is asked for.
 */
rare: boolean,
/**
 * Whether it places a thing in an adventure, so that a library does not have it.
 */
placing: boolean,
/**
 * Whether the entry carries what this refers to.
 */
carried: boolean, };

export type FieldKind = "line" | "text" | "number" | "flag" | "choice" | "reference" | "part" | "exit" | "fields" | "labels" | "defaults" | "variables" | "when" | "condition" | "steps" | "libraries" | "summon" | "kept";

export type FolderStamp = { folder: string, };

export type Form = { key: string, shape: Shape, noun: string, plural: string, help: string,
/**
 * What findings and the slots of triggers call its entries.
 */
sort: string,
/**
 * The key that a value stands for if it is written in place of a table.
 */
bare: string,
/**
 * Whether a library has this section too.
 */
shelved: boolean,
/**
 * What a new entry holds.
 */
fresh: Table, fields: Array<Field>, };

/**
 * What a game's files may hold, as data for an editor. It serialises as a list of forms.
 *
 * `docs/editor.md` describes the TOML that it is written in.
 *
 * ```
 * use grond_adventure::workshop::Forms;
 * use grond_core::document::Source;
 *
 * let text = r#"
 *     [[form]]
 *     key = "room"
 *     fields = [{ key = "cold", label = "Cold", kind = "flag", default = false }]
 * "#;
 * let forms = Forms::read(&Source::new("forms.toml", text))?;
 * assert!(serde_json::to_string(&forms).unwrap().contains("north"));
 * # Ok::<(), grond_core::document::DocumentError>(())
 * ```
 */
export type Forms = Array<Form>;

/**
 * All that the page is told of a game. Hooks, facts and steps are patterns with their help.
 */
export type Game = { game: string, title: string, forms: Forms,
/**
 * A hook also says whether a trigger can run before it.
 */
hooks: Array<[string, string, boolean]>, facts: Array<[string, string]>, steps: Array<[string, string]>, templates: Array<Manuscript>, libraries: [string, Table][], };

/**
 * How to make a new thing for a reference to point to.
 */
export type Making = { form: string,
/**
 * `{name}` in it is the name of what refers to it.
 */
name: string, values: Table,
/**
 * The label of a button that makes one for every entry that has none.
 */
for_all: string, };

/**
 * The text of a file that has yet to be saved.
 */
export type Manuscript = {
/**
 * What the file is for.
 */
purpose: Purpose,
/**
 * What it is offered as.
 */
name: string,
/**
 * Its TOML.
 */
text: string,
/**
 * What its author should be told, such as what an import has repaired.
 */
notes: Array<string>, };

export type Opened = { game: string, purpose: Purpose, text: string, stamp: string, folder: string, scripted: boolean,
/**
 * Which encoding it was read as, if it is not Unicode.
 */
notice?: string | null, };

/**
 * A part of an adventure.
 */
export type Part = {
/**
 * What it is.
 */
sort: PartSort,
/**
 * The number that the adventure gives it. Triggers count from 1 as they are written, on
 * through the scripts.
 */
number: number,
/**
 * Its id, if the file gives it one. A trigger's is its `name`.
 */
id: string | null, };

/**
 * What a [`Part`] is.
 */
export type PartSort = "room" | "item" | "monster" | "effect" | "hint" | "trigger";

/**
 * A finding, and the way to what it is about, if that is in this file.
 */
export type Placed = { path: Array<string>,
/**
 * The script or the library that it is in instead.
 */
elsewhere: string | null,
/**
 * How bad it is.
 */
severity: Severity,
/**
 * A name for its kind that does not change, such as `unreachable-room`.
 */
code: string,
/**
 * What is wrong, and how to mend it.
 */
message: string,
/**
 * The part that it is about.
 */
subject: Part | null,
/**
 * The name of the file that `line` is in.
 */
file: string | null,
/**
 * Counted from 1.
 */
line: number | null,
/**
 * Counted in characters, from 1.
 */
column: number | null, };

/**
 * The rooms of a file, with their places on a map and their exits, written or implied.
 *
 * It serialises as a list of rooms. Each has `id`, `x`, `y`, `floor` and `exits`. An exit has
 * `direction`, `to` (an id, `"home"` or `"nowhere"`), `secret`, `door` and `implied_by`, which is
 * the direction of the exit at the other end, if only that one is written. A room's `added`
 * are the exits that triggers give it, each with `direction` and `to`.
 *
 * ```
 * use grond_adventure::workshop::Plan;
 * use grond_core::document::{Document, Source};
 *
 * let source = Source::new("cave.toml", "room.hall = { north = 'pit', up = 'slip' }\nroom.pit = {}");
 * let plan = serde_json::to_value(Plan::of(Document::parse(&source)?.root())).unwrap();
 * assert_eq!(plan[0]["exits"].as_array().unwrap().len(), 1);
 * assert_eq!(plan[1]["exits"][0]["implied_by"], "north");
 * # Ok::<(), grond_core::document::DocumentError>(())
 * ```
 */
export type Plan = Array<{ id: string, exits: Array<Way>, added: Array<AddedWay>,
/**
 * Its column, from 0 in the west.
 */
x: number,
/**
 * Its row, from 0 in the north.
 */
y: number,
/**
 * Its floor, from 0 at the top.
 */
floor: number, }>;

/**
 * What a file is for.
 */
export type Purpose = "adventure" | "library" | "script";

export type Review = { text: string,
/**
 * None unless the text is TOML.
 */
tree: Table | null,
/**
 * The adventure that a script is for.
 */
subject: Subject | null, plan: Plan,
/**
 * Whether the game can read it, whatever else is found.
 */
readable: boolean, findings: Array<Placed>, };

/**
 * The script of one of a file's adventures.
 */
export type ScriptFile = { title: string, file: string,
/**
 * What it should start as, unless it is there already.
 */
fresh: string | null, };

/**
 * How bad a [`Finding`] is. The worse sorts first.
 */
export type Severity = "error" | "warning";

export type Shape = "top" | "named" | "listed" | "part";

/**
 * A key, in any spelling, or a place in a list.
 */
export type Step = number | string;

export type Subject = { file: string, part: number, tree: Table, };

export type Way = { direction: string, to: string, secret: boolean, door: boolean, implied_by: string | null, };

// Generated from the server's types by `GROND_BLESS=1 cargo test -p grond-web --lib typescript`.

export type Way = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw" | "u" | "d";
export type Pos = { x: number, y: number };

/**
 * One move by the player: a verb, and the words that follow it.
 *
 * An action is its own text, with single spaces and no control characters, so the text always
 * parses back. Up to 24 bytes it lives on the stack. Whether it means anything is for a
 * [`Game`](crate::game::Game) to say.
 *
 * ```
 * use grond_core::prelude::*;
 *
 * let action: Action = "  zap   e ".parse()?;
 * assert_eq!(action, Action::toward("zap", Direction::East));
 * assert_eq!((action.verb(), action.operand()), ("zap", "e"));
 * # Ok::<(), Refusal>(())
 * ```
 */
export type Action = string;

export type AddedAdventure = { title: string, digest: string, };

/**
 * How an actor stands towards the player.
 */
export type Attitude = "hostile" | "neutral" | "friendly";

export type Binding = {
/**
 * One key's name, or two with a space between them.
 */
keys: string, command: Command,
/**
 * The action, the verb or the page's name. It may be empty.
 */
text: string,
/**
 * The direction in which it steps.
 */
way: Way | null, };

/**
 * The rooms that the player knows.
 */
export type Chart = { here: number, rooms: Array<ChartRoom>, };

export type ChartRoom = { name: string, x: number, y: number, floor: number,
/**
 * Each exit in sight, and the room that it is known to lead to.
 */
exits: [Way, number | null][], };

export type Choice = { key: string | null, label: string, note: string, action: string, answer: string, cancels: boolean, shortcut: boolean, colour: string, };

/**
 * What a key does.
 */
export type Command = { "kind": "act", "text": Action } | { "kind": "aim", "text": Action } | { "kind": "target", "text": Action } | { "kind": "page", "text": string } | { "kind": "help" } | { "kind": "history" } | { "kind": "redraw" } | { "kind": "look" } | { "kind": "type" } | { "kind": "clear_messages" } | { "kind": "quit" } | { "kind": "suspend" };

/**
 * Something that the player does.
 */
export type ControlInput = { "key": string } | { "click": Pos } | { "direction": Way } | { "command": Command } | { "text": string } | "continue";

export type Controls = {
/**
 * The page sends it back unread with its next input.
 */
progress: unknown,
/**
 * There is none while a command is awaited.
 */
mode: Mode | null,
/**
 * During a walk or a rest, the milliseconds before its next step.
 */
pause: number | null,
/**
 * The tiles that the cursor's target would reach.
 */
preview: Pos[], flight: [Pos, NonNullable<Figure["glyph"]>][][],
/**
 * How many milliseconds each picture of a flight is shown.
 */
beat: number,
/**
 * The commands that matter now, each after its keys.
 */
relevant: Array<[string | null, Action]>, };

/**
 * A kind of answer that is not picked from a menu.
 */
export type Entry = "number" | "text" | "direction" | "target";

/**
 * One of the player's numbers.
 */
export type Field = {
/**
 * Its name in JSON, in snake case.
 */
key: string,
/**
 * Its name for people.
 */
label: string,
/**
 * The number.
 */
value: number,
/**
 * For a pool, its maximum.
 */
max: number | null, };

export type Figure = { id: number, name: string, glyph: { symbol: string, colour: string, background?: string } | null, pos: Pos | null, attitude: Attitude | null, count: number, note: string,
/**
 * Such as `worn, lit`. It may be empty.
 */
marks: string, };

export type FileKind = "adventure" | "save" | "replay";

export type FolderListing = { path: string, files: Array<Found>, };

/**
 * A file in the folder, or one of its adventures. One that cannot be read has a `problem`.
 */
export type Found = { name: string, kind: FileKind, written: number | null, problem: string | null, warning: string | null, game: string | null, title: string | null,
/**
 * Which of the file's adventures it is, from 0.
 */
part: number, label: Label | null, steps: number | null, };

export type Game = { name: string, title: string, about: string | null, typed: boolean, settings: { [key in string]: Array<string> }, bots: Array<string>, adventures: Array<string>, added: Array<AddedAdventure>,
/**
 * The names of its characters on file who have died.
 */
dead: Array<string>,
/**
 * Its high scores, if it keeps any.
 */
scores: Array<string> | null, };

export type GameKind = "play" | "trial" | "bot" | "replay";

export type GameState = { kind: GameKind, step: number, turn: number, seed: string, outcome: Outcome | null, cause: string | null, over: boolean, prompt: Prompt | null, scene: Scene,
/**
 * The legal actions that are worth a button.
 */
actions: Array<Action>, chart: Chart | null, log: Array<Passage>,
/**
 * The batch of the passages that tell of the last thing done.
 */
batch: number,
/**
 * It changes whenever the game, or the question that it asks, does.
 */
revision: number,
/**
 * It changes whenever the guide does.
 */
edition: number,
/**
 * It is left out if the page has this edition.
 */
guide: Guide | null,
/**
 * A typed game has none.
 */
controls: Controls | null,
/**
 * Whether the game has a tileset. If it has a map too, there is a picture.
 */
tiles: boolean, picture: Picture | null, viewer: ReplayViewer | null, reply: Reply, };

export type Guide = { title: string, about: Array<string>, typed: boolean, verbs: Array<VerbHelp>, pages: Array<PageHelp>, keys: Array<Binding>, };

/**
 * A way to mark the player's tile.
 */
export type Highlight = "cursor" | "inverse" | "none";

export type Input = { "control": ControlInput } | { "act": string } | { "line": string } | { "page": string } | { "save": string } | { "replace": string } | { "restore": number } | "slots" | { "item": number } | { "seek": number };

/**
 * What a list shows of a saved or an open game.
 */
export type Label = { title: string, name: string, status: Array<string>, turn: number,
/**
 * The adventure, the place, the level and the turn, in words.
 */
progress: string, };

/**
 * Pieces of text, each with the name of its colour.
 */
export type Line = [text: string, colour: string][];

export type Menu = { games: Array<Game>, open: Array<OpenGame>, saves: Array<Save>, problems: Array<string>, hasEditor: boolean, };

/**
 * What the next key or click is for, when it is not a command.
 */
export type Mode = { kind: ModeKind,
/**
 * The question, or the name of the key that began a sequence.
 */
text: string,
/**
 * The answers that get a button.
 */
choices: Array<Choice>,
/**
 * The index of the choice that Enter picks.
 */
selected: number | null, cursor: Pos | null,
/**
 * What the cursor is on, or the answer that an empty field gives.
 */
note: string,
/**
 * Whether it covers the map.
 */
isSheet: boolean, canCancel: boolean, };

export type ModeKind = "menu" | "sequence" | "direction" | "cursor" | "text" | "number";

export type OpenGame = { id: string, kind: GameKind, label: Label, seed: string, used: number | null, };

/**
 * How a game ended.
 */
export type Outcome = "won" | "died" | "left";

export type Page = { title: string, lines: Array<Line>, };

/**
 * A page's entry in the help.
 */
export type PageHelp = {
/**
 * Its name.
 */
name: string,
/**
 * What it shows.
 */
help: string, };

/**
 * What only the page can do.
 */
export type PageRequest = "help" | "history" | "quit" | "ask_to_quit";

export type Passage = { number: number,
/**
 * Shared by all the passages that came of one thing that the player did.
 */
batch: number, colour: string, } & ({ "kind": "echo", "body": string } | { "kind": "story", "body": string } | { "kind": "again", "body": number } | { "kind": "remark", "body": string } | { "kind": "trouble", "body": string } | { "kind": "question", "body": Page } | { "kind": "page", "body": Page } | { "kind": "break" });

export type Picture = {
/**
 * A cell's side, in pixels.
 */
size: number,
/**
 * The cell for each tile, row after row.
 */
ground: Array<number | null>, pieces: { id: number, pos: Pos, sprite: { cell: number, tinted: boolean } | null, glyph: NonNullable<Figure["glyph"]>, remembered: boolean }[],
/**
 * The cells for projectiles, by their symbols.
 */
glyphs: { [key in string]: number }, motions: ({ kind: "move", id: number, from: Pos } | { kind: "blow", id: number, at: Pos } | { kind: "hurt", at: Pos })[], };

/**
 * Wishes for a frontend, which grants those that it can. They change no rule.
 */
export type Preferences = {
/**
 * Any key turns to the next page of messages.
 */
anyKeyForMore: boolean,
/**
 * The first key of a sequence is shown while the second is awaited.
 */
echoKeys: boolean,
/**
 * Menus are drawn without colours.
 */
plainMenus: boolean,
/**
 * Everything is drawn without colours.
 */
monochrome: boolean,
/**
 * How many lines of old messages to keep, if not the frontend's usual number.
 */
historyLines: number | null,
/**
 * Old messages are listed from the latest to the earliest.
 */
newestFirst: boolean,
/**
 * How the player's tile is marked.
 */
highlight: Highlight, };

export type Prompt = { text: string, lines: Array<Line>,
/**
 * A menu has none.
 */
entry: Entry | null, choices: Array<Choice>, };

/**
 * Where a watched game stands, and its last step.
 */
export type ReplayViewer = { position: number, length: number, complete: boolean, problem: string | null, action: Action | null, events: ({ kind: string } & Record<string, unknown>)[], names: Record<string, string>, hash: string, };

/**
 * What the page is to show or do besides drawing the game.
 */
export type Reply = { page?: Page | null, request?: PageRequest | null,
/**
 * The input was not applied, since the game has changed since the page was drawn.
 */
stale?: boolean,
/**
 * A few words that last until the next input.
 */
hint?: string | null,
/**
 * What came of saving or loading.
 */
said?: string | null, slots?: Array<Slot> | null,
/**
 * What can be done with an item, each action after its label.
 */
actions?: Array<[string, Action]> | null, };

export type Save = { name: string, label: Label | null, slot: number | null, damage: string | null, written: number | null, };

export type Scene = { player: Figure, status: Array<Field>, lines: Array<Line>, skills: Array<[string, number]>, alarm: boolean,
/**
 * The nearest come first, as they do among the items.
 */
actors: Array<Figure>, items: Array<Figure>,
/**
 * What is in the open containers at hand.
 */
contents: Array<Figure>, inventory: Array<Figure>, map: Tiles | null, room: { id: number, name: string, exits: Way[] } | null, epitaph: Array<Line>, preferences: Preferences, };

export type Slot = { slot: number, label: Label, written: number | null, };

/**
 * Each layer has an entry for each tile, row after row.
 */
export type Tiles = { width: number, height: number, symbols: string,
/**
 * Each pair of a colour and a background that is used.
 */
palette: [colour: string, background: string | null][],
/**
 * Places in the palette.
 */
colours: Array<number>,
/**
 * The ground's usual symbol, or a space if it is unknown.
 */
ground: string, sight: string, };

/**
 * A verb's entry in the help.
 */
export type VerbHelp = {
/**
 * Its name.
 */
verb: string,
/**
 * What follows it, such as `DIRECTION`. It may be empty.
 */
operand: string,
/**
 * What it does.
 */
help: string, };

// What the server sends of a game. `src/state` and `src/game` write it.

import type { Reply } from "./requests.js";

export type Way = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw" | "u" | "d";
export type Pos = { x: number; y: number };
/** Pieces of text, each with the name of its colour. */
export type Line = [text: string, colour: string][];
export type Page = { title: string; lines: Line[] };

export type Figure = {
  id: number;
  name: string;
  glyph: { symbol: string; colour: string } | null;
  pos: Pos | null;
  attitude: "hostile" | "neutral" | "friendly" | null;
  count: number;
  note: string;
  /** Such as `worn, lit`. It may be empty. */
  marks: string;
};

/** Each layer has a character for each tile, row after row. */
export type Tiles = {
  width: number;
  height: number;
  symbols: string;
  /** A hexadecimal digit, in the order of `COLOURS`. */
  colours: string;
  /** The ground's usual symbol, or a space if it is unknown. */
  ground: string;
  sight: string;
};

export type Scene = {
  player: Figure;
  status: { label: string; value: number; max: number | null }[];
  lines: Line[];
  skills: [string, number][];
  alarm: boolean;
  actors: Figure[];
  items: Figure[];
  /** What is in the open containers at hand. */
  contents: Figure[];
  fixtures: Figure[];
  remembered: Figure[];
  inventory: Figure[];
  map: Tiles | null;
  room: { id: number; name: string; exits: Way[] } | null;
  /** The game's names for the ground. A `colour` is a digit, as in the map's `colours`. */
  legend: { symbol: string; colour: string; name: string }[];
  epitaph: Line[];
  preferences: {
    monochrome: boolean;
    plainMenus: boolean;
    newestFirst: boolean;
    highlight: "cursor" | "inverse" | "none";
  };
};

export type Choice = {
  key: string | null;
  label: string;
  action: string;
  answer: string;
  cancels: boolean;
  shortcut: boolean;
  colour: string;
};

export type Prompt = {
  text: string;
  lines: Line[];
  entry: "menu" | "number" | "text" | "direction" | "target";
  choices: Choice[];
};

export type Binding = {
  /** One key's name, or two with a space between them. */
  keys: string;
  kind:
    | "act"
    | "aim"
    | "target"
    | "page"
    | "help"
    | "history"
    | "redraw"
    | "look"
    | "type"
    | "clear"
    | "quit";
  text: string;
  way: Way | null;
};

export type Guide = {
  title: string;
  about: string[];
  typed: boolean;
  confirmsLeaving: boolean;
  verbs: { verb: string; operand: string; help: string }[];
  pages: { name: string; help: string }[];
  keys: Binding[];
};

export type Passage = { number: number; batch: number } & (
  | { kind: "echo" | "story" | "remark" | "trouble"; body: string }
  | { kind: "question" | "page"; body: Page }
  | { kind: "break" }
);

export type ChartRoom = Pos & { name: string; floor: number; exits: [Way, number | null][] };
export type Chart = { here: number; rooms: ChartRoom[] };

export type ReplayViewer = {
  position: number;
  length: number;
  complete: boolean;
  problem: string | null;
  action: string | null;
  events: ({ kind: string } & Record<string, unknown>)[];
  names: Record<string, string>;
  hash: string;
};

export type GameState = {
  kind: "play" | "trial" | "bot" | "replay";
  step: number;
  turn: number;
  seed: string;
  outcome: "won" | "died" | "left" | null;
  cause: string | null;
  over: boolean;
  prompt: Prompt | null;
  scene: Scene;
  /** The legal actions that are worth a button. */
  actions: string[];
  chart: Chart | null;
  log: Passage[];
  /** That of the passages which tell of the last thing done. */
  batch: number;
  /** It grows whenever the game, or the question that it asks, changes. */
  revision: number;
  edition: number;
  guide?: Guide;
  viewer?: ReplayViewer;
  reply: Reply | null;
};

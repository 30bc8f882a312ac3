// What the server offers on the start page. `src/routes/menu.rs` and `files.rs` write it.

import type { Label } from "../play/requests.js";
import type { GameState } from "../play/state.js";

export type Game = {
  name: string;
  title: string;
  about: string | null;
  typed: boolean;
  settings: Record<string, string[]>;
  bots: string[];
  adventures: string[];
  added: { title: string; digest: string }[];
  /** The names of its characters on file who have died. */
  dead: string[];
};

export type OpenGame = {
  id: string;
  kind: GameState["kind"];
  label: Label;
  seed: string;
  used: number | null;
};

export type Save = {
  name: string;
  label: Label | null;
  slot: number | null;
  damage: string | null;
  written: number | null;
};

export type Menu = {
  games: Game[];
  open: OpenGame[];
  saves: Save[];
  problems: string[];
  hasEditor: boolean;
};

/** A file in the folder. One that cannot be read has only a `problem`. */
export type Found = {
  name: string;
  kind: "adventure" | "save" | "replay";
  written: number | null;
  problem?: string;
  warning?: string | null;
  game?: string;
  title?: string;
  part?: number;
  label?: Label;
  steps?: number;
};

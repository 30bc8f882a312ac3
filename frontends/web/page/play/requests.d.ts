// What the page asks of an open game, and what it gets besides the state. `src/game` reads it.

import type { Page } from "./state.js";

export type Label = {
  title: string;
  name: string;
  status: string[];
  turn: number;
  /** The adventure, the place, the level and the turn, in words. */
  progress: string;
};

export type Input =
  | { act: string }
  | { line: string }
  | { page: string }
  | { save: string }
  | { replace: string }
  | { restore: number }
  | { seek: number }
  | "slots";

/** What a input brings besides the game. */
export type Reply = {
  page?: Page | null;
  request?: "help" | "quit";
  /** The input was not granted, since the game has changed since the page was drawn. */
  stale?: boolean;
  said?: string | null;
  slots?: { slot: number; label: Label; written: number | null }[];
};

// What the page asks of an open game, and what it gets besides the picture. `src/table` reads it.

import type { Page } from "./picture.js";

export type Label = {
  title: string;
  name: string;
  status: string[];
  turn: number;
  /** The adventure, the place, the level and the turn, in words. */
  progress: string;
};

export type Wish =
  | { act: string }
  | { line: string }
  | { page: string }
  | { save: string }
  | { replace: string }
  | { restore: number }
  | { seek: number }
  | "slots";

/** What a wish brings besides the game. */
export type Aside = {
  page?: Page | null;
  request?: "help" | "quit";
  /** The wish was not granted, since the game has changed since the page was drawn. */
  stale?: boolean;
  said?: string | null;
  slots?: { slot: number; label: Label; written: number | null }[];
};

// What rooms are called on maps and in lists.

import assert from "node:assert/strict";
import { test } from "node:test";
import { caption } from "../page/shell/rooms.js";

test("a room's caption drops its opening words and its list of exits", () => {
  const shortened = {
    "You are in a west cell. (E)": "West cell",
    "YOU ARE AT THE GATE. (N/SW/D)": "GATE",
    "You're under a bridge.": "Under a bridge",
    "in the bazaar. (N/S/E/W)": "Bazaar",
  };
  assert.deepEqual(Object.keys(shortened).map(caption), Object.values(shortened));
  const kept = ["The Chapel", "On the Bridge", "Hall (west)", "Hall (new)", "Falling...", "(N)"];
  assert.deepEqual(kept.map(caption), kept);
});

// The view of an open game: on a grid or in words, played or watched.

import { fill, h } from "../shell/dom.js";
import { gridScreen } from "./grid/screen.js";
import { reelControls } from "./reel/controls.js";
import { eventsPanel } from "./reel/events.js";
import { showReelHelp } from "./reel/help.js";
import { storyScreen } from "./story/screen.js";
import { Table } from "./table.js";
import { tools } from "./tools.js";

const KINDS = { play: "", trial: "trial", bot: "a bot's game", replay: "replay" };

/** @param {import("../shell/view.js").View} view */
export async function show(view) {
  const table = await Table.join(view.argument);
  if (view.signal.aborted) return;
  const { buttons, ...errands } = tools(table, view.signal);
  const screen = (table.guide.typed ? storyScreen : gridScreen)(table, errands, view.signal);
  const side = h("aside", { class: "side" }, !table.isPlayed && eventsPanel(table), screen.side);
  view.root.classList.add("table", table.guide.typed ? "story" : "grid");
  view.root.classList.toggle("watched", !table.isPlayed);
  fill(view.root, screen.main, side, !table.isPlayed && reelControls(table, view.signal));
  view.setTools(buttons(table.isPlayed ? screen.help : () => showReelHelp(table)));
  table.draws(() => {
    const { kind, seed, step } = table.picture;
    const parts = [table.guide.title, KINDS[kind], `seed ${seed}`];
    view.setTitle(parts.filter(Boolean).join(" · "));
    view.root.dataset.step = String(step);
    view.root.classList.toggle("monochrome", table.scene.preferences.monochrome);
  });
  screen.start();
}

// The view of an open game: on a grid or in words, played or watched.

import { fill, h } from "../shell/dom.js";
import { gridScreen } from "./grid/screen.js";
import { OpenGame } from "./open-game.js";
import { replayControls } from "./replay/controls.js";
import { eventsPanel } from "./replay/events.js";
import { showReplayHelp } from "./replay/help.js";
import { storyScreen } from "./story/screen.js";
import { tools } from "./tools.js";

const KINDS = { play: "", trial: "trial", bot: "a bot's game", replay: "replay" };

/** @param {import("../shell/view.js").View} view */
export async function show(view) {
  const game = await OpenGame.join(view.argument);
  if (view.signal.aborted) return;
  const { buttons, ...navigation } = tools(game, view.signal);
  /** @type {ReturnType<typeof gridScreen | typeof storyScreen> & { toggleTiles?: () => unknown }} */
  const screen = (game.guide.typed ? storyScreen : gridScreen)(game, navigation, view.signal);
  const side = h("aside.side", !game.isPlayed && eventsPanel(game), screen.side);
  view.root.classList.add("game-view", game.guide.typed ? "story" : "grid");
  view.root.classList.toggle("watched", !game.isPlayed);
  fill(view.root, screen.main, side, !game.isPlayed && replayControls(game, view.signal));
  const help = game.isPlayed ? screen.help : () => showReplayHelp(game);
  view.setTools(buttons(help, screen.toggleTiles));
  game.onChange(() => {
    const { kind, seed, step } = game.state;
    const parts = [game.guide.title, KINDS[kind], `seed ${seed}`];
    view.setTitle(parts.filter(Boolean).join(" · "));
    view.root.dataset.step = String(step);
    view.root.classList.toggle("monochrome", game.scene.preferences.monochrome);
  });
  screen.start();
}

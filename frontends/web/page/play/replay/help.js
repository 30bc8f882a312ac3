// The help for a replay or a bot's game.

import { toast } from "../../shell/toast.js";
import { showHelp } from "../help.js";
import { plainText, showPage } from "../text.js";

/** @type {import("../help.js").Row[]} */
const WATCHING = [
  { keys: ["Space"], help: "Play or pause." },
  { keys: ["+", "-"], help: "Play faster or slower." },
  { keys: ["←", "→"], help: "Go one step back or forward." },
  { keys: ["PgUp", "PgDn"], help: "Go 25 steps back or forward." },
  { keys: ["Home", "End"], help: "Go to the first step or the last." },
  { usage: "drag the slider", help: "Go to any step." },
  { usage: "Play from here", help: "Start a game of your own from the step in view." },
];

/** @param {import("../open-game.js").OpenGame} game */
export function showReplayHelp(game) {
  /** @param {string} name */
  const open = async (name) => {
    const { page, hint } = await game.send({ page: name });
    if (page?.title) showPage(page);
    else toast(page ? plainText(page) : (hint ?? ""));
  };
  const pages = game.guide.pages.map(({ name, help }) => ({
    usage: name,
    help,
    run: () => open(name),
  }));
  showHelp(game, { Watching: WATCHING, Pages: pages });
}

// What the games keep on file: high scores, characters who have died, and adventures that were added.

import { get, post, request } from "../shell/api.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { button, h } from "../shell/dom.js";
import { openGame } from "../shell/games.js";
import { toast } from "../shell/toast.js";
import { listRow, listSection } from "./rows.js";

/** @import { Game } from "../server.js" */

/** The high scores. They are read anew, since a game in another tab may have ended. */
export async function showScores() {
  /** @type {import("../server.js").Menu} */
  const { games } = await get("menu");
  const sections = games.map(({ title, scores }) => {
    const lines = scores?.map((score) => h("div", score)) ?? [];
    const list =
      lines.length > 0 ? h("div.sheet.scores", lines) : h("p", "Nobody has a score yet.");
    return scores && h("section", h("h3", title), list);
  });
  openDialog("High scores", h("div.stack", sections), "wide");
}

/** @param {Game[]} games @param {() => Promise<void>} refresh */
export function deadSection(games, refresh) {
  /** @param {Game} game @param {string} name */
  const row = (game, name) => {
    const resurrect = async () => {
      toast((await post(`hosts/${game.name}/resurrect`, { name }).finally(refresh)).said);
    };
    const named = { "aria-label": `Resurrect ${name}` };
    return listRow("dead", name, [game.title], button("Resurrect", resurrect, named));
  };
  const rows = games.flatMap((game) => game.dead.map((name) => row(game, name)));
  return listSection("The dead", rows);
}

/** @param {Game[]} games @param {() => Promise<void>} refresh */
export function addedSection(games, refresh) {
  /** @param {Game} game @param {Game["added"][number]} added */
  const row = (game, { title, digest }) => {
    const remove = async () => {
      const words = `Grond's copy of ${title} will be deleted. Saves of it will still open.`;
      if (await confirmed("Remove this adventure?", words, "Remove")) {
        await request("DELETE", `hosts/${game.name}/adventures/${digest}`).finally(refresh);
      }
    };
    const buttons = [
      button("Play", () => openGame({ game: game.name, adventure: title })),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${title}` }),
    ];
    return listRow("added", title, [game.title], buttons);
  };
  const rows = games.flatMap((game) => game.added.map((added) => row(game, added)));
  return listSection("Added adventures", rows);
}

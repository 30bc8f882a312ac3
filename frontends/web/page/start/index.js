// The start page: the games, what is unfinished, and the served folder.

import { get, siteAdventure } from "../shell/api.js";
import { button, fill, h } from "../shell/dom.js";
import { openGame } from "../shell/games.js";
import { folderSection } from "./folder.js";
import { addedSection, deadSection, showScores } from "./kept.js";
import { setUp } from "./setup.js";
import { unfinishedSection } from "./unfinished.js";

/** @param {import("../server.js").Game} game @param {import("../exported/engine.js").Adventure} [adventure] The site's own. */
function gameCard(game, adventure) {
  const named = (/** @type {string} */ deed) => ({ "aria-label": `${deed}: ${game.title}` });
  const opening = adventure?.title ? { file: adventure.file } : { game: game.name };
  const title = adventure?.title ?? game.title;
  return h(
    "article.card.game",
    h("h3", game.typed ? "Text adventure" : "Roguelike"),
    h("h2", title),
    h("p.faint", { title: game.about }, game.about?.split(/(?<=\.) /)[0] ?? ""),
    h(
      "div.row",
      button("Play", () => openGame(opening), { class: "primary", ...named("Play") }),
      button("Set up…", () => setUp(game, opening, title), named("Set up")),
      button("Watch", () => openGame({ ...opening, bot: bestBot(game) }), named("Watch")),
    ),
  );
}

/** @param {import("../server.js").Game} game */
function bestBot({ bots }) {
  const own = bots.find((bot) => bot !== "random" && bot !== "explorer");
  return own ?? (bots.includes("explorer") ? "explorer" : "random");
}

/** @param {import("../shell/view.js").View} view */
export async function show(view) {
  /** @type {import("../server.js").Menu} */
  const menu = await get("menu");
  const adventure = await siteAdventure();
  const problems = [...menu.problems, adventure?.problem].map((it) => it && h("p.trouble", it));
  const games = h(
    "div.games",
    menu.games.map((game) => gameCard(game, adventure)),
  );
  const scored = menu.games.filter((game) => game.scores);
  const scores = scored.length > 0 && h("div.row", button("High scores", showScores));
  const heading = h("header", h("h1", "New game"), scores);
  const [first, folder] = [
    h("section", heading, games, problems),
    folderSection(menu, view.signal),
  ];
  /** Puts the lists between the two sections that stay. @param {import("../server.js").Menu} now */
  const showLists = (now) => {
    const hosted = [deadSection(now.games, refresh), addedSection(now.games, refresh)];
    while (first.nextSibling !== folder) first.nextSibling?.remove();
    first.after(unfinishedSection(now, refresh), ...hosted);
  };
  const refresh = async () => showLists(await get("menu"));
  fill(view.root, h("div.start", first, folder));
  showLists(menu);
  const catchUp = () => document.hidden || refresh().catch(() => {});
  document.addEventListener("visibilitychange", catchUp, { signal: view.signal });
}

// The form that starts a game with a seed and settings, for a person or a bot.

import { askForm } from "../shell/dialog.js";
import { capitalised, field, h, plainInput, select } from "../shell/dom.js";
import { openGame } from "../shell/games.js";

/** @type {Record<string, string>} */
const LABELS = {
  create: "Character",
  bench: "Ready-made",
  combat: "Combat of",
  magic: "Magic of",
  progression: "Progression of",
};
/** The order of the form. The game's own settings stand in the gap. */
const ORDER = ["create", "bench", "", "combat", "magic", "progression"];

/** @param {string} text `KEY=VALUE`s, with commas between them. */
function pairs(text) {
  const written = text.split(",").filter((pair) => pair.trim());
  return written.map((pair) => {
    const [key, ...value] = pair.split("=");
    if (value.length === 0) throw new Error(`Write “${key.trim()}” as KEY=VALUE, as in start=3.`);
    return [key.trim(), value.join("=").trim()];
  });
}

/** @param {import("../server.js").Game} game @param {import("../shell/games.js").Opening} opening @param {string} title */
export function setUp(game, opening, title) {
  const rank = (/** @type {string} */ key) => ORDER.indexOf(ORDER.includes(key) ? key : "");
  const keys = Object.keys(game.settings).sort((a, b) => rank(a) - rank(b));
  const setting = (/** @type {string} */ key) => {
    const label = LABELS[key] ?? capitalised(key.replaceAll("_", " "));
    return field(label, select([["", "as usual"], ...game.settings[key]], { name: `set ${key}` }));
  };
  const bots = game.bots.map((bot) => [`bot ${bot}`, `the ${bot} bot`]);
  const players = [["", "you"], ["trial", "you, as a trial"], ...bots];
  const hasChoice = !opening.file && game.adventures.length > 1;
  const basics = [
    field("Name", h("input", { name: "set name", maxlength: 40, autocomplete: "off" })),
    field("Seed", plainInput({ name: "seed", inputmode: "numeric", placeholder: "any" })),
    field("Player", select(players, { name: "player" })),
  ];
  const others = plainInput({ name: "others", placeholder: "KEY=VALUE, KEY=VALUE" });
  const hint = "A trial or a bot's game leaves the roster, the scores and the autosaves alone.";
  const fields = [
    h("div.fields", basics),
    hasChoice && field("Adventure", select(game.adventures, { name: "adventure" })),
    h("div.fields", keys.map(setting)),
    field("Other settings", others, hint),
  ];
  return askForm(title, fields, "Start", (data) => {
    const text = (/** @type {string} */ name) => String(data.get(name) ?? "").trim();
    const given = ["name", ...keys].map((key) => [key, text(`set ${key}`)]).filter(([, it]) => it);
    return openGame({
      ...opening,
      seed: text("seed") || undefined,
      adventure: text("adventure") || undefined,
      settings: Object.fromEntries([...given, ...pairs(text("others"))]),
      trial: text("player") === "trial",
      bot: text("player").split("bot ")[1],
    });
  });
}

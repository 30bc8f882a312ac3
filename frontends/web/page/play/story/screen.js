// The screen of a game of words: the transcript, the command line, the chart and the panels.

import { button, fill, h, onResize } from "../../shell/dom.js";
import { compose } from "../composer.js";
import { showHelp } from "../help.js";
import { isTouched } from "../keypad.js";
import { ending, figureList, numbers, panel, statusPanel, vitals } from "../panels.js";
import { logWriter } from "../text.js";
import { chartPanel } from "./chart.js";
import { commandLine, ownWords } from "./line.js";
import { offers, question } from "./offers.js";
import { clickedWord } from "./words.js";

/** @type {import("../help.js").Row[]} */
const KEYS = [
  { usage: "click a word", help: "Examine what the story mentions, or do something else with it." },
  { keys: ["Enter"], help: "On an empty line, repeat the last command." },
  { keys: ["Tab"], help: "Complete the command. Again: the next completion." },
  { keys: ["↑", "↓"], help: "Go through your earlier commands." },
  { keys: ["PgUp", "PgDn"], help: "Scroll the transcript." },
  { keys: ["/"], help: "In front of a word, keep a question from taking it as its answer." },
];

/**
 * Sets off a passage's first line where that is a room's name, with or without brackets.
 * @param {HTMLElement[]} passages @param {import("../../server.js").Chart | null} chart
 */
function markPlaces(passages, chart) {
  const names = new Set(chart?.rooms.map((room) => room.name));
  for (const passage of passages.filter((it) => it.matches(".is-story"))) {
    const [first, ...rest] = (passage.textContent ?? "").split("\n");
    const name = first.replace(/^\[(.*)\]$/, "$1");
    if (!names.has(name)) continue;
    fill(passage, h("span.place", name), ...rest.map((line) => `\n${line}`));
  }
}

/** @param {import("../open-game.js").OpenGame} game @param {import("../tools.js").Navigation} navigation @param {AbortSignal} signal */
export function storyScreen(game, navigation, signal) {
  const { guide, isPlayed } = game;
  /** @param {string} text */
  const enter = async (text) => {
    const { request } = await game.send({ line: text });
    if (request === "help") help();
    if (request === "quit") await navigation.leave();
  };
  const line = commandLine(game, enter, signal);
  const refocus = () => isTouched() || line.input.focus();
  const act = (/** @type {string} */ action) => game.act(action).then(refocus);
  const offered = offers(game, act, (noun) => compose(game, { act, showPage: enter }, noun));

  const help = () => {
    /** @param {string[]} command */
    const row = ([word, operand, help]) => {
      const run = () => {
        line.input.value = operand ? `${word} ` : word;
        line.input.focus();
      };
      return { usage: `${word} ${operand}`, help, run };
    };
    showHelp(game, {
      Commands: guide.verbs.map(({ verb, operand, help }) => row([verb, operand, help])),
      Pages: guide.pages.map(({ name, help }) => row([name, "", help])),
      "Other commands": ownWords(game).map(row),
      Keys: KEYS,
    });
  };

  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const word = isPlayed && getSelection()?.isCollapsed && clickedWord(event);
    if (!word) return;
    if (game.state.prompt?.entry === "text") line.input.value = word;
    else offered.pickWord(word);
  };
  const passages = h("div", { role: "log", "aria-label": "Transcript", onclick });
  const asked = h("div.asked", { "aria-live": "polite", inert: !isPlayed });
  const transcript = h("div.transcript", h("div", passages, asked));
  /** @type {() => unknown} */
  const turnOver = () => main.parentElement?.classList.toggle("turned");
  const place = h("h2");
  const heading = h("header", place, button("Map", turnOver, { class: "turn" }));
  const desk = h("div.desk", offered.element, isPlayed && [line.form, line.keys]);
  const main = h("div.main", heading, vitals(game), transcript, desk);

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey) return;
    const pages = { PageUp: -0.8, PageDown: 0.8 }[event.key];
    if (pages) {
      transcript.scrollBy(0, pages * transcript.clientHeight);
      event.preventDefault();
    } else if (/^\S$/.test(event.key)) line.input.focus();
  };
  // What is new is read from its start, if it is too long to show whole.
  const scrollToNews = () => {
    const first = passages.querySelector(".fresh");
    const top = first instanceof HTMLElement ? first.offsetTop - 12 : transcript.scrollHeight;
    transcript.scrollTop = top;
  };
  const start = () => {
    const write = logWriter(passages, game, 600);
    game.onChange(() => {
      const { prompt, scene } = game.state;
      markPlaces(write(), game.state.chart);
      place.textContent = scene.room?.name ?? guide.title;
      fill(asked, prompt ? question(prompt, act) : ending(game, navigation));
      main.parentElement?.classList.remove("turned");
      scrollToNews();
    });
    onResize(transcript, scrollToNews, signal);
    if (!isPlayed) return;
    addEventListener("keydown", onKey, { signal });
    refocus();
  };

  /** @param {import("../../server.js").Figure} figure */
  const pick = (figure) => {
    main.parentElement?.classList.remove("turned");
    offered.pick(figure);
  };
  const side = [
    button("Back to the story", turnOver, { class: "turn" }),
    chartPanel(game, offered.go),
    statusPanel(game),
    panel(game, "Inventory", () => figureList(game.scene.inventory, isPlayed ? pick : undefined)),
    panel(game, "Skills", () => numbers(game.scene.skills)),
  ];
  return { main, side, start, help };
}

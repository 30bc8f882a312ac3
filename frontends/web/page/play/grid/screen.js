// The screen of a game on a grid: the map, what is asked, the messages and the panels.

import { button, fill, h } from "../../shell/dom.js";
import { compose } from "../composer.js";
import { isTouched } from "../keypad.js";
import { ending, figureList, numbers, panel, statusPanel, vitals } from "../panels.js";
import { logWriter, passageElement, sheet } from "../text.js";
import { isSame, WAYS } from "../ways.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { describe, nearestFirst } from "./cursor.js";
import { commandName, meaning, showCommands } from "./help.js";
import { keyName, spelled } from "./keys.js";

/** @import { Pos, Way } from "../../server.js" */

/** @type {(Way | null)[]} */
const PAD = ["nw", "n", "ne", "w", null, "e", "sw", "s", "se"];

const ADVICE = {
  played: "Move with the arrows, or click a tile.",
  watched: "Point at a tile to learn what is there.",
};

/** Direction keys for fingers. @param {Controls} controls */
function pad(controls) {
  /** The mode in which the last single click fell. @type {typeof controls.mode} */
  let clickedIn = null;
  /** @param {Way | null} way */
  const key = (way) => {
    const middle = () => (controls.mode ? "Enter" : ".");
    const step = () => way && (controls.keymap.step(way)?.keys ?? WAYS[way].key);
    /** Quick taps walk on, but do not answer a question and then act again. @param {MouseEvent} event */
    const press = ({ detail }) =>
      controls.input(() => {
        if (detail < 2) clickedIn = controls.mode;
        return clickedIn === controls.mode && controls.press(step() ?? middle());
      });
    return button(way ? WAYS[way].arrow : "·", press, {
      "aria-label": way ? WAYS[way].name : "stay",
    });
  };
  return h("div", { class: "pad", "data-repeats": true }, PAD.map(key));
}

/** The commands that would do something now, steps aside. @param {Controls} controls */
function commands(controls) {
  const { game } = controls;
  const { state } = game;
  if (state.prompt || state.over) return null;
  const offered = controls.keymap.bindings.filter(({ kind, text, way }) =>
    kind === "act"
      ? !way && state.actions.includes(text)
      : ["aim", "target", "look"].includes(kind),
  );
  const distinct = offered.filter(
    (it, at) => offered.findIndex((other) => commandName(other) === commandName(it)) === at,
  );
  const buttons = distinct.map((binding) => {
    const label = [h("kbd", {}, spelled(binding.keys)), ` ${commandName(binding)}`];
    const run = () => controls.input(() => controls.obey(binding));
    return button(label, run, { class: "choice", title: meaning(game, binding) });
  });
  /** @param {"act" | "page"} kind */
  const obeying = (kind) => (/** @type {string} */ text) =>
    controls.input(() => controls.obey({ kind, text }));
  const more = () => compose(game, { act: obeying("act"), showPage: obeying("page") });
  return h("div", { class: "row" }, button("More…", more, { class: "chip" }), buttons);
}

/** @param {Controls} controls @param {KeyboardEvent} event */
function onKey(controls, event) {
  const key = keyName(event);
  const { target } = event;
  // The key may be the one that has just closed a dialog.
  const isTaken = event.defaultPrevented || document.querySelector("dialog[open]");
  if (!key || !(target instanceof Element) || isTaken) return;
  // A field takes its own letters, unless earlier keys are still waiting.
  const isTheirs = target.matches("input")
    ? controls.pending === 0 && !["Enter", "Escape"].includes(key)
    : target.matches("button, a") && ["Enter", "Space"].includes(key);
  const isIdle =
    key === "Tab" ? !controls.mode?.cursor : key.startsWith("C-") && !controls.keymap.uses(key);
  if (isTheirs || isIdle) return;
  event.preventDefault();
  // A key that is held must not run on after it is let go.
  if (!event.repeat || controls.pending === 0) controls.input(() => controls.press(key));
}

/** @param {import("../open-game.js").OpenGame} game @param {import("../tools.js").Navigation} navigation @param {AbortSignal} signal */
export function gridScreen(game, navigation, signal) {
  const [controls, board] = [new Controls(game, navigation), new Board()];
  const overlay = h("div", { class: "overlay card", role: "group", "aria-label": "Question" });
  const lines = h("div", { class: "status-lines" });
  const dock = h("div", { class: "dock" });
  const messages = h("div", { class: "messages", role: "log", "aria-label": "Messages" });
  const mapArea = h("div", { class: "map-area", tabindex: -1 }, board.canvas);
  const foot = h("div", { class: "foot" }, messages, game.isPlayed && pad(controls));
  const main = h("div", { class: "main" }, mapArea, overlay, vitals(game), lines, dock, foot);
  /** @type {Pos | null} */
  let hover = null;

  const drawMap = () => board.draw(game.scene, controls.mode?.cursor?.pos ?? null, hover);
  const drawDock = () => {
    const { mode } = controls;
    const hint = controls.hint || (hover && !mode ? describe(game.scene, hover) : "");
    const asked = mode ? !mode.isSheet && mode.draw() : ending(game, navigation);
    const advice = game.isPlayed ? ADVICE.played : ADVICE.watched;
    const idle = !mode && !asked && game.scene.map && h("p", { class: "faint" }, advice);
    fill(dock, asked, hint ? h("p", { class: "hint", role: "status" }, hint) : idle);
  };
  controls.redraw = () => {
    const { mode } = controls;
    if (mode?.cursor) mode.cursor.onMove = controls.redraw;
    const scrolled = overlay.querySelector(".scroll")?.scrollTop ?? 0;
    overlay.hidden = !mode?.isSheet;
    // A sheet covers the messages, so it repeats the newest.
    const news = game.log.filter((it) => it.batch === game.state.batch && mode?.isSheet);
    const told = news.length > 0 && h("div", { class: "news" }, news.map(passageElement));
    fill(overlay, told, mode?.isSheet && mode.draw());
    drawDock();
    overlay.inert = dock.inert = !game.isPlayed && !!mode;
    const selected = overlay.querySelector("[aria-current]");
    if (selected?.previousSibling) {
      overlay.querySelector(".scroll")?.scrollTo(0, scrolled);
      selected.scrollIntoView({ block: "nearest" });
    }
    if (game.isPlayed && !document.querySelector("dialog[open]")) {
      ((!isTouched() && main.querySelector("input")) || mapArea).focus({ preventScroll: true });
      // On a phone the commands lie below the map, and what came of one would be out of sight.
      main.parentElement?.scrollTo(0, 0);
    }
    drawMap();
  };
  /** @param {Pos | null} pos */
  const point = (pos) => {
    if (isSame(pos, hover)) return;
    hover = pos;
    if (!controls.mode) drawDock();
    drawMap();
  };
  const tile = (/** @type {MouseEvent} */ event) =>
    game.scene.map && board.tileAt(event, game.scene.map);
  board.canvas.addEventListener(
    "pointermove",
    (it) => it.pointerType === "mouse" && point(tile(it)),
  );
  board.canvas.addEventListener("pointerleave", () => point(null));
  /** The mode in which the last single click fell. @type {typeof controls.mode} */
  let clickedIn = null;
  board.canvas.addEventListener("click", (event) => {
    const { mode, pending } = controls;
    // The second click of a double click may only pick the tile that the first put the cursor on.
    if (event.detail < 2) clickedIn = mode;
    else if (!mode?.cursor || mode !== clickedIn || pending > 0) return;
    const pos = tile(event);
    if (pos && game.isPlayed) controls.input(() => controls.click(pos));
    else point(pos);
  });

  const start = () => {
    const write = logWriter(messages, game, 200);
    game.onChange(() => {
      fill(lines, game.scene.lines.length > 0 && sheet(game.scene.lines));
      main.classList.toggle("mapless", !game.scene.map);
      controls.redraw();
      write();
      messages.scrollTop = messages.scrollHeight;
    });
    const sizes = new ResizeObserver(() => {
      drawMap();
      messages.scrollTop = messages.scrollHeight;
    });
    sizes.observe(mapArea);
    signal.addEventListener("abort", () => sizes.disconnect());
    if (game.isPlayed) addEventListener("keydown", (event) => onKey(controls, event), { signal });
  };
  const inSight = () => {
    const { scene } = game;
    const figures = [scene.actors, scene.items].flatMap((it) =>
      nearestFirst(scene, it).slice(0, 8),
    );
    return figureList(figures, (figure) => {
      point(figure.pos);
      main.parentElement?.scrollTo(0, 0);
    });
  };
  const side = [
    statusPanel(game),
    panel(game, "In sight", inSight),
    panel(game, "Inventory", () => figureList(game.scene.inventory)),
    game.isPlayed && panel(game, "Commands", () => commands(controls)),
    panel(game, "Skills", () => numbers(game.scene.skills)),
  ];
  return { main, side, start, help: () => showCommands(controls) };
}

// The screen of a game on a grid: the map, what is asked, the messages and the panels.

import { get } from "../../shell/api.js";
import { button, fill, h, onResize } from "../../shell/dom.js";
import { compose } from "../composer.js";
import { isTouched } from "../keypad.js";
import { ending, figureList, numbers, panel, statusPanel, vitals } from "../panels.js";
import { logWriter, passageElement, sheet } from "../text.js";
import { isSame, WAYS } from "../ways.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { commandName, meaning, showCommands } from "./help.js";
import { isBound, keyName, spelled } from "./keys.js";
import { relevantActions, showItem } from "./offers.js";
import { TileArt } from "./tiles.js";

/** @import { Pos, Way } from "../../server.js" */

/** @type {(Way | null)[]} */
const PAD = ["nw", "n", "ne", "w", null, "e", "sw", "s", "se"];

const ADVICE = {
  played: "Move with the arrows, or click a tile.",
  watched: "Point at a tile to learn what is there.",
};

/** Direction keys for fingers. @param {Controls} controls */
function pad(controls) {
  /** @param {Way | null} way */
  const key = (way) => {
    const input = () => (way ? { direction: way } : { key: controls.mode ? "Enter" : "." });
    /** @param {MouseEvent} event */
    const press = (event) =>
      controls.enqueue(() => {
        if (!controls.isInFirstClicksMode(event)) return undefined;
        return controls.drawn?.field ? !way && controls.press("Enter") : controls.send(input());
      });
    const { arrow, name } = way ? WAYS[way] : { arrow: "·", name: "stay" };
    return button(arrow, press, { "aria-label": name });
  };
  return h("div.pad", { "data-repeats": true }, PAD.map(key));
}

/** The commands that would do something now, steps aside. @param {Controls} controls */
function commands(controls) {
  const { game } = controls;
  const { state } = game;
  if (state.prompt || state.over) return null;
  const offered = game.guide.keys.filter(({ command: { kind }, text, way }) =>
    kind === "act"
      ? !way && state.actions.includes(text)
      : ["aim", "target", "look"].includes(kind),
  );
  const distinct = offered.filter(
    (it, at) => offered.findIndex((other) => commandName(other) === commandName(it)) === at,
  );
  const buttons = distinct.map((binding) => {
    const label = [h("kbd", spelled(binding.keys)), ` ${commandName(binding)}`];
    const run = () => controls.run(binding.command);
    return button(label, run, { class: "choice", title: meaning(game, binding) });
  });
  /** @param {"act" | "page"} kind */
  const running = (kind) => (/** @type {string} */ text) => controls.run({ kind, text });
  const more = () => compose(game, { act: running("act"), showPage: running("page") });
  return h("div.row", button("More…", more, { class: "chip" }), buttons);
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
    key === "Tab"
      ? !controls.mode?.cursor && controls.pending === 0
      : key.startsWith("C-") && !isBound(controls.game.guide, key);
  if (isTheirs || isIdle) return;
  event.preventDefault();
  // A key that is held must not run on after it is let go.
  if (!event.repeat || controls.pending === 0) controls.enqueue(() => controls.press(key));
}

/** @param {import("../open-game.js").OpenGame} game @param {import("../tools.js").Navigation} navigation @param {AbortSignal} signal */
export function gridScreen(game, navigation, signal) {
  const [controls, board] = [new Controls(game, navigation), new Board()];
  const overlay = h("div.overlay.card", { role: "group", "aria-label": "Question" });
  const lines = h("div.status-lines");
  const dock = h("div.dock");
  const messages = h("div.messages", { role: "log", "aria-label": "Messages" });
  const mapArea = h("div.map-area", { tabindex: -1 }, board.canvas);
  const foot = h("div.foot", messages, game.isPlayed && pad(controls));
  const main = h("div.main", mapArea, overlay, vitals(game), lines, dock, foot);
  /** @type {Pos | null} */
  let hover = null;
  /** What the server last said of the tile under the pointer. */
  let hovered = "";
  let isDescribing = false;
  /** @type {ReturnType<typeof relevantActions>} */
  let relevant = false;

  const drawMap = () => {
    const [cursor, preview] = [controls.mode?.cursor ?? null, game.state.controls?.preview];
    const { picture } = game.state;
    const artwork = picture && art.isShown ? { art, picture } : undefined;
    board.draw(game.scene, { cursor, hover, preview, still: controls.still }, artwork);
  };
  const art = new TileArt(drawMap);
  controls.drawMap = drawMap;
  const drawDock = () => {
    const { mode } = controls;
    const hint = controls.hint || (hover && !mode ? hovered : "");
    const asked = mode ? !mode.isSheet && controls.drawn?.content : ending(game, navigation);
    const advice = game.isPlayed ? ADVICE.played : ADVICE.watched;
    const idle = !mode && !asked && game.scene.map && h("p.faint", advice);
    const words = hint ? h("p.hint", { role: "status" }, hint) : idle;
    fill(dock, asked, relevant ? h("div.row", relevant, words) : words);
  };
  controls.redraw = () => {
    const { mode } = controls;
    const scrolled = overlay.querySelector(".scroll")?.scrollTop ?? 0;
    overlay.hidden = !mode?.isSheet;
    // A sheet covers the messages, so it repeats the newest.
    const news = game.log.filter((it) => it.batch === game.state.batch && mode?.isSheet);
    const told = news.length > 0 && h("div.news", news.map(passageElement));
    fill(overlay, told, mode?.isSheet && controls.drawn?.content);
    relevant = relevantActions(controls);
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
  /** One request is made at a time, so that a sweep of the pointer holds up no key. */
  const describeHover = async () => {
    if (isDescribing || !hover || controls.mode) return;
    const [pos, state] = [hover, game.state];
    isDescribing = true;
    hovered = await get(`${game.path}/tiles/${pos.x}/${pos.y}`).catch(() => "");
    isDescribing = false;
    if (!controls.mode) drawDock();
    if (hover !== pos || game.state !== state) describeHover();
  };
  /** @param {Pos | null} pos */
  const point = (pos) => {
    if (isSame(pos, hover)) return;
    hover = pos;
    if (!hover) hovered = "";
    if (!controls.mode) drawDock();
    describeHover();
    drawMap();
  };
  const tile = (/** @type {MouseEvent} */ event) =>
    game.scene.map && board.tileAt(event, game.scene.map);
  board.canvas.onpointermove = (event) => event.pointerType === "mouse" && point(tile(event));
  board.canvas.onpointerleave = () => point(null);
  board.canvas.addEventListener("click", (event) => {
    const click = tile(event);
    if (!click || !game.isPlayed) return point(click);
    // The second click of a double click may only pick the tile that the first put the cursor on.
    if (event.detail > 1 && !controls.mode?.cursor) return undefined;
    return controls.enqueue(() => controls.isInFirstClicksMode(event) && controls.send({ click }));
  });

  const start = () => {
    const write = logWriter(messages, game, 200);
    game.onChange(() => {
      fill(lines, game.scene.lines.length > 0 && sheet(game.scene.lines));
      main.classList.toggle("mapless", !game.scene.map);
      art.animate(game.state.picture?.motions ?? []);
      controls.redraw();
      describeHover();
      write();
      messages.scrollTop = messages.scrollHeight;
    });
    const fit = () => {
      drawMap();
      messages.scrollTop = messages.scrollHeight;
    };
    onResize(mapArea, fit, signal);
    if (game.state.tiles) art.load();
    if (game.isPlayed) addEventListener("keydown", (event) => onKey(controls, event), { signal });
  };
  const inSight = () => {
    const { scene } = game;
    const figures = [scene.actors, scene.items].flatMap((it) => it.slice(0, 8));
    return figureList(figures, (figure) => {
      point(figure.pos);
      main.parentElement?.scrollTo(0, 0);
    });
  };
  /** @param {import("../../server.js").Figure} item */
  const pickItem = (item) => controls.enqueue(() => showItem(controls, item));
  const pack = () => figureList(game.scene.inventory, game.isPlayed ? pickItem : undefined, true);
  const side = [
    statusPanel(game),
    panel(game, "In sight", inSight),
    panel(game, "Inventory", pack),
    game.isPlayed && panel(game, "Commands", () => commands(controls)),
    panel(game, "Skills", () => numbers(game.scene.skills)),
  ];
  const toggleTiles = game.state.tiles ? () => art.toggle() : undefined;
  return { main, side, start, toggleTiles, help: () => showCommands(controls) };
}

// Winds a replay or a bot's game forward and back.

import { button, clamp, h, select, svg } from "../../shell/dom.js";
import { openBy } from "../../shell/games.js";

/** In steps a second. */
const SPEEDS = [2, 8, 30, 120, 1000];
/** The most pictures a second. At a greater speed, some steps are not shown. */
const MAX_RATE = 30;

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2 12 3.5 7.5 8 12 12.5 10.5 14l-6-6z",
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  next: "M5.5 2 4 3.5 8.5 8 4 12.5 5.5 14l6-6z",
  last: "M11 3h2v10h-2zM3 3l7 5-7 5z",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  const shape = svg("path", { d: ICONS[name] });
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, shape);
}

/** @param {import("../open-game.js").OpenGame} game @param {AbortSignal} signal */
export function replayControls(game, signal) {
  const viewer = () => /** @type {import("../../server.js").ReplayViewer} */ (game.state.viewer);
  const isAtEnd = () => viewer().complete && viewer().position === viewer().length;
  /** The step that is wanted. A drag changes it faster than pictures come. */
  let goal = viewer().position;
  /** @type {Promise<void> | null} */
  let winding = null;
  /** Stands for the present run of playing, so that an earlier one knows to stop. @type {object | null} */
  let run = null;

  const wind = async () => {
    while (goal !== viewer().position && !signal.aborted) {
      await game.send({ seek: goal });
      if (viewer().complete) goal = Math.min(goal, viewer().length);
    }
  };
  /** @param {number} step */
  const seek = (step) => {
    goal = Math.max(0, viewer().complete ? Math.min(step, viewer().length) : step);
    winding ??= wind().finally(() => {
      winding = null;
    });
    return winding;
  };
  /** @param {object | null} next */
  const setRun = (next) => {
    run = next;
    toggle.replaceChildren(icon(run ? "pause" : "play"));
    toggle.ariaLabel = run ? "Pause" : "Play";
  };
  const play = async () => {
    const own = {};
    setRun(own);
    try {
      if (isAtEnd()) await seek(0);
      while (run === own && !isAtEnd() && !signal.aborted) {
        const rate = Math.min(MAX_RATE, Number(speed.value));
        const beat = new Promise((resolve) => setTimeout(resolve, 1000 / rate));
        await Promise.all([seek(viewer().position + Math.round(Number(speed.value) / rate)), beat]);
      }
    } finally {
      if (run === own) setRun(null);
    }
  };
  /** @param {number} step */
  const jump = (step) => {
    setRun(null);
    return seek(step);
  };
  // A bot's game has no known end, and one that is being looked for can be given up.
  const by = (/** @type {number} */ steps) => jump((goal > 1e8 ? viewer().position : goal) + steps);
  const toEnd = () => jump(1e9);
  const playOrPause = () => (run || goal > 1e8 ? by(0) : play());
  /** @param {number} notches */
  const shift = (notches) => {
    speed.selectedIndex = clamp(speed.selectedIndex + notches, 0, SPEEDS.length - 1);
  };

  /** @type {Record<string, () => unknown>} */
  const keys = {
    " ": playOrPause,
    ArrowLeft: () => by(-1),
    ArrowRight: () => by(1),
    PageUp: () => by(-25),
    PageDown: () => by(25),
    Home: () => jump(0),
    End: toEnd,
    "+": () => shift(1),
    "-": () => shift(-1),
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const own = event.key === " " ? "dialog, select, button" : "dialog, select";
    const isTheirs = event.target instanceof Element && event.target.closest(own);
    if (isTheirs || event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  };
  addEventListener("keydown", onKey, { signal });

  /** @param {keyof typeof ICONS} name @param {string} label @param {string} key @param {() => unknown} work */
  const control = (name, label, key, work) =>
    button(icon(name), work, {
      "aria-label": label,
      title: key,
      "data-repeats": name === "back" || name === "next",
      class: name === "play" && "primary",
    });
  const toggle = control("play", "Play", "Space", playOrPause);
  /** @type {() => unknown} */
  const oninput = () => jump(slider.valueAsNumber);
  const slider = h("input", { type: "range", min: 0, "aria-label": "Step", oninput });
  const counter = h("output", { "aria-live": "off" });
  const speeds = SPEEDS.map((it) => [`${it}`, `${it} / s`]);
  const speed = select(speeds, { "aria-label": "Steps a second" }, game.guide.typed ? "2" : "8");
  const takeOver = async () => {
    await jump(viewer().position);
    await openBy("upload", await game.file("save"), location.hash);
  };
  const playOn = button("Play from here", takeOver);
  game.onChange(() => {
    playOn.disabled = game.state.over;
    const { position, length, complete } = viewer();
    slider.max = `${length}`;
    slider.value = `${goal}`;
    counter.textContent = `${position} / ${length}${complete ? "" : "+"}`;
  });
  if (game.state.kind === "bot" && viewer().length === 0) play();
  const buttons = [
    control("first", "First step", "Home", () => jump(0)),
    control("back", "Step back", "←", () => by(-1)),
    toggle,
    control("next", "Step forward", "→", () => by(1)),
    control("last", "Last step", "End", toEnd),
  ];
  const row = h("div.row", buttons);
  return h("div.viewer", row, slider, counter, speed, playOn);
}

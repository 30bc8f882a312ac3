// Draws the rooms that the player has been in, one floor at a time.

import { capitalised, fill, h, signButton, svg } from "../../shell/dom.js";
import { caption, floorsOf, wrapped } from "../../shell/rooms.js";
import { WAYS } from "../ways.js";

/** @import { Chart, ChartRoom, Way } from "../../server.js" */

/** A room's box, the distance from one to the next, and the part of the chart that is shown. */
const BOX = { x: 76, y: 42 };
const PITCH = { x: 98, y: 64 };
const WINDOW = { x: 380, y: 330 };
/** The most by which the chart shrinks to show all of a floor. */
const MAX_ZOOM = 1.3;
const [LETTERS, LINES] = [12, 3];

/** A name in a few short lines, without the words that many begin with. @param {string} name */
function linesOf(name) {
  // Old adventures are in capitals, which are too wide.
  const quiet = name === name.toUpperCase() ? name.toLowerCase() : name;
  return wrapped(capitalised(caption(quiet).replace(/^(the|an?) /i, "")), LETTERS, LINES);
}

/** The point that lies `out` beyond a room's wall. @param {ChartRoom} room @param {Way} way @param {number} out */
function doorstep(room, way, out) {
  const { x, y } = WAYS[way];
  return `${room.x * PITCH.x + x * (BOX.x / 2 + out - 2)},${room.y * PITCH.y + y * (BOX.y / 2 + out - 2)}`;
}

/** @param {Chart} chart @param {ChartRoom} room */
function passages(chart, room) {
  return room.exits.flatMap(([way, to]) => {
    const other = to === null ? null : chart.rooms[to];
    if (!other || other.floor !== room.floor) {
      const d = `M${doorstep(room, way, 0)}L${doorstep(room, way, 11)}`;
      return WAYS[way].key ? svg("path", { class: other ? "" : "untried", d }) : [];
    }
    const back = other.exits.find(([, it]) => it !== null && chart.rooms[it] === room)?.[0];
    const [from, out] = [doorstep(room, way, 0), doorstep(room, way, 13)];
    if (back) {
      const d = `M${from}C${out} ${doorstep(other, back, 13)} ${doorstep(other, back, 0)}`;
      return svg("path", { d });
    }
    // With no known way back, it ends in an arrowhead beside a corner, clear of the exits' marks.
    const side = (/** @type {"x" | "y"} */ axis) => (room[axis] < other[axis] ? -1 : 1);
    const [x, y] = [side("x"), side("y")];
    const tip = [other.x * PITCH.x + (x * BOX.x) / 4, other.y * PITCH.y + (y * BOX.y) / 2];
    const d = `M${from}C${out} ${tip[0]},${tip[1] + y * 22} ${tip}`;
    const head = `M${tip[0] - 4},${tip[1] + y * 6}L${tip}L${tip[0] + 4},${tip[1] + y * 6}`;
    return [svg("path.one-way", { d }), svg("path", { d: head })];
  });
}

/** @param {ChartRoom} room @param {boolean} isHere @param {(() => unknown) | null} onclick */
function box(room, isHere, onclick) {
  const lines = linesOf(room.name);
  const stairs = room.exits.filter(([way]) => !WAYS[way].key);
  const mark = (/** @type {[Way, number | null]} */ [way, to]) => {
    const y = way === "u" ? -BOX.y / 2 + 8 : BOX.y / 2 - 1;
    const kind = to === null ? "stairs untried" : "stairs";
    return svg("text", { class: kind, x: BOX.x / 2 + 5, y }, WAYS[way].arrow);
  };
  const kind = isHere ? "room here" : onclick ? "room near" : "room";
  return svg(
    "g",
    { class: kind, transform: `translate(${room.x * PITCH.x} ${room.y * PITCH.y})`, onclick },
    svg("title", room.name),
    svg("rect", { x: -BOX.x / 2, y: -BOX.y / 2, width: BOX.x, height: BOX.y, rx: 6 }),
    lines.map((line, at) => svg("text", { y: (at - (lines.length - 1) / 2) * 12 + 3.5 }, line)),
    stairs.map(mark),
  );
}

/** All of the floor if it fits, and else the part around the player. @param {ChartRoom[]} rooms @param {ChartRoom} here */
function viewBox(rooms, here) {
  /** @param {"x" | "y"} axis */
  const span = (axis) => {
    const places = rooms.map((room) => room[axis]);
    return [Math.min(...places) - 0.65, Math.max(...places) + 0.65].map((it) => it * PITCH[axis]);
  };
  const need = (/** @type {"x" | "y"} */ axis) => (span(axis)[1] - span(axis)[0]) / WINDOW[axis];
  const zoom = Math.min(MAX_ZOOM, Math.max(1, need("x"), need("y")));
  /** @param {"x" | "y"} axis */
  const start = (axis) => {
    const [[least, most], size] = [span(axis), WINDOW[axis] * zoom];
    if (most - least <= size) return (least + most - size) / 2;
    return Math.max(least, Math.min(most - size, here[axis] * PITCH[axis] - size / 2));
  };
  return `${start("x")} ${start("y")} ${WINDOW.x * zoom} ${WINDOW.y * zoom}`;
}

/** @param {Chart} chart @param {number} floor @param {((way: Way) => unknown) | null} go Takes a click on a room next door. */
function drawFloor(chart, floor, go) {
  const here = chart.rooms[chart.here];
  const rooms = chart.rooms.filter((room) => room.floor === floor);
  /** @param {ChartRoom} room */
  const drawn = (room) => {
    const way = here.exits.find(([, to]) => to !== null && chart.rooms[to] === room)?.[0];
    return box(room, room === here, go && way ? () => go(way) : null);
  };
  const label = `A map of the rooms visited. You are in: ${here.name}`;
  return svg(
    "svg.chart",
    { viewBox: viewBox(rooms, here), role: "img", "aria-label": label },
    rooms.flatMap((room) => passages(chart, room)),
    rooms.map(drawn),
  );
}

/** The chart, with buttons that lead to its other floors. @param {import("../open-game.js").OpenGame} game @param {(way: Way) => unknown} go */
export function chartPanel(game, go) {
  const frame = h("div.chart-frame");
  /** @param {Chart} chart @param {number} floor */
  const show = (chart, floor) => {
    const floors = floorsOf(chart.rooms).reverse();
    const at = floors.indexOf(floor);
    /** @param {"u" | "d"} way @param {number | undefined} other */
    const lift = (way, other) => {
      const label = way === "u" ? "Show the floor above" : "Show the floor below";
      const turn = () => {
        show(chart, other ?? floor);
        frame.querySelector("div")?.focus();
      };
      return signButton(WAYS[way].arrow, label, turn, {
        class: "quiet",
        disabled: other === undefined,
      });
    };
    const count = `Floor ${at + 1} of ${floors.length}`;
    const buttons = [lift("d", floors[at - 1]), lift("u", floors[at + 1])];
    const lifts = h("div.floors", { tabindex: -1 }, count, buttons);
    const mayGo = game.isPlayed && !game.state.prompt;
    fill(frame, drawFloor(chart, floor, mayGo ? go : null), floors.length > 1 && lifts);
  };
  game.onChange(() => {
    const { chart } = game.state;
    if (chart) show(chart, chart.rooms[chart.here].floor);
    else fill(frame);
  });
  return frame;
}

// The live map: one floor at a time. A click selects a room, and a plus beside it adds an exit.

import { button, clamp, fill, h, signButton, svg } from "../shell/dom.js";
import { floorsOf } from "../shell/rooms.js";
import { beyond, CELL, centreOf, passageShapes, roomShapes, SIGNS, stubShapes } from "./drawing.js";
import { wayOut } from "./exits.js";
import { askExit, freeDirections } from "./passages.js";
import { worstFindings } from "./sidebar.js";
import { get } from "./tree.js";

/** @import { Editor, Entry, Plot, Way } from "./types.js" */

/** The pixels that are kept in sight around the selected room. */
const MARGIN = 72;
const ZOOMS = [0.35, 0.5, 0.7, 0.85, 1, 1.25, 1.5];
/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
  PageUp: "up",
  PageDown: "down",
};

export class MapPane {
  #picture = svg("svg", { role: "group", "aria-label": "Rooms" });
  #window = h("div.map-window", this.#picture);
  #floors = h("div.floors");
  #zooms = h(
    "div.zoom",
    signButton("−", "Zoom out", () => this.#zoomBy(-1), { "data-repeats": true }),
    signButton("+", "Zoom in", () => this.#zoomBy(1), { "data-repeats": true }),
  );
  element = h("section.map", { "aria-label": "Map" }, this.#window, this.#floors, this.#zooms);
  #floor = 0;
  #zoom = ZOOMS.indexOf(0.85);
  #drawn = "";
  #followed = "";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.#picture.addEventListener("keydown", (event) => this.#press(event));
    this.#window.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 1 && pointerType === "mouse") this.#window.scrollBy(-movementX, -movementY);
    };
  }

  /** The selected room, or the one that the selected thing is in. */
  #room() {
    const { adventure, selected } = this.editor;
    let entry = adventure.entryAt(selected);
    for (let depth = 0; entry && entry.form.sort !== "room" && depth < 64; depth += 1) {
      entry = adventure.placeOf(entry);
    }
    return entry?.form.sort === "room" ? entry : undefined;
  }

  refresh() {
    const { adventure, selected } = this.editor;
    const room = this.#room();
    const followed = room ?? (this.#followed ? undefined : adventure.start());
    const plot = adventure.plan.get(followed?.id ?? "");
    const spot = plot ? JSON.stringify([plot.id, plot.x, plot.y, plot.floor]) : this.#followed;
    const hasMoved = spot !== this.#followed;
    if (plot && hasMoved) this.#floor = plot.floor;
    this.#draw(room, room === adventure.entryAt(selected));
    // A map that is out of sight cannot be scrolled.
    if (!plot || !hasMoved || !this.#window.clientWidth) return;
    this.#bringIntoView(room ? ".room[aria-current]" : ".room.first");
    this.#followed = spot;
  }

  /** Centres a room, unless it and its exits are in sight. @param {string} selector */
  #bringIntoView(selector) {
    const box = this.#picture.querySelector(selector)?.getBoundingClientRect();
    const frame = this.#window.getBoundingClientRect();
    /** @param {number} before @param {number} after The gaps on either side. */
    const shift = (before, after) => (Math.min(before, after) < MARGIN ? (before - after) / 2 : 0);
    if (!box) return;
    this.#window.scrollBy(
      shift(box.left - frame.left, frame.right - box.right),
      shift(box.top - frame.top, frame.bottom - box.bottom),
    );
    this.#floors
      .querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Entry | undefined} chosen @param {boolean} offersExits */
  #draw(chosen, offersExits) {
    const { adventure } = this.editor;
    const floors = floorsOf([...adventure.plan.values()]);
    if (!floors.includes(this.#floor)) this.#floor = floors[0] ?? 0;
    const worst = worstFindings(this.editor);
    const [things, start] = [thingsByRoom(adventure), adventure.start()];
    const rooms = adventure.entries(adventure.form("room")).flatMap((entry) => {
      const plot = adventure.plan.get(entry.id);
      if (plot?.floor !== this.#floor) return [];
      const isDark = get(entry.value, "dark") === true;
      const kinds = ["room", entry === start && "first", isDark && "dark", worst.get(entry)];
      const kind = kinds.filter(Boolean).join(" ");
      return { plot, name: adventure.nameOf(entry), things: things.get(entry) ?? [], kind };
    });
    const look = JSON.stringify([rooms, floors, chosen?.id, offersExits, this.#zoom]);
    if (look === this.#drawn) return;
    this.#drawn = look;

    const hadFocus = this.#picture.contains(document.activeElement);
    const stop = rooms.find((it) => it.plot.id === chosen?.id) ?? rooms[0];
    const boxes = rooms.map((it) => {
      const onclick = () => this.editor.select(["room", it.plot.id]);
      const isChosen = it.plot.id === chosen?.id;
      const about = { role: "button", "aria-label": it.name, "aria-current": isChosen && "true" };
      const shapes = roomShapes(it.plot, it.name, it.things);
      return svg(
        "g",
        { class: it.kind, tabindex: it === stop ? 0 : -1, onclick, ...about },
        shapes,
      );
    });
    const ways = rooms.flatMap(({ plot }) => plot.exits.flatMap((way) => this.#way(plot, way)));
    const added = rooms.flatMap(({ plot }) =>
      plot.added.map((it) => {
        const shapes = this.#way(plot, { ...it, secret: false, door: false, implied_by: null });
        return svg("g.added", svg("title", `${it.direction}: added by a trigger`), shapes);
      }),
    );
    const isHere = offersExits && chosen && stop?.plot.id === chosen.id;
    fill(this.#picture, added, ways, boxes, isHere && this.#handles(chosen, stop.plot));
    this.#frame(rooms.map((it) => it.plot));
    this.#floorButtons(floors, adventure.plan.get(start?.id ?? "")?.floor ?? 0);
    if (hadFocus) boxes[rooms.indexOf(stop)]?.focus({ preventScroll: true });
  }

  /** @param {Plot[]} plots */
  #frame(plots) {
    const centres = plots.length > 0 ? plots.map(centreOf) : [{ x: 0, y: 0 }];
    const [xs, ys] = [centres.map((it) => it.x), centres.map((it) => it.y)];
    const [left, top] = [Math.min(...xs) - CELL.width * 0.65, Math.min(...ys) - CELL.height];
    const width = Math.max(...xs) + CELL.width * 0.65 - left;
    const height = Math.max(...ys) + CELL.height - top;
    this.#picture.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.#picture.setAttribute("width", String(width * ZOOMS[this.#zoom]));
    this.#picture.setAttribute("height", String(height * ZOOMS[this.#zoom]));
  }

  /** @param {number[]} floors @param {number} ground The floor on which the adventure starts. */
  #floorButtons(floors, ground) {
    const hadFocus = this.#floors.contains(document.activeElement);
    const floorButton = (/** @type {number} */ floor) => {
      const away = `${Math.abs(floor - ground)} ${floor < ground ? "up" : "down"}`;
      const label = floor === ground ? "Ground" : away;
      const go = () => {
        this.#floor = floor;
        this.refresh();
      };
      return button(label, go, { class: "quiet", "aria-current": floor === this.#floor && "true" });
    };
    fill(this.#floors, floors.length > 1 && floors.map(floorButton));
    if (hadFocus)
      /** @type {HTMLElement} */ (this.#floors.querySelector("[aria-current]"))?.focus();
  }

  /** @param {Plot} plot @param {Way} way @returns {SVGElement[]} */
  #way(plot, way) {
    const { adventure } = this.editor;
    const [to, room] = [adventure.plan.get(way.to), adventure.room(way.to)];
    const stairs = way.direction === "up" || way.direction === "down" ? way.direction : undefined;
    if (to?.floor === plot.floor && !stairs) return passageShapes(adventure, plot, way, to);
    const end = way.to === "home" ? "home" : "nowhere";
    const kind = to ? (stairs ?? (to.floor < plot.floor ? "up" : "down")) : end;
    const onclick = () =>
      this.editor.select(to ? ["room", to.id] : ["room", plot.id, way.direction], !to);
    const title = svg("title", `${way.direction}: ${room ? adventure.nameOf(room) : way.to}`);
    return [
      svg("g", { class: `stub ${kind}`, onclick }, title, stubShapes(plot, way, SIGNS[kind])),
    ];
  }

  /** The form has the same buttons, for the keyboard. @param {Entry} room @param {Plot} plot */
  #handles(room, plot) {
    return freeDirections(this.editor.adventure, room).map((direction) => {
      const { x, y } = beyond(plot, direction, 15);
      const sign = direction === "up" || direction === "down" ? SIGNS[direction] : SIGNS.add;
      const onclick = () => askExit(this.editor, room, direction);
      const parts = [svg("title", `Add an exit: ${direction}`), svg("circle", { r: 9 })];
      const about = { "data-direction": direction, transform: `translate(${x} ${y})`, onclick };
      return svg("g.handle", about, parts, svg("path.emblem", { d: sign }));
    });
  }

  /** An arrow follows an exit, or with Shift makes one. Enter goes to the form.
   * @param {KeyboardEvent} event */
  #press(event) {
    const { adventure } = this.editor;
    const [room, direction] = [this.#room() ?? adventure.start(), KEYS[event.key]];
    if (!room || (!direction && event.key !== "Enter")) return;
    event.preventDefault();
    if (!direction) return this.editor.select(room.path, true);
    const way = wayOut(adventure, room.id, direction);
    if (event.shiftKey && !way) return askExit(this.editor, room, direction);
    this.editor.select(adventure.room(way?.to)?.path ?? room.path);
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#window;
    const before = ZOOMS[this.#zoom];
    this.#zoom = clamp(this.#zoom + steps, 0, ZOOMS.length - 1);
    this.refresh();
    const kept = (/** @type {number} */ scroll, /** @type {number} */ size) =>
      ((scroll + size / 2) * ZOOMS[this.#zoom]) / before - size / 2;
    this.#window.scrollTo(kept(scrollLeft, clientWidth), kept(scrollTop, clientHeight));
  }
}

/** The sort of each thing that starts in a room. @param {Editor["adventure"]} adventure */
function thingsByRoom(adventure) {
  /** @type {Map<Entry | undefined, string[]>} */
  const rooms = new Map();
  for (const thing of adventure.things()) {
    const place = adventure.placeOf(thing);
    if (place) rooms.set(place, [...(rooms.get(place) ?? []), thing.form.sort].sort().reverse());
  }
  return rooms;
}

// A game's tileset: its image, whether the player wants it, and what moves after a step.

import { getFile } from "../../shell/api.js";
import { h } from "../../shell/dom.js";

/** @import { Picture, Pos } from "../../server.js" */

/** Where the player's choice is kept. Games that share an origin each have their own. */
const CHOICE = `tiles:${document.querySelector(".brand")?.textContent}`;
/** How many milliseconds a step's motions take. */
const DURATION = 120;
/** How far an actor leans into a blow, in tiles. */
const LEAN = 0.35;

/** Text is the default, also where the browser lets nothing be stored. */
function wereWanted() {
  try {
    return localStorage.getItem(CHOICE) === "on";
  } catch {
    return false;
  }
}

export class TileArt {
  /** @type {ImageBitmap | undefined} */
  #image;
  /** The image, multiplied by each colour that was asked for. @type {Map<string, HTMLCanvasElement>} */
  #tinted = new Map();
  /** @type {Picture["motions"]} */
  #motions = [];
  #began = 0;
  #frame = 0;
  isWanted = wereWanted();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  get isShown() {
    return this.isWanted && !!this.#image;
  }

  async load() {
    if (!this.isWanted || this.#image) return;
    this.#image = await createImageBitmap(await getFile("tiles"));
    this.redraw();
  }

  toggle() {
    this.isWanted = !this.isWanted;
    try {
      localStorage.setItem(CHOICE, this.isWanted ? "on" : "off");
    } catch {
      // The choice then lasts until the game is left.
    }
    this.redraw();
    return this.load();
  }

  /** It holds up no input, and the next state cuts it short. @param {Picture["motions"]} motions */
  animate(motions) {
    const isStill = !this.isShown || matchMedia("(prefers-reduced-motion: reduce)").matches;
    [this.#motions, this.#began] = [isStill ? [] : motions, performance.now()];
    const next = () => {
      if (this.#progress === 1) this.#motions = [];
      else this.#frame = requestAnimationFrame(next);
      this.redraw();
    };
    cancelAnimationFrame(this.#frame);
    if (this.#motions.length > 0) this.#frame = requestAnimationFrame(next);
  }

  get #progress() {
    return Math.min(1, (performance.now() - this.#began) / DURATION);
  }

  /** Where a thing is on its way to its tile. @param {number} id @param {Pos} pos @returns {Pos} */
  sliding(id, pos) {
    const move = this.#motions.find((it) => it.kind === "move" && it.id === id);
    return move?.kind === "move" ? between(move.from, pos, this.#progress) : pos;
  }

  /** Where to draw a thing, which may also be striking. @param {number} id @param {Pos} pos */
  placeOf(id, pos) {
    const blow = this.#motions.find((it) => it.kind === "blow" && it.id === id);
    const place = this.sliding(id, pos);
    if (blow?.kind !== "blow") return place;
    const far = Math.max(1, Math.abs(blow.at.x - pos.x), Math.abs(blow.at.y - pos.y));
    return between(place, blow.at, (Math.sin(this.#progress * Math.PI) * LEAN) / far);
  }

  /** The tiles that flash, each with its strength. @returns {[Pos, number][]} */
  flashes() {
    const hurts = this.#motions.filter((it) => it.kind === "hurt");
    return hurts.map(({ at }) => [at, 0.6 * (1 - this.#progress)]);
  }

  /**
   * @param {CanvasRenderingContext2D} pen @param {number} size A cell's side. @param {number} cell
   * @param {[number, number, number, number]} box @param {string} [colour] What to tint it with.
   */
  draw(pen, size, cell, box, colour) {
    if (!this.#image) return;
    const columns = Math.floor(this.#image.width / size);
    const [x, y] = [(cell % columns) * size, Math.floor(cell / columns) * size];
    pen.drawImage(colour ? this.#tint(this.#image, colour) : this.#image, x, y, size, size, ...box);
  }

  /** @param {ImageBitmap} image @param {string} fillStyle */
  #tint(image, fillStyle) {
    const { width, height } = image;
    const canvas = this.#tinted.get(fillStyle) ?? h("canvas", { width, height });
    const pen = !this.#tinted.has(fillStyle) && canvas.getContext("2d");
    if (pen) {
      pen.drawImage(image, 0, 0);
      Object.assign(pen, { fillStyle, globalCompositeOperation: "multiply" });
      pen.fillRect(0, 0, width, height);
      pen.globalCompositeOperation = "destination-in";
      pen.drawImage(image, 0, 0);
      this.#tinted.set(fillStyle, canvas);
    }
    return canvas;
  }
}

/** @param {Pos} from @param {Pos} to @param {number} share */
function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

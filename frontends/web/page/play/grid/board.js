// Draws the map on a canvas, in whole pixels of the screen, and tells which tile is where.

import { clamp, h } from "../../shell/dom.js";
import { behind, shade } from "../text.js";

/** @import { Controls, Picture, Pos, Scene, Tiles } from "../../server.js" */
/** @typedef {{ art: import("./tiles.js").TileArt, picture: Picture }} Artwork */

/** A tile's width in CSS pixels. A map that does not fit with the least scrolls. */
const [LEAST, LEAST_TO_TOUCH, MOST] = [10, 16, 38];
/** A tile's height, as a multiple of its width. Small ones are tall, to leave room for a letter. */
const [SQUAT, TALL] = [1.15, 1.85];
/** The height in CSS pixels up to which a tile is small. */
const SMALL = 26;
const [WALL, LIT, REMEMBERED, MARK] = ["#8b93b0", "#24221f", "#14151b", "#e9b255"];
/** The least and the most CSS pixels to aim at for a tileset's cell. */
const CELL = [32, 48];
/** The strength of a cell that is out of sight, and the colour of a wound. */
const [DIMMED, HURT] = [0.45, "#ff3020"];

/**
 * Where a map starts along one axis: centred if it fits, and else around the focus.
 * @param {number} room @param {number} tiles @param {number} size @param {number} focus
 */
function start(room, tiles, size, focus) {
  const spare = room - tiles * size;
  return Math.round(spare >= 0 ? spare / 2 : clamp(room / 2 - (focus + 0.5) * size, spare, 0));
}

export class Board {
  canvas = h("canvas", { role: "img", "aria-label": "The map" });
  /** In pixels of the screen. */
  frame = { left: 0, top: 0, width: 1, height: 1 };

  /** The tile under the pointer, if there is one. @param {MouseEvent} event @param {Tiles} map */
  tileAt(event, map) {
    const x = Math.floor((event.offsetX * devicePixelRatio - this.frame.left) / this.frame.width);
    const y = Math.floor((event.offsetY * devicePixelRatio - this.frame.top) / this.frame.height);
    return x >= 0 && y >= 0 && x < map.width && y < map.height ? { x, y } : null;
  }

  /**
   * @param {Scene} scene
   * @param {{ cursor: Pos | null, hover: Pos | null, preview?: Pos[], still?: Controls["flight"][number] }} marks
   * @param {Artwork} [artwork] With it, the map is drawn in tiles.
   */
  draw(scene, { cursor, hover, preview = [], still = [] }, artwork) {
    const { canvas } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pen = canvas.getContext("2d");
    if (!scene.map || !pen) return;
    const { id, pos, glyph } = scene.player;
    const focus = cursor ?? (pos && (artwork?.art.sliding(id, pos) ?? pos)) ?? { x: 0, y: 0 };
    const { width, height } = artwork ? this.#fitCells(scene.map, artwork) : this.#fit(scene.map);
    const left = start(canvas.width, scene.map.width, width, focus.x);
    this.frame = {
      left,
      top: start(canvas.height, scene.map.height, height, focus.y),
      width,
      height,
    };
    canvas.dataset.tiles = Object.values(this.frame).join(" ");
    const size = Math.floor(Math.min(width / 0.6, height * 0.8));
    const font = `${size}px ${getComputedStyle(canvas).fontFamily}`;
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
    pen.imageSmoothingEnabled = width < (artwork?.picture.size ?? 0);
    this.#drawTiles(pen, scene.map, artwork);
    if (artwork) this.#drawPieces(pen, artwork);
    else if (pos && glyph && scene.preferences.highlight !== "none") {
      const isInverse = scene.preferences.highlight === "inverse";
      pen.font = `bold ${font}`;
      this.#fill(pen, pos, isInverse ? shade(glyph.colour) : "#6b4f1c", 1);
      this.#write(pen, pos, glyph.symbol, isInverse ? "#000" : "#fff", 1);
    }
    for (const pos of preview) this.#fill(pen, pos, MARK, 0.3);
    for (const [pos, { symbol, colour, background }] of still) {
      const cell = artwork?.picture.glyphs[symbol];
      if (artwork && cell !== undefined) {
        this.#paint(pen, artwork, pos, cell, 1, shade(colour));
        continue;
      }
      if (!artwork) this.#fill(pen, pos, LIT, 1);
      this.#fill(pen, pos, background ? behind(background) : shade(colour), background ? 1 : 0.2);
      this.#write(pen, pos, symbol, shade(colour), 1);
    }
    if (hover) this.#outline(pen, hover, "#ffffff55");
    if (cursor) this.#outline(pen, cursor, MARK);
  }

  /** A tile's size with a tileset: a whole multiple of a cell's, so that pixels stay square. @param {Tiles} map @param {Artwork} artwork */
  #fitCells(map, { picture: { size } }) {
    const [least, most] = CELL.map((it) => it * devicePixelRatio);
    const wanted = clamp(this.canvas.height / map.height, least, most);
    const width = size > most ? Math.round(wanted) : size * Math.max(1, Math.round(wanted / size));
    return { width, height: width };
  }

  /** @param {CanvasRenderingContext2D} pen @param {Artwork} artwork */
  #drawPieces(pen, artwork) {
    for (const { id, pos, sprite, glyph, remembered } of artwork.picture.pieces) {
      const [place, colour] = [artwork.art.placeOf(id, pos), shade(glyph.colour)];
      const strength = remembered ? DIMMED : 1;
      if (sprite)
        this.#paint(pen, artwork, place, sprite.cell, strength, sprite.tinted ? colour : "");
      else this.#write(pen, place, glyph.symbol, colour, strength);
    }
    for (const [pos, strength] of artwork.art.flashes()) this.#fill(pen, pos, HURT, strength);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Artwork} artwork @param {Pos} pos @param {number} cell @param {number} strength @param {string} [tint] */
  #paint(pen, { art, picture }, pos, cell, strength, tint) {
    pen.globalAlpha = strength;
    art.draw(pen, picture.size, cell, this.#box(pos), tint);
  }

  /** A tile's size in text. @param {Tiles} map */
  #fit(map) {
    const { width: across, height: down, clientWidth } = this.canvas;
    const least = (clientWidth < 600 ? LEAST_TO_TOUCH : LEAST) * devicePixelRatio;
    const fitting = Math.min(across / map.width, down / map.height / SQUAT);
    const width = Math.floor(clamp(fitting, least, MOST * devicePixelRatio));
    const tallest = clamp(SMALL * devicePixelRatio, width * SQUAT, width * TALL);
    const height = Math.floor(clamp(down / map.height, width * SQUAT, tallest));
    return { width, height };
  }

  /** @param {CanvasRenderingContext2D} pen @param {Tiles} map @param {Artwork} [artwork] */
  #drawTiles(pen, map, artwork) {
    const covered = new Set(artwork?.picture.pieces.map(({ pos }) => pos.y * map.width + pos.x));
    [...map.symbols].forEach((symbol, index) => {
      const ground = map.ground[index];
      if (ground === " " && symbol === " ") return;
      const pos = { x: index % map.width, y: Math.floor(index / map.width) };
      const isLit = map.sight[index] === "1";
      const cell = artwork?.picture.ground[index] ?? null;
      if (artwork && cell !== null) {
        this.#paint(pen, artwork, pos, cell, isLit ? 1 : DIMMED);
        return;
      }
      const [colour, background] = map.palette[map.colours[index]];
      if (ground === "#" && symbol === "#" && !background) {
        const isGrey = ["plain", "grey", "dark_grey"].includes(colour);
        this.#stone(pen, pos, isGrey ? WALL : shade(colour), isLit ? 0.55 : 0.27);
        return;
      }
      this.#fill(pen, pos, isLit ? LIT : REMEMBERED, 1);
      if (background) {
        this.#fill(pen, pos, behind(background), isLit ? 1 : 0.45);
      } else if (colour !== "plain" && ground !== " ") {
        // Ground with a colour of its own, such as water or a wood, is tinted with it.
        this.#fill(pen, pos, shade(colour), isLit ? 0.1 : 0.04);
      }
      if (covered.has(index)) return;
      const isFloor = ". ".includes(symbol) && ground === ".";
      const strength = (isLit ? 1 : 0.55) * (!isFloor ? 1 : symbol === "." ? 0.6 : 0.2);
      this.#write(pen, pos, isFloor ? "·" : symbol, shade(colour), strength);
    });
  }

  /** @param {Pos} pos @returns {[number, number, number, number]} */
  #box({ x, y }) {
    const { left, top, width, height } = this.frame;
    return [Math.round(left + x * width), Math.round(top + y * height), width, height];
  }

  /** @param {CanvasRenderingContext2D} pen @param {Pos} pos @param {string} fillStyle @param {number} globalAlpha */
  #fill(pen, pos, fillStyle, globalAlpha) {
    Object.assign(pen, { fillStyle, globalAlpha }).fillRect(...this.#box(pos));
  }

  /**
   * A block of wall, with a joint around it.
   * @param {CanvasRenderingContext2D} pen @param {Pos} pos @param {string} colour @param {number} strength
   */
  #stone(pen, pos, colour, strength) {
    const [x, y, width, height] = this.#box(pos);
    const joint = Math.round(devicePixelRatio);
    this.#fill(pen, pos, colour, strength * 0.6);
    pen.globalAlpha = strength * 0.55;
    pen.fillRect(x, y, width - joint, height - joint);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Pos} pos @param {string} symbol @param {string} fillStyle @param {number} globalAlpha */
  #write(pen, pos, symbol, fillStyle, globalAlpha) {
    const [x, y, width, height] = this.#box(pos);
    Object.assign(pen, { fillStyle, globalAlpha });
    pen.fillText(symbol, x + width / 2, Math.round(y + height * 0.54));
  }

  /** @param {CanvasRenderingContext2D} pen @param {Pos} pos @param {string} strokeStyle */
  #outline(pen, pos, strokeStyle) {
    const lineWidth = 2 * Math.round(devicePixelRatio);
    Object.assign(pen, { strokeStyle, lineWidth, globalAlpha: 1 }).strokeRect(...this.#box(pos));
  }
}

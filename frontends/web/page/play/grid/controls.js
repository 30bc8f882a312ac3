// Sends keys and clicks to the server's controller, in order, and does what it asks of the page.

import { confirmed } from "../../shell/dialog.js";
import { explain, toast } from "../../shell/toast.js";
import { plainText, showPage } from "../text.js";
import { showCommands, showHistory } from "./help.js";
import { CTRL, isBound } from "./keys.js";
import { drawMode } from "./modes.js";

/** @import { Command, ControlInput, Controls as ServerControls } from "../../server.js" */

/** @param {number} [milliseconds] */
const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Controls {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #holdsCtrl = false;
  /** The mode in which the last single click fell. */
  #clickedIn = "";
  /** How many inputs are being dealt with, or wait for that. */
  pending = 0;
  /** A few words that last until the next input. */
  hint = "";
  /** The mode's elements. They last until the next state. @type {ReturnType<typeof drawMode> | null} */
  drawn = null;
  /** Draws the mode and the hint. */
  redraw = () => {};
  drawMap = () => {};
  /** The picture of a flight that is on the map now. @type {ServerControls["flight"][number] | undefined} */
  still = undefined;

  /** @param {import("../open-game.js").OpenGame} game @param {import("../tools.js").Navigation} navigation */
  constructor(game, navigation) {
    this.game = game;
    this.navigation = navigation;
    game.onChange(() => {
      this.hint = game.state.reply.hint ?? "";
      this.drawn = this.mode && drawMode(game, this.mode, (input) => this.send(input));
      this.#showFlight();
    });
  }

  /** It holds up no input, and the next state cuts it short. */
  async #showFlight() {
    const { state } = this.game;
    const isWanted = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.still = undefined;
    for (const still of (isWanted && state.controls?.flight) || []) {
      this.still = still;
      this.drawMap();
      await delay(state.controls?.beat);
      if (this.game.state !== state) return;
    }
    if (!this.still) return;
    this.still = undefined;
    this.drawMap();
  }

  /** A walk or a rest stops as soon as another input waits. */
  async #walkOn() {
    const { game } = this;
    while (typeof game.state.controls?.pause === "number") {
      const { pause, flight, beat } = game.state.controls;
      await game.whileBusy(() => delay(pause + flight.length * beat));
      if (this.pending > 1) return;
      await game.send({ control: "continue" });
    }
  }

  get mode() {
    return this.game.state.controls?.mode ?? null;
  }

  /**
   * Deals with an input after those before it, since each may change what the next means. It is
   * dropped if one of those opens a dialog, or finds that another tab has moved the game on.
   * @param {() => unknown} work
   */
  enqueue(work) {
    const { conflicts } = this.game;
    this.pending += 1;
    this.#queue = this.#queue.then(async () => {
      try {
        await this.game.queue;
        const isMeant =
          conflicts === this.game.conflicts && !document.querySelector("dialog[open]");
        if (isMeant) await work();
      } catch (error) {
        toast(explain(error), "trouble");
      }
      this.pending -= 1;
    });
  }

  /** @param {Command} command */
  run(command) {
    this.enqueue(() => this.send({ command }));
  }

  /**
   * Whether a click falls in the same mode as the first of its series. Otherwise a double click
   * would answer a question and then act again.
   * @param {MouseEvent} event
   */
  isInFirstClicksMode({ detail }) {
    const mode = this.mode ? `${this.game.state.revision} ${this.mode.text}` : "";
    if (detail < 2) this.#clickedIn = mode;
    return mode === this.#clickedIn;
  }

  /** @param {string} pressed */
  press(pressed) {
    const key =
      this.#holdsCtrl && /^[a-z]$/i.test(pressed) ? `C-${pressed.toLowerCase()}` : pressed;
    this.#holdsCtrl = key === CTRL && !this.mode && !isBound(this.game.guide, CTRL);
    if (this.#holdsCtrl) return this.#say("Ctrl and…");
    const field = this.drawn?.field;
    if (!field || key === "Escape") return this.send({ key });
    if (key === "Enter") return this.send({ text: field.value });
    // The field takes letters itself. Those that come here were typed before it was shown.
    if (key === "Backspace") field.value = [...field.value].slice(0, -1).join("");
    else if (key === "Space" || [...key].length === 1) field.value += key === "Space" ? " " : key;
    return undefined;
  }

  /** @param {ControlInput} control */
  async send(control) {
    const { game } = this;
    const { page, request } = await game.send({ control });
    await this.#walkOn();
    if (page?.title) showPage(page);
    else if (page) this.#say(plainText(page));
    if (request === "help") showCommands(this);
    if (request === "history") showHistory(game);
    if (request === "quit") await this.navigation.leave();
    if (request === "ask_to_quit") await this.#askToQuit();
  }

  async #askToQuit() {
    if (this.game.state.kind === "trial") return this.navigation.endTrial();
    const words = "The start page offers the game again.";
    if (await confirmed("Stop playing?", words, "Save and close")) await this.navigation.leave();
  }

  /** @param {string} hint */
  #say(hint) {
    this.hint = hint;
    this.redraw();
  }
}

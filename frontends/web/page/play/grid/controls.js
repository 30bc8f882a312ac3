// Turns keys and clicks into actions, for a game on a grid.

import { confirmed } from "../../shell/dialog.js";
import { capitalised } from "../../shell/dom.js";
import { explain, toast } from "../../shell/toast.js";
import { plainText, showPage } from "../text.js";
import { isSame } from "../ways.js";
import { Cursor, describe } from "./cursor.js";
import { showCommands, showHistory } from "./help.js";
import { CTRL, Keymap, spelled } from "./keys.js";
import { aiming, following, pointing, typing } from "./modes.js";
import { answering } from "./question.js";
import { travel } from "./travel.js";

/** @import { Binding, Pos } from "../../server.js" */
/** @import { Reply } from "../../server.js" */
/** @import { Mode } from "./modes.js" */

export class Controls {
  /** A mode that the player began. @type {Mode | null} */
  #begun = null;
  /** The mode that answers the game's question. @type {Mode | null} */
  #question = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #holdsCtrl = false;
  /** How many inputs are being dealt with, or wait for that. */
  pending = 0;
  /** A word from the page, which lasts until the next input. */
  hint = "";
  /** Draws the mode and the hint. */
  redraw = () => {};

  /** @param {import("../open-game.js").OpenGame} game @param {import("../tools.js").Navigation} navigation */
  constructor(game, navigation) {
    this.game = game;
    this.navigation = navigation;
    this.keymap = new Keymap(game.guide);
    game.onChange(() => {
      const { guide, prompt, scene } = game.state;
      if (guide) this.keymap = new Keymap(guide);
      this.#begun = null;
      this.#question = prompt && answering(prompt, scene, this.keymap, (it) => game.act(it));
    });
  }

  get mode() {
    return this.#begun ?? this.#question;
  }

  /**
   * Deals with an input after those before it, since each may change what the next means.
   * @param {() => unknown} work
   */
  input(work) {
    this.pending += 1;
    this.#queue = this.#queue.then(async () => {
      try {
        await this.game.queue;
        this.hint = "";
        await work();
      } catch (error) {
        toast(explain(error), "trouble");
      }
      this.pending -= 1;
      this.redraw();
    });
  }

  /** @param {string} pressed */
  press(pressed) {
    const key =
      this.#holdsCtrl && /^[a-z]$/i.test(pressed) ? `C-${pressed.toLowerCase()}` : pressed;
    this.#holdsCtrl = key === CTRL && !this.mode && !this.keymap.uses(CTRL);
    if (this.#holdsCtrl) return this.#say("Ctrl and…");
    const taken = this.mode ? this.mode.press(key, this.keymap.way(key)) : false;
    if (taken !== false) return taken;
    const { over, actions } = this.game.state;
    const binding = this.keymap.find(key);
    if (this.#begun) return this.#say("Esc cancels.");
    if (binding) return this.obey(binding);
    if (key === "Escape" || key === "Space") return undefined;
    if (this.#question) return this.#say(`${spelled(key)} is not an answer.`);
    if (this.keymap.isPrefix(key)) {
      return this.#begin(following(key, this.keymap, (keys) => this.#finish(keys), this.#cancel));
    }
    if (key === "Enter" && over) return this.navigation.leave();
    if (key === "Enter" && actions.length === 1) return this.game.act(actions[0]);
    return this.#shrug(key);
  }

  /** @param {Pos} pos */
  async click(pos) {
    const { scene, over } = this.game.state;
    if (this.mode) return this.mode.click?.(pos);
    if (!over && !isSame(pos, scene.player.pos)) {
      const obstacle = await travel(this.game, this.keymap, pos, () => this.pending === 1);
      return obstacle && this.#say(`In the way: ${obstacle.name}. Click it to go on.`);
    }
    // Stairs are taken by the key that they look like.
    const ground = scene.map?.ground[pos.y * scene.map.width + pos.x] ?? " ";
    const stairs = !over && "<>".includes(ground) && this.keymap.find(ground);
    return stairs ? this.obey(stairs) : this.#say(describe(scene, pos));
  }

  /** @param {Pick<Binding, "kind" | "text">} command */
  async obey({ kind, text }) {
    const { game } = this;
    const { scene, over, actions } = game.state;
    if (kind === "help") return showCommands(this);
    if (kind === "history") return showHistory(game);
    if (kind === "page") {
      const reply = await game.send({ page: text });
      return reply.page ? this.#show(reply) : this.#say("There is nothing to show yet.");
    }
    if (kind === "quit") return this.#quit();
    if (over) return this.#say("The game is over.");
    if (this.#question) return this.#say("Answer the question first.");
    const actWith = (/** @type {string} */ operand) => game.act(`${text} ${operand}`);
    const cancel = this.#cancel;
    switch (kind) {
      case "act":
        // One who can do nothing else waits, whichever command they give.
        return game.act(actions.length === 1 && actions[0] === "wait" ? "wait" : text);
      case "aim":
        return this.#begin(aiming(`${capitalised(text)} which way?`, scene, actWith, cancel));
      case "target":
        return this.#begin(pointing(`${text}:`, Cursor.aiming(scene), actWith, cancel));
      case "look":
        return this.#begin(pointing("Look:", Cursor.looking(scene), cancel, cancel));
      case "type":
        return this.#begin(typing("Your command?", {}, (line) => this.#enter(line), cancel));
      default:
        return undefined;
    }
  }

  /** @param {string} line */
  async #enter(line) {
    return line ? this.#show(await this.game.send({ line })) : this.#cancel();
  }

  /** @param {string} keys */
  #finish(keys) {
    this.#cancel();
    const binding = this.keymap.find(keys);
    return binding ? this.obey(binding) : this.#shrug(keys);
  }

  /** @param {Reply} reply */
  async #show({ page, request }) {
    if (request) await this.obey({ kind: request, text: "" });
    else if (page?.title) showPage(page);
    else if (page) this.#say(plainText(page));
  }

  async #quit() {
    const asks = this.game.guide.confirmsLeaving && !this.game.state.over;
    if (asks && this.game.state.kind === "trial") return this.navigation.endTrial();
    const words = "The start page offers the game again.";
    if (!asks || (await confirmed("Stop playing?", words, "Save and close"))) {
      await this.navigation.leave();
    }
  }

  /** @param {Mode} mode */
  #begin(mode) {
    this.#begun = mode;
    this.redraw();
  }

  #cancel = () => {
    this.#begun = null;
    this.redraw();
  };

  /** @param {string} hint */
  #say(hint) {
    this.hint = hint;
    this.redraw();
  }

  /** @param {string} keys */
  #shrug(keys) {
    this.#say(`${spelled(keys)} does nothing. F1 lists the keys.`);
  }
}

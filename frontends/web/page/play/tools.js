// What the bar offers during a game: saving, the replay, help and leaving.

import { request } from "../shell/api.js";
import { confirmed } from "../shell/dialog.js";
import { button } from "../shell/dom.js";
import { openBy, wayBack } from "../shell/games.js";
import { toast } from "../shell/toast.js";
import { reopening } from "./open-game.js";
import { showSaves } from "./saves.js";

/** @import { OpenGame } from "./open-game.js" */
/** @typedef {Record<"leave" | "endTrial" | "review", () => Promise<void>>} Navigation */

/** @param {OpenGame} game @param {AbortSignal} signal */
export function tools(game, signal) {
  const close = async () => {
    await game.queue;
    const { said } = await request("DELETE", game.path).catch((error) => {
      if (error.status !== 404 && error.status !== 0) throw error;
      return {};
    });
    if (said) toast(said);
    if (!signal.aborted) location.replace(wayBack(game.id));
  };
  const endTrial = async () => {
    if (await confirmed("End the trial?", "A trial is not saved.", "End the trial")) await close();
  };
  const leave = async () => {
    await game.queue;
    const { kind, step, over } = game.state;
    // The editor's trials are begun and closed all the time, and are nobody's to lose.
    const isAtStake = kind === "trial" && step > 0 && !over && wayBack(game.id) === "#/";
    await (isAtStake ? endTrial() : close());
  };
  const catchUp = () => document.hidden || game.send(null).catch(() => {});
  document.addEventListener("visibilitychange", catchUp, { signal });
  const review = () => reopening(game.path, () => openBy(`${game.path}/review`, {}, location.hash));

  /** @param {() => void} help @param {() => unknown} [toggleTiles] */
  const buttons = (help, toggleTiles) => {
    /** @type {Record<string, [string, () => unknown]>} */
    const byKey = {
      ...(toggleTiles ? { F3: ["Tiles", toggleTiles] } : {}),
      F2: ["Save", () => showSaves(game)],
      ...(game.isPlayed ? { F4: ["Review", review] } : {}),
      F1: ["Help", help],
      F8: ["Close", leave],
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const isBare = !(event.altKey || event.ctrlKey || event.metaKey);
      if (!isBare || !Object.hasOwn(byKey, event.key)) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) byKey[event.key][1]();
    };
    addEventListener("keydown", onKey, { signal });
    return Object.entries(byKey).map(([key, [label, run]]) =>
      button(label, run, { class: "quiet", title: key, "aria-keyshortcuts": key }),
    );
  };
  return { leave, endTrial, review, buttons };
}

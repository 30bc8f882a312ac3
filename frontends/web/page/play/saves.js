// The dialogs for saving and loading.

import { Failure } from "../shell/api.js";
import { askForm, confirmed, openDialog } from "../shell/dialog.js";
import { button, field, h } from "../shell/dom.js";
import { ago } from "../shell/time.js";
import { explain, toast } from "../shell/toast.js";

/** @import { OpenGame } from "./open-game.js" */

const SLOTS = [1, 2, 3, 4, 5];
/** The status of a refusal to replace another game's save. */
const OCCUPIED = 412;

/** @param {OpenGame} game */
function saveToFolder(game) {
  const value = `game-${game.state.seed}.sav`;
  const name = h("input", { name: "name", required: true, value });
  const hint = "An earlier save of this game under that name is replaced. The start page lists it.";
  return askForm("Save to the folder", field("File name", name, hint), "Save", async () => {
    const file = name.value.trim().replace(/(\.sav)?$/, ".sav");
    const { said } = await game.send({ save: file }).catch(async (error) => {
      if (!(error instanceof Failure && error.status === OCCUPIED)) throw error;
      const words = error.message.replace(/\.$/, ", or replace it for good.");
      if (!(await confirmed("Replace that save?", words, "Replace"))) throw error;
      return game.send({ replace: file });
    });
    if (said) toast(said);
  });
}

/** Gives a file to the browser's downloads. @param {File} file */
function handOver(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {OpenGame} game */
export async function showSaves(game) {
  const slots = game.state.kind === "play" ? (await game.send("slots")).slots : undefined;
  if (document.querySelector("dialog[open]")) return;
  const trouble = h("p.trouble", { role: "alert" });
  /** @param {() => Promise<void>} work */
  const attempt = (work) =>
    work().catch((error) => {
      trouble.textContent = explain(error);
    });
  /** @param {import("../server.js").Input} input */
  const send = (input) =>
    attempt(async () => {
      const { said } = await game.send(input);
      if (said) toast(said);
      dialog.close();
    });
  /** @param {number} slot */
  const row = (slot) => {
    const held = slots?.find((it) => it.slot === slot);
    const words = held && `${held.label.name}, ${held.label.progress} · ${ago(held.written)}`;
    const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb} slot ${slot}` });
    return h(
      "li",
      h("b", slot),
      h("span", { class: held ? "" : "faint" }, words ?? "empty"),
      held && button("Load", () => send({ restore: slot }), named("Load")),
      button(held ? "Replace" : "Save", () => send({ save: `${slot}` }), named("Save in")),
    );
  };
  /** @param {string} kind */
  const download = (kind) => {
    // A plain link would carry no token.
    const onclick = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      return attempt(async () => handOver(await game.file(kind)));
    };
    return h("a.button", { href: location.hash, onclick }, `Download ${kind}`);
  };
  const toFolder = button("Save to the folder…", () => {
    dialog.close();
    saveToFolder(game);
  });
  const advice = slots
    ? "The game saves itself as you play. Slots keep a moment."
    : game.isPlayed && "A trial does not save itself.";
  const parts = [
    advice && h("p.faint", advice),
    slots && h("ol.slots", SLOTS.map(row)),
    trouble,
    h("div.row", game.isPlayed && toFolder, download("save"), download("replay")),
  ];
  const dialog = openDialog(slots ? "Save and load" : "Save", h("div.stack", parts));
}

// What the bar offers during a game: saving, the replay, help and leaving.

import { getFile, request } from "../shell/api.js";
import { askForm, openDialog } from "../shell/dialog.js";
import { button, field, h } from "../shell/dom.js";
import { openBy, wayBack } from "../shell/games.js";
import { explain, toast } from "../shell/toast.js";

/** @import { Table } from "./table.js" */
/** @typedef {{ leave: () => Promise<void>, review: () => Promise<void> }} Errands */

const SLOTS = [1, 2, 3, 4, 5];

/** @param {Table} table */
function saveToFolder(table) {
  const name = h("input", {
    name: "name",
    required: true,
    value: `game-${table.picture.seed}.sav`,
  });
  const hint = "A save of that name is replaced. The start page lists it.";
  return askForm("Save to the folder", field("File name", name, hint), "Save", async () => {
    const file = name.value.trim().replace(/(\.sav)?$/, ".sav");
    toast((await table.wish({ save: file })).said ?? "");
  });
}

/** Gives a file to the browser's downloads. @param {File} file */
function handOver(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Table} table */
async function showSaves(table) {
  const slots = table.picture.kind === "play" ? new Map((await table.wish("slots")).slots) : null;
  const trouble = h("p", { class: "trouble", role: "alert" });
  /** @param {() => Promise<void>} work */
  const attempt = (work) =>
    work().catch((error) => {
      trouble.textContent = explain(error);
    });
  /** @param {import("./wishes.js").Wish} wish */
  const grant = (wish) =>
    attempt(async () => {
      const { said } = await table.wish(wish);
      if (said) toast(said);
      dialog.close();
    });
  /** @param {number} slot */
  const row = (slot) => {
    const label = slots?.get(slot);
    const words = label ? `${label.name}, turn ${label.turn}` : "empty";
    return h(
      "li",
      {},
      h("b", {}, slot),
      h("span", { class: label ? "" : "faint" }, words),
      label &&
        button("Load", () => grant({ restore: slot }), { "aria-label": `Load slot ${slot}` }),
      button("Save", () => grant({ save: `${slot}` }), { "aria-label": `Save in slot ${slot}` }),
    );
  };
  /** @param {string} kind */
  const download = (kind) => {
    const path = `${table.path}/${kind}`;
    // A plain link would carry no token.
    const onclick = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      return attempt(async () => handOver(await getFile(path)));
    };
    return h("a", { class: "button", href: location.hash, onclick }, `Download ${kind}`);
  };
  const toFolder = button("Save to the folder…", () => {
    dialog.close();
    saveToFolder(table);
  });
  const parts = [
    slots && h("p", { class: "faint" }, "The game saves itself as you play. Slots keep a moment."),
    slots && h("ol", { class: "slots" }, SLOTS.map(row)),
    trouble,
    h("div", { class: "row" }, table.isPlayed && toFolder, download("save"), download("replay")),
  ];
  const dialog = openDialog(slots ? "Save and load" : "Save", h("div", { class: "stack" }, parts));
}

/** @param {Table} table @param {AbortSignal} signal */
export function tools(table, signal) {
  const leave = async () => {
    await table.queue;
    const { saved } = await request("DELETE", table.path).catch((error) => {
      if (error.status !== 404 && error.status !== 0) throw error;
      return { saved: false };
    });
    if (saved) toast("The game is saved.");
    if (!signal.aborted) location.replace(wayBack(table.id));
  };
  const catchUp = () => document.hidden || table.wish(null).catch(() => {});
  document.addEventListener("visibilitychange", catchUp, { signal });
  const review = () => openBy(`${table.path}/review`, {}, location.hash);

  /** @param {() => void} help */
  const buttons = (help) => {
    /** @type {Record<string, [string, () => unknown]>} */
    const byKey = {
      F2: ["Save", () => showSaves(table)],
      ...(table.isPlayed ? { F4: ["Review", review] } : {}),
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
  return { leave, review, buttons };
}

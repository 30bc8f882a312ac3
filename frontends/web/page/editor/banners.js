// What the writer must know of the file and of unsaved work, above the panes.

import { button, fill, h } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { link } from "../shell/view.js";
import { askCopy } from "./creating.js";
import { reopen, reread, switchTo } from "./opening.js";

/** @import { Draft } from "./draft.js" */

const STOPPED = "The server is stopped. What you type is kept in this browser until it is back.";
const OTHER_WORK = "This browser holds other unsaved work on this file.";

/** @param {"alert" | "status"} role @param {string} text @param {...HTMLElement} buttons */
const banner = (role, text, ...buttons) => h("div.banner.row", { role }, h("p", text), buttons);

/** @param {Draft} draft */
function overtaken(draft) {
  const saveCopy = async () => {
    const file = await askCopy(draft);
    if (!file) return;
    toast("Your version is in the new file.");
    await draft.refresh(true);
    if (file === draft.file) reopen();
    else location.hash = link("edit", file);
  };
  const drop = async () => {
    await reread(draft, true);
    if (draft.isGone) location.hash = "#/";
  };
  const what = draft.isGone ? "has been moved, deleted or changed" : "has changed";
  return banner(
    "alert",
    `This file ${what} on disk since you opened it, so your work cannot be saved over it.`,
    button("Save mine as a new file", saveCopy),
    button(draft.isGone ? "Drop mine" : "Drop mine, and load it", drop),
  );
}

/** @param {Draft} draft */
export function banners(draft) {
  const element = h("div.banners");
  const otherWork = () =>
    draft.keeper
      .others()
      .find(({ work }) => work.edits || ![draft.text, draft.opened.text].includes(work.text));
  const showOther = () => {
    const kept = otherWork();
    return kept && switchTo(draft, kept);
  };
  let drawn = "";
  const refresh = () => {
    const { isOvertaken, isGone, unsent, opened } = draft;
    const hasOther = !!otherWork();
    const look = JSON.stringify([isOvertaken, isGone, !!unsent, hasOther, opened.notice]);
    if (look === drawn) return;
    drawn = look;
    const showButton = button("Show that instead", showOther);
    fill(
      element,
      isOvertaken && overtaken(draft),
      unsent && banner("status", STOPPED),
      hasOther && banner("status", OTHER_WORK, showButton),
      opened.notice && banner("status", opened.notice),
    );
  };
  return { element, refresh };
}

// Plays the draft, saved or not, with a character who is not kept.

import { askForm } from "../shell/dialog.js";
import { field, h, select } from "../shell/dom.js";
import { openGame } from "../shell/games.js";
import { toast } from "../shell/toast.js";
import { dropDown } from "./controls.js";
import { entryGroups } from "./pickers.js";

/** @import { Editor, Entry } from "./types.js" */

const CHARACTERS = [
  ["tough", "a tough one, from the test bench"],
  ["medium", "a medium one, from the test bench"],
  ["weak", "a weak one, from the test bench"],
  ["", "a beginner, newly rolled"],
];

/** @param {Editor} editor @param {Entry} [room] Where to start, if not at the beginning. */
export async function askTrial(editor, room) {
  const { draft } = editor;
  await draft.settled();
  if (!draft.review.readable)
    return toast("It cannot be played until its mistake is mended.", "trouble");
  const rooms = entryGroups(editor.adventure, editor.adventure.formsOf(["room"]));
  const start = dropDown(rooms, "the beginning", room?.id);
  const bench = select(CHARACTERS, {}, sessionStorage.getItem("bench") ?? undefined);
  const note = h("p.faint", "Leaving the game brings you back here, with your work as it is.");
  const fields = [field("Start in", start), field("Character", bench), note];
  const { subject } = editor.adventure;
  await askForm("Try it out", fields, subject ? "Save and play" : "Play", async () => {
    if (subject) await draft.save();
    const what = subject
      ? { file: subject.file, part: subject.part }
      : { file: draft.file, text: draft.text };
    sessionStorage.setItem("bench", bench.value);
    const number = editor.adventure.room(start.value)?.number;
    const settings = { create: "auto", bench: bench.value || undefined, start: number?.toString() };
    return openGame({ ...what, settings, trial: true }, location.hash);
  });
}

// The controls of a trigger: its sentences, and the steps that hold further steps.

import { h, signButton } from "../shell/dom.js";
import { addButton, append, labelled, rows, typed } from "./controls.js";
import { pickPhrase } from "./phrasebook.js";
import { keySlot, neverEmpty } from "./slots.js";
import { pairRows } from "./tables.js";
import { asTable, get, isTable, numberOrText, shown } from "./tree.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Editor, Slot, Value } from "./types.js" */

/** A sentence to type, with the phrasebook beside it.
 * @param {Editor} editor @param {Slot} slot @param {"when" | "condition" | "step"} kind @param {string} label */
export function sentenceBox(editor, slot, kind, label, placeholder = "") {
  const look = { class: "sentence", rows: 1, spellcheck: "false" };
  const box = typed(editor, slot, "textarea", { "aria-label": label, placeholder, ...look });
  const pick = async () => {
    const phrase = await pickPhrase(editor.adventure, kind);
    if (phrase === undefined) return;
    // `and` binds more tightly than `or`.
    const old = /\bor\b/i.test(box.value) ? `(${box.value})` : box.value;
    const value = kind === "condition" && old.trim() ? `${old} and ${phrase}` : phrase;
    await editor.put(slot, value, slot.path);
  };
  return h("div.picker", box, signButton("☰", `Pick from a list: ${label}`, pick));
}

/** A button that adds a sentence from the phrasebook to a list.
 * @param {Editor} editor @param {Slot} slot @param {"when" | "step"} kind @param {string} text @param {string} label */
function phraseButton(editor, slot, kind, text, label) {
  const pick = async () => {
    const phrase = await pickPhrase(editor.adventure, kind);
    if (phrase !== undefined) await append(editor, slot, phrase);
  };
  return addButton(text, label, pick, slot.path);
}

/** What a trigger waits for. @param {Editor} editor @param {Slot} slot @param {string} label */
export function sentenceList(editor, slot, label) {
  const boxes = rows(editor, slot, label, (item, name) =>
    sentenceBox(editor, neverEmpty(item, ""), "when", name),
  );
  return [boxes, phraseButton(editor, slot, "when", "Or when…", `Add to: ${label}`)];
}

/** @param {Editor} editor @param {Slot} slot @param {string} label @returns {Child} */
export function stepList(editor, slot, label) {
  const steps = rows(editor, slot, label, (item, name) => step(editor, item, name));
  return [steps, phraseButton(editor, slot, "step", "Add a step", `Add a step: ${label}`)];
}

/** @param {Editor} editor @param {Slot} slot @param {string} label */
function step(editor, slot, label) {
  const value = slot.read(editor.adventure.tree);
  if (!isTable(value)) return sentenceBox(editor, neverEmpty(slot, ""), "step", label);
  return h("div.block", blockParts(editor, slot, value));
}

/** @param {Editor} editor @param {Slot} slot @param {Value} value @returns {HTMLElement[]} */
function blockParts(editor, slot, value) {
  const has = (/** @type {string} */ key) => get(value, key) !== undefined;
  /** @param {string} key @param {string} label @param {Value} blank @param {(slot: Slot) => Child} control */
  const part = (key, label, blank, control) => {
    const inner = neverEmpty(keySlot(slot, key), blank);
    return labelled(inner.path, label, control(inner));
  };
  /** @param {string} key @param {string} label */
  const steps = (key, label) => part(key, label, [], (inner) => stepList(editor, inner, label));
  /** @param {string} key @param {string} label @param {(text: string) => Value} [parse] */
  const words = (key, label, parse) =>
    part(key, label, "", (inner) => typed(editor, inner, "input", { "aria-label": label }, parse));
  const answers = () =>
    part("answers", "Answers", {}, (inner) =>
      pairRows(editor, inner, "answer", [], (answer, key) => stepList(editor, answer, key)),
    );

  const among = ["each", "pick"].find(has);
  if (among) {
    const test = keySlot(slot, "if");
    return [
      words(among, among === "each" ? "For each" : "For a random"),
      labelled(test.path, "Only if", sentenceBox(editor, test, "condition", "Only if", "always")),
      steps("do", "With it"),
      steps("else", "If there is none"),
    ];
  }
  if (has("ask_number")) return [words("ask_number", "Question"), steps("do", "With its amount")];
  if (has("if")) {
    const test = part("if", "If", "", (inner) =>
      sentenceBox(editor, inner, "condition", "Only if"),
    );
    return [test, steps("do", "Then"), steps("else", "Otherwise")];
  }
  if (has("choose"))
    return [part("choose", "One of these, by chance", [], (it) => chances(editor, it))];
  if (has("after")) return [words("after", "Turns to wait", numberOrText), steps("do", "Then")];
  if (has("riddle"))
    return [words("riddle", "Riddle"), answers(), steps("else", "On any other answer")];
  if (has("ask") && has("answers")) return [words("ask", "Question"), answers()];
  if (has("ask")) return [words("ask", "Question"), steps("yes", "On yes"), steps("no", "On no")];
  return [h("code", shown(value))];
}

/** Each option is a step or a list of them, or else a table of `weight` and `do`.
 * @param {Editor} editor @param {Slot} slot */
function chances(editor, slot) {
  /** @param {Slot} item @param {string} label */
  const option = (item, label) => {
    /** @type {Slot} */
    const weighted = {
      path: item.path,
      read(tree) {
        // A copy is written back whole, which it must be when it loses its weight.
        const written = item.read(tree) ?? [];
        return get(written, "weight") === undefined ? { do: written } : { ...asTable(written, "") };
      },
      write: (tree, value) =>
        item.write(tree, get(value, "weight") === undefined ? get(value, "do") : value),
    };
    const about = { "aria-label": `Weight: ${label}`, placeholder: "1" };
    const box = typed(editor, keySlot(weighted, "weight"), "input", about, numberOrText);
    const steps = stepList(editor, neverEmpty(keySlot(weighted, "do"), []), label);
    return h("div.block", h("label.weight", "Weight", box), h("div.nested", steps));
  };
  const add = () => append(editor, slot, { weight: 1, do: [] });
  const adder = addButton("Add a chance", "Add a chance", add, slot.path);
  return [rows(editor, slot, "Chance", option), adder];
}

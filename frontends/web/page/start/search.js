// The field that narrows a long list of the start page to the rows with some words.

import { h, plainInput } from "../shell/dom.js";

/** A list with more rows than this gets a field. */
const SHORT = 12;

/** What each field holds, by its label. A list that is made anew keeps its search. */
const typed = new Map();

/** In lower case, without accents or apostrophes. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

/**
 * A field that searches the rows now in `list`, unless they are few.
 * @param {string} label @param {HTMLElement} list
 */
export function searchField(label, list) {
  const rows = [...list.children];
  if (rows.length <= SHORT) return null;
  const texts = rows.map((row) => plain(row.querySelector("div")?.textContent ?? ""));
  const narrow = () => {
    typed.set(label, input.value);
    const words = plain(input.value).split(/[^\p{L}\p{N}]+/u);
    const found = rows.filter((_, place) => words.every((word) => texts[place].includes(word)));
    list.replaceChildren(
      ...(found.length > 0 ? found : [h("li.empty", "Nothing has those words.")]),
    );
  };
  const input = plainInput({
    type: "search",
    "aria-label": label,
    placeholder: `Search ${rows.length}…`,
    value: typed.get(label),
    oninput: narrow,
  });
  narrow();
  return input;
}

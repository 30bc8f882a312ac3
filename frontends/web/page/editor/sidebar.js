// The sections of the file, and the entries of the one that is open.

import { button, fill, h } from "../shell/dom.js";
import { add, makeForAll } from "./actions.js";
import { searchBox } from "./controls.js";
import { placedFindings } from "./findings.js";
import { get, listOf, pathKey, shown } from "./tree.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Editor, Entry, Form } from "./types.js" */

/** The worst finding about each entry that has any. @param {Editor} editor */
export function worstFindings(editor) {
  const worst = new Map();
  for (const { place, severity } of placedFindings(editor)) {
    const entry = place && editor.adventure.entryAt(place);
    if (entry && worst.get(entry) !== "error") worst.set(entry, severity);
  }
  return /** @type {Map<Entry, string>} */ (worst);
}

/** The second line of an entry's row. @param {Adventure} adventure @param {Entry} entry */
function detailOf(adventure, entry) {
  const { form, value } = entry;
  if (form.bare) return shown(get(value, form.bare) ?? value).slice(0, 80);
  if (form.sort === "trigger") {
    const sentences = listOf(get(value, get(value, "name") ? "when" : "do"));
    return shown(sentences.find((it) => typeof it === "string"));
  }
  const place = adventure.placeOf(entry);
  const type = shown(get(value, "type") ?? get(value, "like")) || adventure.typeOf(entry);
  return [type, place && adventure.nameOf(place)].filter(Boolean).join(" · ");
}

/** Arrow keys move among the buttons of a list, which is one stop for Tab. @param {KeyboardEvent} event */
function onkeydown(event) {
  const row = /** @type {HTMLButtonElement} */ (event.target);
  const all = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const place = all.indexOf(row);
  const stop = { ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: all.length - 1 }[
    event.key
  ];
  const next = all[stop ?? -1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** @param {Editor} editor @param {() => void} onpick Told when an entry is picked. */
export function sidebar(editor, onpick) {
  const [tabs, tools] = [h("div.sections"), h("div.list-tools")];
  const list = h("div.entries", { role: "group", onkeydown });
  const search = searchBox("Find", { oninput: refresh });
  const element = h("nav.sidebar", { "aria-label": "Contents" }, tabs, search, list, tools);
  /** @type {Form | undefined} */
  let open;
  let drawn = "";

  /** @param {Form} form */
  function toolsFor(form) {
    const forAll = form.fields.filter((field) => field.makes?.for_all);
    return [
      button(`+ New ${form.noun}`, () => add(editor, form)),
      ...forAll.map((it) =>
        button(it.makes?.for_all, () => makeForAll(editor, form, it), { class: "quiet add" }),
      ),
    ];
  }

  function refresh() {
    const { adventure, selected } = editor;
    const [form, chosen] = [adventure.sectionAt(selected), adventure.entryAt(selected)];
    const worst = worstFindings(editor);
    const isTop = form.shape === "top";
    if (form !== open) {
      [open, search.value] = [form, ""];
      fill(tools, !isTop && toolsFor(form));
    }
    const entries = isTop ? [] : adventure.entries(form);
    const wanted = search.value.trim().toLowerCase();
    const rows = entries.flatMap((it) => {
      const [name, detail] = [adventure.nameOf(it), detailOf(adventure, it)];
      const row = { path: it.path, name, detail, mark: worst.get(it), isChosen: it === chosen };
      return `${it.path[1]} ${name} ${detail}`.toLowerCase().includes(wanted) ? row : [];
    });
    const counts = adventure.sections.map((it) =>
      it.shape === "top" ? "" : adventure.entries(it).length,
    );
    if (drawn === JSON.stringify([form.key, rows, counts])) return;
    drawn = JSON.stringify([form.key, rows, counts]);

    const focused =
      element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    const tab = (/** @type {Form} */ it, /** @type {number} */ index) => {
      const go = () => {
        editor.select([it.key]);
        if (it.shape === "top") onpick();
      };
      const more = { class: "quiet", "aria-current": it === form && "true", "data-key": it.key };
      return button(
        [
          h("span", it.shape === "top" && adventure.subject ? "Script" : it.plural),
          " ",
          h("small", counts[index]),
        ],
        go,
        more,
      );
    };
    const stop = rows.find((it) => it.isChosen) ?? rows[0];
    const row = (/** @type {typeof rows[0]} */ it) => {
      const go = () => {
        editor.select(it.path);
        onpick();
      };
      const more = {
        class: `quiet link ${it.mark ?? ""}`,
        "aria-current": it.isChosen && "true",
        tabindex: it === stop ? 0 : -1,
        "data-key": pathKey(it.path),
      };
      return button([h("span", it.name), it.detail && h("small", it.detail)], go, more);
    };
    fill(tabs, adventure.sections.map(tab));
    fill(list, rows.map(row));
    [search.hidden, list.ariaLabel] = [entries.length < 9 && !wanted, form.plural];
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    [...element.querySelectorAll("button")].find((it) => it.dataset.key === focused)?.focus();
  }
  return { element, refresh };
}

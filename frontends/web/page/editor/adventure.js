// A file as its forms see it: entries, their names, and the fields and defaults of each.

import { capitalised } from "../shell/dom.js";
import { caption } from "../shell/rooms.js";
import { Definitions } from "./definitions.js";
import { alike, asTable, folded, get, listOf, pairsOf, shown, variablesIn } from "./tree.js";

/** @import { Entry, Field, Form, Game, Path, Review, Table, Value } from "./types.js" */
/** @typedef {{ id: string, name: string, library: string, values: Table }} Shelved */

/** The sorts that share one set of ids. */
export const PLACES = ["room", "item", "monster"];

/** The forms that a script has, and the fields of its top. */
const SCRIPT = ["top", "trigger", "region", "verb", "start", "variables", "format", "walkthrough"];

/** @type {WeakMap<Table, Adventure>} */
const owners = new WeakMap();

/** The adventure that has this tree. @param {Table} tree */
export const adventureOf = (tree) => /** @type {Adventure} */ (owners.get(tree));

export class Adventure {
  /** @type {Map<Form, Entry[]>} */
  #entries = new Map();
  /** @type {Map<Form, Map<string, Entry>>} */
  #ids = new Map();
  /** @type {Map<Form, Shelved[]>} */
  #shelves = new Map();
  /** @type {Entry[] | undefined} */
  #variables;

  /** @param {Game} game @param {string} purpose @param {Review} review
   * @param {[string, Table][]} libraries Those that it can summon from. */
  constructor(game, purpose, review, libraries) {
    this.game = game;
    this.tree = review.tree ?? {};
    owners.set(this.tree, this);
    this.plan = new Map(review.plan.map((plot) => [plot.id, plot]));
    this.libraries = libraries;
    this.isLibrary = purpose === "library";
    /** The adventure that this is the script of. */
    this.subject = review.subject;
    /** The forms whose entries can be named. */
    this.forms = game.forms.filter((it) => (this.isLibrary ? it.shelved : it.shape !== "part"));
    /** Those that have a list of their own. */
    this.sections = this.forms.filter((it) => this.#isOwn(it));
    this.definitions = new Definitions([...libraries.map(([, tree]) => tree), this.tree]);
  }

  /** Whether the file itself can have it. @param {Form | Field} part */
  #isOwn(part) {
    return !this.subject || SCRIPT.includes(part.key);
  }

  /** What a trigger calls an entry. An imported adventure has ids only for its things.
   * @param {Entry} entry */
  wordFor({ form, id, number }) {
    const hasId = this.#isOwn(form) || ["item", "monster"].includes(form.sort);
    return hasId ? id : `${form.key}#${number}`;
  }

  /** Each variable, as an entry that can be renamed. */
  variables() {
    const form = /** @type {Form} */ (this.form("top"));
    this.#variables ??= pairsOf(variablesIn(get(this.tree, "variables"))).map(([id, value]) => {
      return { form, path: ["variables", id], id, number: 0, value };
    });
    return this.#variables;
  }

  /** @param {unknown} key */
  form(key) {
    return this.game.forms.find((form) => alike(form.key, key));
  }

  /** In written order. @param {Form | undefined} form @returns {Entry[]} */
  entries(form) {
    if (!form) return [];
    const tree = this.#isOwn(form) ? this.tree : (this.subject?.tree ?? {});
    const entries = this.#entries.get(form) ?? readEntries(tree, form);
    this.#entries.set(form, entries);
    return entries;
  }

  /** @param {string[]} sorts */
  formsOf(sorts) {
    return this.forms.filter((form) => sorts.includes(form.sort));
  }

  /** The items and the monsters. */
  things() {
    return this.formsOf(["item", "monster"]).flatMap((form) => this.entries(form));
  }

  /** What an id or a number, such as `#3` or `room#3`, stands for.
   * @param {Value | undefined} name @param {Form[]} forms */
  find(name, forms) {
    if (typeof name !== "string") return undefined;
    for (const form of forms) {
      let ids = this.#ids.get(form);
      if (!ids) {
        const names = (/** @type {Entry} */ { id, number }) => [
          id,
          `#${number}`,
          `${form.key}#${number}`,
        ];
        ids = new Map(this.entries(form).flatMap((it) => names(it).map((id) => [folded(id), it])));
        this.#ids.set(form, ids);
      }
      const entry = ids.get(folded(name));
      if (entry) return entry;
    }
    return undefined;
  }

  /** The forms that a reference picks from. @param {Field} field */
  targetsOf(field) {
    return this.forms.filter((form) => Object.hasOwn(field.to, form.key));
  }

  /** @param {Value | undefined} id */
  room(id) {
    return this.find(id, this.formsOf(["room"]));
  }

  /** The room in which the adventure starts. */
  start() {
    const start = get(this.tree, "start") ?? get(this.subject?.tree, "start");
    return this.room(start) ?? this.entries(this.form("room"))[0];
  }

  /** The form whose list a path leads into. @param {Path} path */
  sectionAt(path) {
    const own = this.sections.find((form) => form.shape !== "top" && alike(form.key, path[0]));
    return own ?? this.sections[0];
  }

  /** The entry that a path leads into. @param {Path} path */
  entryAt(path) {
    const entries = this.entries(this.sectionAt(path));
    const step = folded(path[1] ?? "");
    const isOnPath = (/** @type {Entry} */ it) =>
      it.path.length === 0 || folded(it.path[1]) === step;
    const isBareList = entries.length === 1 && !entries[0].id && !/^\d+$/.test(String(path[1]));
    return isBareList ? entries[0] : entries.find(isOnPath);
  }

  /** The room, container or holder that a thing starts in. @param {Entry} entry */
  placeOf(entry) {
    return this.find(get(entry.value, "in"), this.formsOf(PLACES));
  }

  /** @param {Entry} entry */
  nameOf(entry) {
    const { form, id, value } = entry;
    if (form.shape === "top") return this.subject ? "Script" : form.plural;
    const name = shown(get(value, "name") ?? this.summoned(form, value)?.name);
    if (name) return form.sort === "room" ? caption(name) : name;
    const words = id.replace(/[-_]/g, " ");
    if (id) return form.sort === "room" ? capitalised(words) : words;
    const telling = form.fields.find((field) => field.required);
    const told = listOf(get(value, telling?.key ?? "")).map(shown);
    return told.join(", ") || `${form.noun} ${entry.number}`;
  }

  /** What the libraries hold of a form. A later entry hides an earlier one. @param {Form} form */
  shelf(form) {
    const known = this.#shelves.get(form);
    if (known) return known;
    /** @type {Shelved[]} */
    const shelf = [];
    this.#shelves.set(form, shelf);
    for (const [library, tree] of this.libraries) {
      for (const [id, value] of pairsOf(get(tree, form.key))) {
        const base = this.summoned(form, value);
        const own = pairsOf(value).map(([key, it]) => [folded(key), it]);
        const name = shown(get(value, "name")) || base?.name || id.replace(/[-_]/g, " ");
        const values = { ...base?.values, ...Object.fromEntries(own), name };
        shelf.push({ id, name, library, values });
      }
    }
    return shelf;
  }

  /** The library's entry that one is summoned from. @param {Form} form @param {Value} value */
  summoned(form, value) {
    const wanted = get(value, "summon");
    if (wanted === undefined) return undefined;
    return this.shelf(form).findLast((it) => alike(it.id, wanted) || alike(it.name, wanted));
  }

  /** The fields that an entry has, given its choices, and what each is when it is left blank.
   * `defined` is what the file's types give it.
   * @param {Form} form @param {Value | undefined} value */
  fieldsOf(form, value) {
    const table = asTable(value, form.bare);
    const defined = this.definitions.of(form, get(table, "type"));
    const base = this.summoned(form, table)?.values ?? defined.defaults;
    const isRetyped =
      base !== defined.defaults && !alike(get(table, "type") ?? base.type, base.type);
    /** @type {Table} */
    const given = {};
    /** @type {Field[]} */
    const fields = [];
    /** @param {Field} field @returns {Value | undefined} */
    const defaultOf = ({ key, only, kind, default: own }) => {
      const isInherited = kind !== "summon" && key !== "number" && !(isRetyped && only.type);
      return (isInherited ? get(base, key) : undefined) ?? given[key] ?? own ?? undefined;
    };
    /** @param {string} key */
    const effective = (key) => {
      const field = fields.find((it) => it.key === key);
      const value = get(table, key) ?? (field && defaultOf(field));
      return key === "type" ? (defined.playsAs ?? value) : value;
    };
    for (const field of form.fields) {
      const fits = ([key, words] = ["", [""]]) => words.some((it) => alike(it, effective(key)));
      if (!Object.entries(field.only).every(fits) || (this.isLibrary && field.placing)) continue;
      if (form.shape === "top" && !this.#isOwn(field)) continue;
      fields.push(field);
      Object.assign(given, field.choices.find((it) => alike(it.word, effective(field.key)))?.gives);
    }
    return { fields, defaultOf, effective, defined };
  }

  /** @param {Entry} entry */
  typeOf(entry) {
    return shown(this.fieldsOf(entry.form, entry.value).effective("type"));
  }
}

/** An entry with no `number` has the lowest that is free. @param {Table} tree @param {Form} form */
function readEntries(tree, form) {
  if (form.shape === "top") return [{ form, path: [], id: "", number: 0, value: tree }];
  const all = get(tree, form.key);
  const written = form.shape === "named" ? pairsOf(all) : [...listOf(all).entries()];
  const taken = new Set(written.map(([, value]) => get(value, "number")));
  let free = 0;
  const nextFree = () => {
    do free += 1;
    while (taken.has(free));
    return free;
  };
  return written.map(([step, value]) => {
    const own = get(value, "number");
    const [id, path] = [typeof step === "string" ? step : "", [form.key, step]];
    return { form, path, id, number: typeof own === "number" ? own : nextFree(), value };
  });
}

// Finds the names in a trigger's sentences, by the patterns of the game's dialect. It tells
// `light lamp` from an artifact called "light", and works in a file that has mistakes elsewhere.

import { PLACES } from "./adventure.js";

/** @import { Game } from "./types.js" */
/** @typedef {{ word: string, start: number, end: number }} Token */
/** @typedef {Token & { sorts: string[] }} Name */

/** The steps that every game has, beside those of its dialect. @type {[string, string][]} */
export const OWN_STEPS = [
  ["set {variable} to {number}", "Gives a variable a value."],
  ["add {number} to {variable}", "Makes a variable larger."],
  ["subtract {number} from {variable}", "Makes a variable smaller."],
  ["cancel", "Stops the deed, in a trigger that runs before it."],
  ["redirect to {thing}", "Makes that the deed's other party, in a trigger that runs before it."],
];

/** What each slot for a name can take. @type {Map<string, string[]>} */
export const SLOTS = new Map([
  ["room", ["room"]],
  ["item", ["item"]],
  ["monster", ["monster"]],
  ["thing", ["item", "monster"]],
  ["place", PLACES],
  ["effect", ["effect"]],
  ["region", ["region"]],
  ["type", ["type"]],
]);

/** What a new verb can be narrowed to. @param {string} verb */
export const verbHook = (verb) => `${verb} {thing} with {thing}`;

/** What is between the braces, if a part of a pattern is a slot. @param {string} part */
export const slotOf = (part) => /^\{(.*)\}$/.exec(part)?.[1];

/** @param {string} text @param {number} offset @returns {Token[]} */
function tokensOf(text, offset = 0) {
  const found = text.matchAll(/\d+(?![\p{L}\p{N}_#])|[\p{L}\p{N}_#]+(?:-[\p{L}\p{N}_#]+)*|\S/gu);
  return [...found].map(({ 0: word, index }) => {
    return { word: word.toLowerCase(), start: offset + index, end: offset + index + word.length };
  });
}

/** @param {Token | undefined} token */
const isWord = (token) => !!token && /^(?!(and|or|not|is)$)[\p{L}#]/u.test(token.word);

/** The names in a sentence of that kind.
 * @param {Game} game @param {"when" | "condition" | "step" | "text" | "selection"} kind @param {string} text
 * @returns {Name[]} */
export function namesIn(game, kind, text) {
  const tokens = tokensOf(text);

  /** The words that end a fact such as `{item} is lit`. */
  const adjectives = game.facts.flatMap(([pattern]) => {
    const last = /^\S+ is (\S+)$/.exec(pattern)?.[1] ?? "";
    return last.includes("|") ? (slotOf(last) ?? "").split("|") : last;
  });

  /** @typedef {{ end: number, names: Name[] }} Fit */

  /** One name, or a room that is told by a thing or by its numbers.
   * @param {Token[]} words @param {number} from @param {string[]} sorts @returns {Fit | undefined} */
  function named(words, from, sorts) {
    const at = words[from]?.word === "the" ? from + 1 : from;
    const [first, second] = [words[at]?.word, words[at + 1]?.word ?? ""];
    const isPlace = sorts.includes("room") || sorts.includes("region");
    if (isPlace && first === "room" && second === "of")
      return named(words, at + 2, ["item", "monster"]);
    if (isPlace && first === "rooms" && /^#?\d/.test(second)) return { end: at + 4, names: [] };
    if (!isWord(words[at])) return undefined;
    return {
      end: at + 1,
      names: [{ ...words[at], sorts: isPlace ? [...sorts, "region"] : sorts }],
    };
  }

  /** Adjectives, a noun, and perhaps a place.
   * @param {Token[]} words @param {number} from @returns {Fit | undefined} */
  function selection(words, from) {
    const isAdjective = (/** @type {string} */ word) =>
      word !== "here" &&
      [word, word.replace(/^(un|non-)/, "")].some((it) => adjectives.includes(it));
    let at = from;
    while (words[at] && isAdjective(words[at].word)) at += 1;
    if (!isWord(words[at])) return undefined;
    // A plural names its type too, and keeps its ending.
    const { word, start } = words[at];
    const stems = new Set([word, word.replace(/s$/, ""), word.replace(/es$/, "")]);
    const names = [...stems].map((it) => ({
      word: it,
      start,
      end: start + it.length,
      sorts: ["type"],
    }));
    const next = words[at + 1]?.word;
    const place = next === "in" ? named(words, at + 2, PLACES) : undefined;
    return {
      end: place?.end ?? at + (next === "here" ? 2 : 1),
      names: [...names, ...(place?.names ?? [])],
    };
  }

  /** A selection after `each`, `any`, `a random` or `number of`. @param {Token[]} words @param {number} at */
  function picked(words, at) {
    const start = words
      .slice(at, at + 2)
      .map((it) => it.word)
      .join(" ");
    if (/^(each|every|any) /.test(start)) return selection(words, at + 1);
    return /^(a random|number of)$/.test(start) ? selection(words, at + 2) : undefined;
  }

  /** Fits the parts of a pattern to the words from `at` on. A step must take them all.
   * @param {string[]} parts @param {Token[]} words @param {number} at @param {boolean} isStep
   * @returns {{ end: number, names: Name[] } | undefined} */
  function fit([part, ...rest], words, at, isStep) {
    if (part === undefined) return isStep && at < words.length ? undefined : { end: at, names: [] };
    /** @param {number} next @param {() => Name[]} names */
    const onward = (next, names = () => []) => {
      const found = fit(rest, words, next, isStep);
      return found && { end: found.end, names: [...names(), ...found.names] };
    };
    const [slot, token] = [slotOf(part), words[at]];
    if (!token) return undefined;
    if (slot === undefined || slot.includes("|")) {
      const isDenied = part === "is" && words[at + 1]?.word === "not";
      return (slot ?? part).split("|").includes(token.word)
        ? onward(at + (isDenied ? 2 : 1))
        : undefined;
    }
    if (slot === "text") return { end: words.length, names: inText(token.start) };
    if (slot === "number") {
      for (let end = at + 1; end <= words.length; end += 1) {
        const found = onward(end, () => inCondition(words.slice(at, end)));
        if (found) return found;
      }
      return undefined;
    }
    const sorts = slot === "variable" ? ["variable"] : (SLOTS.get(slot) ?? []);
    for (const found of [SLOTS.has(slot) && picked(words, at), named(words, at, sorts)]) {
      const whole = found && onward(found.end, () => (sorts.length > 0 ? found.names : []));
      if (whole) return whole;
    }
    return undefined;
  }

  /** Of the patterns that fit, the longest; and of those, the one with the fewest names.
   * @param {[string, string][]} phrases @param {Token[]} words @param {number} at @param {boolean} isStep */
  function best(phrases, words, at, isStep) {
    const fits = phrases.flatMap(([pattern]) => fit(pattern.split(" "), words, at, isStep) ?? []);
    return fits.sort((a, b) => b.end - a.end || a.names.length - b.names.length).at(0);
  }

  /** @param {Token[]} words @returns {Name[]} */
  function inCondition(words) {
    const names = [];
    for (let at = 0; at < words.length; ) {
      const [phrase, count] = [best(game.facts, words, at, false), picked(words, at)];
      const fact = count && count.end > (phrase?.end ?? 0) ? count : phrase;
      // `count is 3` is no fact, but `count is total` reads as one about two things.
      const isComparison = fact?.names.length === 2 && words[at + 1].word === "is";
      const orVariable = (/** @type {Name} */ it) => ({ ...it, sorts: [...it.sorts, "variable"] });
      if (fact) names.push(...(isComparison ? fact.names.map(orVariable) : fact.names));
      else if (isWord(words[at])) names.push({ ...words[at], sorts: ["variable"] });
      at = fact?.end ?? at + 1;
    }
    return names;
  }

  /** @param {number} from @returns {Name[]} */
  function inText(from) {
    return [...text.slice(from).matchAll(/\{\{|\{([^}]*)\}/g)].flatMap(({ 1: inner, index }) => {
      const words = tokensOf(inner ?? "", from + index + 1).filter((it) => it.word !== "the");
      if (words.length !== 1) return inCondition(words);
      const isOwn = words[0].word === "name" || game.facts.some(([it]) => it === words[0].word);
      return isOwn ? [] : [{ ...words[0], sorts: ["variable", ...PLACES] }];
    });
  }

  /** Any slot of a hook may be left off, so its words are told apart by what stands before them. */
  function inWhen() {
    const skipped = { instead: 2, before: 1, after: 1 }[tokens[0]?.word] ?? 0;
    const [first, ...words] = tokens.slice(typeof skipped === "number" ? skipped : 0);
    const hook = game.hooks.find(([it]) => it.split(" ")[0] === first?.word)?.[0];
    const parts = (hook ?? verbHook("")).split(" ").slice(1);
    const quoted = [...text.matchAll(/(['"]).*?\1(?![\p{L}\p{N}])/gu)];
    /** @type {Name[]} */
    const names = [];
    let slot = slotOf(parts[0] ?? "");
    for (const token of words) {
      if (quoted.some((it) => token.start >= it.index && token.end <= it.index + it[0].length))
        continue;
      const [joint, sorts] = [parts.indexOf(token.word), SLOTS.get(slot ?? "")];
      if (joint >= 0) slot = slotOf(parts[joint + 1] ?? "");
      else if (token.word === "to" && parts.includes("{direction}")) slot = "room";
      else if (token.word === "any" && sorts && slot !== "room") slot = "type";
      else if (sorts) names.push({ ...token, sorts: slot === "room" ? ["room", "region"] : sorts });
    }
    return names;
  }

  if (kind === "when") return inWhen();
  if (kind === "text") return inText(0);
  if (kind === "selection") return selection(tokens, 0)?.names ?? [];
  if (kind === "condition") return inCondition(tokens);
  return best([...OWN_STEPS, ...game.steps], tokens, 0, true)?.names ?? [];
}

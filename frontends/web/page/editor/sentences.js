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
 * @param {Game} game @param {"when" | "condition" | "step" | "text"} kind @param {string} text
 * @returns {Name[]} */
export function namesIn(game, kind, text) {
  const tokens = tokensOf(text);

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
    const [sorts, place] = [SLOTS.get(slot), token.word === "the" ? at + 1 : at];
    if (!isWord(words[place])) return undefined;
    return onward(place + 1, () => (sorts ? [{ ...words[place], sorts }] : []));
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
      const fact = best(game.facts, words, at, false);
      names.push(...(fact?.names ?? []));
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
      return isOwn ? [] : [{ ...words[0], sorts: ["item", "monster"] }];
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
      else if (sorts) names.push({ ...token, sorts });
    }
    return names;
  }

  if (kind === "when") return inWhen();
  if (kind === "text") return inText(0);
  if (kind === "condition") return inCondition(tokens);
  return best([...OWN_STEPS, ...game.steps], tokens, 0, true)?.names ?? [];
}

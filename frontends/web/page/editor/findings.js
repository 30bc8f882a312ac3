// What the checker has found. Each finding leads to its place.

import { button, capitalised, fill, h } from "../shell/dom.js";
import { withCode } from "./phrasebook.js";

/** @import { Adventure } from "./adventure.js" */
/** @import { Editor, Field, Finding, Form, Path } from "./types.js" */

/** The fields of a form, and then those of its parts and exits.
 * @param {Adventure} adventure @param {Form | undefined} form @returns {Field[]} */
function fieldsWithin(adventure, form) {
  const parts = new Set(form?.fields.map((it) => (it.kind === "exit" ? "exit" : it.form)));
  const inner = [...parts].flatMap((key) => fieldsWithin(adventure, adventure.form(key)));
  return [...(form?.fields ?? []), ...inner];
}

/** A finding's message, with each key of the file called what the form calls it.
 * @param {Adventure} adventure @param {Finding} finding @param {Path} place */
function inFormWords(adventure, { message }, place) {
  const forms = [adventure.sectionAt(place), adventure.form("top")];
  const fields = forms.flatMap((form) => fieldsWithin(adventure, form));
  return message.replace(
    /`(\w+)( = true)?`( a \w+(?: or the player)?)?/g,
    (all, key, tick, object, start) => {
      const label = fields.find((it) => it.key === key)?.label.split(":")[0];
      if (!label) return all;
      if (tick) return `tick “${label}”`;
      if (object) return `${key}${object} (“${label}”)`;
      // An id or a command is quoted in the same way, and may be spelt as a key is.
      const isKey =
        /\b(its|an?|the|this|has no|one in) $/.test(message.slice(0, start)) ||
        /^ is (missing|only for|given twice)/.test(message.slice(start + all.length));
      return isKey ? `“${label}”` : all;
    },
  );
}

/** The findings, each with the path of what it is about, if that is in this file.
 * @param {Editor} editor @returns {(Finding & { place?: Path })[]} */
export function placedFindings({ adventure, draft }) {
  return draft.review.findings.map((finding) => {
    const { subject, path, elsewhere, line } = finding;
    if (elsewhere) return finding;
    /** @param {Path} place */
    const placed = (place) => ({
      ...finding,
      place,
      message: inFormWords(adventure, finding, place),
    });
    if (line && path.length > 0) return placed(path);
    const forms = adventure.formsOf([subject?.sort ?? "none"]);
    if (forms[0] && !adventure.sections.includes(forms[0])) return finding;
    const numbered = adventure.entries(forms[0]).find((it) => it.number === subject?.number);
    return placed((adventure.find(subject?.id, forms) ?? numbered)?.path ?? []);
  });
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => count > 0 && `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Editor} editor @param {(finding: Finding & { place?: Path }) => void} go */
export function findingsPane(editor, go) {
  const summary = h("h3", { role: "status" });
  const list = h("ul.links");
  const element = h("section.findings", { "aria-label": "Findings" }, summary, list);
  let drawn = "";
  const refresh = () => {
    const findings = placedFindings(editor);
    if (drawn === JSON.stringify(findings)) return;
    drawn = JSON.stringify(findings);
    const errors = findings.filter((it) => it.severity === "error").length;
    const counts = [counted(errors, "mistake"), counted(findings.length - errors, "warning")];
    fill(summary, counts.filter(Boolean).join(", ") || "No mistakes found");
    summary.className = errors ? "error" : findings.length ? "warning" : "sound";
    const row = (/** @type {typeof findings[0]} */ finding) => {
      const { severity, message, subject, place, elsewhere, line } = finding;
      // A finding with a subject names it in its message.
      const entry = !subject && place?.length ? editor.adventure.entryAt(place) : undefined;
      const holder = elsewhere ?? (entry && editor.adventure.nameOf(entry));
      const spot = [holder, !subject && line && `line ${line}`].filter(Boolean).join(", ");
      const where = spot && h("small", spot);
      const words = [h("span", withCode(capitalised(message))), where];
      const link = button(words, () => go(finding), { class: `quiet link ${severity}` });
      return h("li", link);
    };
    fill(list, findings.map(row));
  };
  return { element, refresh };
}

// Makes elements. A string is always a text node, so nobody's words can become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. `true` is an empty one, and `false`, null and undefined are left out.
 * A function under `onclick` and the like is a listener.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/** Replaces an element's children. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return furnished(element, attributes, children);
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} more */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", onclick, ...more }, label);
}

/** A control under its label. @param {string} label @param {Node} control @param {string} [hint] */
export function field(label, control, hint) {
  const note = hint ? h("small", {}, hint) : null;
  return h("label", { class: "field" }, h("span", {}, label), control, note);
}

/**
 * A drop-down list. An option is a value, or a value and its label.
 * @param {(string | [string, string])[]} options @param {Attributes} attributes @param {string} [chosen]
 */
export function select(options, attributes = {}, chosen = undefined) {
  const pairs = options.map((it) => (typeof it === "string" ? [it, it] : it));
  const rows = pairs.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, rows);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

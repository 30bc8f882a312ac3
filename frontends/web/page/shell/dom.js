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
 * @param {E} element @param {string[]} classes @param {(Attributes | Child)[]} parts
 */
function furnished(element, classes, parts) {
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(/** @type {Attributes} */ (attributes))) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.classList.add(...classes);
  fill(element, .../** @type {Child[]} */ (parts));
  return element;
}

/**
 * An HTML element, such as `h("p.faint", "Empty")` or `h("a.button", { href }, "Edit")`.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T | `${T}.${string}`} selector Its tag, and its classes.
 * @param {...(Attributes | Child)} parts Its attributes, if it has any, and then its children.
 */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return furnished(document.createElement(/** @type {T} */ (tag)), classes, parts);
}

/**
 * An SVG element. It is written as one of `h` is.
 * @param {string} selector @param {...(Attributes | Child)} parts
 */
export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, parts);
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} more */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", onclick, ...more }, label);
}

/** A small button with a sign on it.
 * @param {string} sign @param {string} label @param {() => unknown} onclick @param {Attributes} more */
export function signButton(sign, label, onclick, more = {}) {
  return button(sign, onclick, { class: "quiet sign", "aria-label": label, title: label, ...more });
}

/** A control under its label. @param {string} label @param {Node} control @param {string} [hint] */
export function field(label, control, hint) {
  const note = hint ? h("small", hint) : null;
  return h("label.field", h("span", label), control, note);
}

/**
 * A drop-down list. An option is a value, or a value and its label.
 * @param {(string | string[])[]} options @param {Attributes} attributes @param {string} [chosen]
 */
export function select(options, attributes = {}, chosen = undefined) {
  const pairs = options.map((it) => (typeof it === "string" ? [it, it] : it));
  const row = (/** @type {string[]} */ [value, label]) =>
    h("option", { value, selected: value === chosen }, label);
  return h("select", attributes, pairs.map(row));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A field whose text the browser neither completes nor corrects. @param {Attributes} attributes */
export function plainInput(attributes) {
  return h("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...attributes,
  });
}

/** Calls `listener` when an element's size changes. @param {Element} element @param {() => void} listener @param {AbortSignal} signal */
export function onResize(element, listener, signal) {
  const sizes = new ResizeObserver(listener);
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

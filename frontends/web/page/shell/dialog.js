// Modal dialogs. The browser keeps the focus inside one, and closes it on Esc.

import { button, h } from "./dom.js";
import { explain } from "./toast.js";

/**
 * Shows a dialog, which leaves the page when it closes.
 * @param {string} title @param {import("./dom.js").Child} body @param {string} [kind] A class.
 */
export function openDialog(title, body, kind = "") {
  const close = button("×", () => dialog.close(), { class: "quiet close", "aria-label": "Close" });
  const content = h("div.dialog-body", { tabindex: -1 }, body);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: kind, "aria-label": title, onclose: () => dialog.remove() },
    h("header", h("h2", title), close),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  const first = content.querySelector("[autofocus]") ?? content.querySelector("input, select");
  (first instanceof HTMLElement ? first : content).focus();
  return dialog;
}

/**
 * Shows a form. If `submit` fails, the form stays open and says why.
 * @param {string} title @param {import("./dom.js").Child} fields @param {string} verb
 * @param {(data: FormData) => unknown} submit
 * @returns {Promise<boolean>} Whether it was submitted.
 */
export function askForm(title, fields, verb, submit) {
  let submitted = false;
  const trouble = h("p.trouble", { role: "alert" });
  const go = h("button.primary", verb);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await submit(new FormData(form));
      submitted = true;
      dialog.close();
    } catch (error) {
      trouble.textContent = explain(error);
    }
    form.ariaBusy = null;
  };
  const cancel = button("Cancel", () => dialog.close());
  const form = h("form.stack", { onsubmit }, fields, trouble, h("footer", cancel, go));
  go.autofocus = !form.querySelector("input, select, textarea");
  const dialog = openDialog(title, form);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(submitted)));
}

/** Asks whether to go ahead. @param {string} title @param {string} text @param {string} verb */
export function confirmed(title, text, verb) {
  return askForm(title, h("p", text), verb, () => {});
}

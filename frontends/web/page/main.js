// Shows the view that the address names, so that a reload and the Back button lose nothing.

import { Failure, isExported, signIn } from "./shell/api.js";
import { dropDoubleClicks } from "./shell/clicks.js";
import { button, h } from "./shell/dom.js";
import { explain, toast } from "./shell/toast.js";
import { openView } from "./shell/view.js";

/** @type {Record<string, (view: import("./shell/view.js").View) => Promise<void>>} */
const ROUTES = {
  "": (view) => import("./start/index.js").then((it) => it.show(view)),
  edit: (view) => import("./editor/index.js").then((it) => it.show(view)),
  play: (view) => import("./play/index.js").then((it) => it.show(view)),
};

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const [, name = "", ...rest] = location.hash.split("/");
  const view = openView(rest.join("/"), leaving.signal);
  try {
    if (!Object.hasOwn(ROUTES, name)) throw new Error("There is no such page.");
    await signIn();
    await ROUTES[name](view);
  } catch (error) {
    // A link to the address that is shown already would do nothing by itself.
    const onclick = () => name === "" && route();
    const back = h("a.button.primary", { href: "#/", onclick }, "Go to the start page");
    const ways = h("div.row", name !== "" && button("Try again", route), back);
    view.root.className = "view";
    view.root.replaceChildren(h("div.dead-end", h("p", explain(error)), ways));
  }
}

dropDoubleClicks();
if (isExported) import("./exported/bringing.js").then((it) => it.takeDrops());
addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  toast(explain(event.reason), "trouble");
  // A refusal is no fault of the page, so it stays out of the console.
  if (event.reason instanceof Failure) event.preventDefault();
});
route();

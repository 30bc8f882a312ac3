// What the tests of the play view do again and again.

/** @import { Page } from "playwright-core" */

/** The game in view, as the server's own frame. @param {Page} page @returns {Promise<any>} */
export async function frame(page) {
  const { origin, hash } = new URL(page.url());
  return (await fetch(`${origin}/api/games/${hash.split("/").at(-1)}`)).json();
}

/** Waits until the page shows that step. @param {Page} page @param {number} step */
export function atStep(page, step) {
  return page.waitForSelector(`.table[data-step="${step}"]`);
}

/**
 * Opens a game, and a window on it.
 * @param {Awaited<ReturnType<typeof import("./harness.js").openSite>>} site
 * @param {import("../page/shell/games.js").Opening} opening
 * @param {{ width: number, height: number }} [viewport]
 */
export async function play(site, opening, viewport) {
  const body = JSON.stringify(opening);
  const opened = await (await fetch(`${site.url}api/games`, { method: "POST", body })).json();
  if (opened.error) throw new Error(opened.error);
  const page = await site.visit(`#/play/${opened.id}`, viewport);
  await page.waitForSelector(".table[data-step]");
  return page;
}

/** Does something that takes one step, and gives the frame after it. @param {Page} page @param {() => Promise<unknown>} deed */
export async function step(page, deed) {
  const before = await frame(page);
  await deed();
  await atStep(page, before.step + 1);
  return frame(page);
}

/** Types a command. @param {Page} page @param {string} line */
export async function say(page, line) {
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
}

/** @param {Page} page @param {string | RegExp} name */
export function click(page, name) {
  return page.getByRole("button", { name, exact: true }).first().click();
}

/** Whether the page is wider than its window. @param {Page} page */
export function overflows(page) {
  const boxes = page.locator("html, .view");
  return boxes.evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth));
}

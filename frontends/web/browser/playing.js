// What the tests of the play view do again and again.

import { fetchWithToken } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** The game in view, as the server's own frame. @param {Page} page @returns {Promise<any>} */
export async function frame(page) {
  const { origin, hash } = new URL(page.url());
  return (await fetchWithToken(`${origin}/api/games/${hash.split("/").at(-1)}`)).json();
}

/** Waits until the page shows that step. @param {Page} page @param {number} step */
export function atStep(page, step) {
  return page.waitForSelector(`.game-view[data-step="${step}"]`);
}

/**
 * Opens a game, and a window on it.
 * @param {Awaited<ReturnType<typeof import("./harness.js").openSite>>} site
 * @param {import("../page/shell/games.js").Opening} opening
 * @param {{ width: number, height: number }} [viewport]
 */
export async function play(site, opening, viewport) {
  const body = JSON.stringify(opening);
  const opened = await (
    await fetchWithToken(`${site.url}api/games`, { method: "POST", body })
  ).json();
  if (opened.error) throw new Error(opened.error);
  const page = await site.visit(`#/play/${opened.id}`, viewport);
  await page.waitForSelector(".game-view[data-step]");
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

/** Waits until the page has all the answers that it asked for. @param {Page} page */
export function settled(page) {
  return page.waitForSelector("body:not([aria-busy])");
}

/**
 * Clicks a tile.
 * @param {Page} page @param {{ x: number, y: number }} pos @param {number} [clickCount]
 */
export async function clickTile(page, { x, y }, clickCount = 1) {
  const canvas = page.locator("canvas");
  const layout = await canvas.getAttribute("data-tiles");
  const [left, top, width, height] = (layout ?? "").split(" ").map(Number);
  const position = { x: left + (x + 0.5) * width, y: top + (y + 0.5) * height };
  await canvas.click({ position, clickCount, delay: clickCount > 1 ? 150 : 0 });
}

/** Writes with the page's own keys. @param {Page} page @param {string} text */
export async function tapKeys(page, text) {
  const keys = page.getByRole("group", { name: "Keys" });
  for (const letter of text) {
    const lower = letter.toLowerCase();
    if (lower !== letter) await keys.getByRole("button", { name: "Shift" }).click();
    await keys.getByRole("button", { name: lower.trim() || "space", exact: true }).click();
  }
}

/** Clicks the last place where the transcript has that word. @param {Page} page @param {string} word */
export async function clickWord(page, word) {
  const passage = page.getByRole("log").locator(".is-story", { hasText: word }).last();
  await passage.scrollIntoViewIfNeeded();
  const { x, y } = await passage.evaluate((element, word) => {
    const node = /** @type {Text} */ (element.lastChild);
    const [range, start] = [new Range(), node.data.indexOf(word)];
    range.setStart(node, start);
    range.setEnd(node, start + word.length);
    const box = range.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, word);
  await page.mouse.click(x, y);
}

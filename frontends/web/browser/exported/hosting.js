// Exports games, and serves them from a plain static server under a sub-path.
//
// It needs Rust's target for the browser. With SITES set to a folder, the sites are kept there,
// and one that is there already is not exported again.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CRATE, GROND, launch, TARGET, WIDE } from "../harness.js";
import { settled } from "../playing.js";

/** @import { BrowserContext, Page } from "playwright-core" */

export const DELVE = process.env.DELVE ?? join(TARGET, "debug/grond-delve");
const PREFIX = "/games/v1/";
/** @type {Record<string, string>} */
const KINDS = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string} name @param {string} binary @param {string[]} words What follows `export`. */
export async function hostSite(name, binary = GROND, words = [name]) {
  const scratch = mkdtempSync(join(tmpdir(), "grond-export-"));
  const folder = join(process.env.SITES ?? scratch, name);
  const env = { ...process.env, GROND_HOME: join(scratch, "home") };
  /** Runs the native program, and gives what it prints. @param {string[]} all */
  const native = (all, input = "") =>
    execFileSync(binary, all, { cwd: CRATE, env, input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (!existsSync(folder)) native(["export", ...words, "--out", folder]);

  /** What is served in place of the site's files, by name. @type {Map<string, string>} */
  const replaced = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = decodeURIComponent(pathname.slice(PREFIX.length)) || "index.html";
    if (pathname === "/store") {
      const frame = `<iframe src="${url}" width="1200" height="760"></iframe>`;
      response.writeHead(200, { "content-type": "text/html" }).end(frame);
    } else if (
      pathname.startsWith(PREFIX) &&
      (replaced.has(name) || existsSync(join(folder, name)))
    ) {
      response.writeHead(200, { "content-type": KINDS[extname(name)] ?? "text/plain" });
      response.end(replaced.get(name) ?? readFileSync(join(folder, name)));
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {string} */
  const url = `http://127.0.0.1:${port}${PREFIX}`;
  const browser = await launch();
  /** @type {string[]} */
  const errors = [];
  return {
    url,
    /** A page with the site in an iframe. */
    storeUrl: `http://127.0.0.1:${port}/store`,
    folder,
    scratch,
    native,
    replaced,
    /** Uncaught errors, breaches of the policy, and requests for anything outside the site. */
    errors,

    /** The bytes of all its files, each compressed with gzip. */
    size() {
      const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
      const files = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
      return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    },

    newWindow: () => browser.newContext({ viewport: WIDE }),

    /** A tab of `window`, or of a new window with empty storage. @param {BrowserContext} [window] */
    async visit(window, address = url) {
      const page = await (window ?? (await this.newWindow())).newPage();
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        if (/Content Security Policy|Trusted/.test(message.text())) errors.push(message.text());
      });
      page.on("request", (request) => {
        const isOwn = [url, "blob:", address].some((it) => request.url().startsWith(it));
        if (!isOwn && !request.url().endsWith("/favicon.ico")) errors.push(request.url());
      });
      await page.goto(address);
      return page;
    },

    async close() {
      await browser.close();
      server.close();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}

/**
 * Makes a request of the game within a page. `ID` stands for the game in view.
 * @param {Page | import("playwright-core").Frame} page @param {string} method @param {string} path @param {unknown} [body]
 * @returns {Promise<any>}
 */
export function ask(page, method, path, body) {
  return page.evaluate(
    async ({ method, path, body }) => {
      const api = await import(new URL("shell/api.js", document.scripts[0].src).href);
      return api.request(method, path.replace("ID", location.hash.split("/")[2]), body);
    },
    { method, path, body },
  );
}

/** The frame of the game in view. @param {Page} page */
export async function frame(page) {
  await page.waitForSelector(".game-view[data-step]");
  await settled(page);
  return ask(page, "GET", "games/ID");
}

/** Starts a game from the start page. @param {Page} page @param {import("../../page/shell/games.js").Opening} opening */
export async function start(page, opening) {
  const { id } = await ask(page, "POST", "games", opening);
  await page.evaluate((id) => location.assign(`#/play/${id}`), id);
  return frame(page);
}

/** Downloads the game's save or its replay, and gives the file's path. @param {Page} page @param {string} kind */
export async function download(page, kind) {
  await page.keyboard.press("F2");
  const downloaded = page.waitForEvent("download");
  await page.getByRole("link", { name: `Download ${kind}` }).click();
  const path = await (await downloaded).path();
  await page.keyboard.press("Escape");
  return path;
}

/** Drops files on the page. @param {Page} page @param {Record<string, Uint8Array | string>} files */
export function drop(page, files) {
  const all = Object.entries(files).map(([name, it]) => ({ name, bytes: [...Buffer.from(it)] }));
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const it of all) dataTransfer.items.add(new File([new Uint8Array(it.bytes)], it.name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, all);
}

/**
 * Plays actions as the page sends them, but draws nothing. Gives the milliseconds of a step.
 * @param {Page} page @param {string[]} actions
 */
export function playAll(page, actions) {
  return page.evaluate(async (actions) => {
    const { post } = await import(new URL("shell/api.js", document.scripts[0].src).href);
    const path = `games/${location.hash.split("/")[2]}/state`;
    /** @type {number[]} */
    const times = [];
    let state = await post(path, {});
    for (const act of actions) {
      const [since, began] = [(state.log.at(-1)?.number ?? 2 ** 52) + 1, performance.now()];
      state = await post(path, { input: { act }, since, edition: state.edition });
      times.push(performance.now() - began);
    }
    times.sort((a, b) => a - b);
    const at = (/** @type {number} */ share) => times[Math.floor(times.length * share)].toFixed(1);
    return { median: at(0.5), slow: at(0.99) };
  }, actions);
}

// Starts `grond serve` on a temporary folder, and headless Chromium to visit it.
//
// GROND names the binary, and CHROMIUM the browser. With PAGE_FROM_DISK set, the page's files
// come from `page/`, so a change to them needs no new binary.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const CRATE = fileURLToPath(new URL("..", import.meta.url));
export const TARGET = resolve(CRATE, "../..", process.env.CARGO_TARGET_DIR ?? "target");
export const GROND = process.env.GROND ?? join(TARGET, "debug/grond");
export const WIDE = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 760 };

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on the PATH; install it, or set CHROMIUM");
  return found;
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** @param {import("playwright-core").Route} route */
function fromDisk(route) {
  const { pathname } = new URL(route.request().url());
  return route.fulfill({ path: join(CRATE, "page", pathname) });
}

/** Each running server's token, by origin. @type {Map<string, string | null>} */
const tokens = new Map();

/** A program's request to one of the servers, with its token. @param {string} url @param {RequestInit} [options] */
export function fetchWithToken(url, options = {}) {
  const authorization = `Bearer ${tokens.get(new URL(url).origin)}`;
  return fetch(url, { ...options, headers: { authorization } });
}

/** @param {string} folder @param {string} home @param {string} port */
async function serve(folder, home, port) {
  const server = spawn(GROND, ["serve", folder, "--port", port], {
    env: { ...process.env, GROND_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => server.kill();
  process.once("exit", kill);
  const ended = once(server, "exit").finally(() => process.off("exit", kill));
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  if (typeof line !== "string") throw new Error(`grond serve ended with status ${line}`);
  const address = new URL(line);
  tokens.set(address.origin, address.searchParams.get("token"));
  const stop = async () => {
    kill();
    await ended;
  };
  return { address, stop };
}

/** @param {Record<string, string | Uint8Array>} files What the served folder holds, by name. */
export async function openSite(files = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "grond-web-"));
  const [folder, home] = [join(scratch, "adventures"), join(scratch, "home")];
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  let server = await serve(folder, home, "0");
  const url = `${server.address.origin}/`;
  const browser = await launch();
  /** @type {string[]} */
  const errors = [];
  return {
    /** The page's address, without the token. */
    url,
    folder,
    home,
    /** Uncaught errors and breaches of the content security policy, in any page. */
    errors,

    /** A new window at that address, or a new tab of `window`, which shares its storage.
     * @param {string} hash @param {typeof WIDE} viewport
     * @param {import("playwright-core").BrowserContext} [window] */
    async visit(hash = "", viewport = WIDE, window = undefined) {
      const page = await (window ? window.newPage() : browser.newPage({ viewport }));
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        if (/Content Security Policy|Trusted/.test(message.text())) errors.push(message.text());
      });
      if (process.env.PAGE_FROM_DISK) {
        await page.route(/^[^?]*\.(js|css|svg)$/, fromDisk);
        await page.route(/:\d+\/(\?.*)?$/, async (route) => {
          await route.fulfill({
            response: await route.fetch(),
            path: join(CRATE, "page/index.html"),
          });
        });
      }
      await page.goto(server.address.href + hash);
      await page.waitForFunction(() => location.search === "");
      return page;
    },

    newWindow: () => browser.newContext({ viewport: WIDE }),

    /** Stops the server as Ctrl-C does. */
    stop: () => server.stop(),

    /** Starts it again, on the same port. */
    async start() {
      server = await serve(folder, home, server.address.port);
    },

    async close() {
      await browser.close();
      await server.stop();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}

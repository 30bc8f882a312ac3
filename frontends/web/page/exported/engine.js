// The transport of an exported site: the game runs in this page, built for WebAssembly.
// `src/in_page.rs` is the other side.

import { explain } from "../shell/toast.js";
import { BrowserStorage } from "./storage.js";

/** @import { Files } from "./storage.js" */

/**
 * @typedef {object} Program
 * @property {() => Promise<unknown>} default Runs its `main`.
 * @property {() => string} storageName
 * @property {(path: string, bytes: Uint8Array | undefined, written: number) => void} load
 * @property {() => void} catchUp
 * @property {() => [string, Uint8Array | undefined, number][]} takeChanges
 * @property {(method: string, path: string, body: Uint8Array) => [number, Uint8Array<ArrayBuffer>, string?]} answer
 * @property {(name: string) => string} feature
 */
/** @typedef {{ file: string, title?: string, problem?: string }} Adventure */

/** Where the site's own files are within the folder. They are never stored, nor listed. */
const SITE = "site/";

/** All the files, for a program that is started again after a panic. @type {Files} */
const files = new Map();
let starts = 0;

/** A file beside the page. Some hosts answer with a page for one that is missing. @param {string} name */
async function siteFile(name) {
  const address = `./${name.split("/").map(encodeURIComponent).join("/")}`;
  const response = await fetch(address, { cache: "no-cache" });
  const isThere = response.ok && !response.headers.get("content-type")?.includes("text/html");
  return isThere ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/**
 * Reads the site's adventure. Only reading it tells which other files it draws on.
 * @param {Program} program @param {string} file @returns {Promise<Adventure>}
 */
async function feature(program, file) {
  const tried = new Set();
  for (;;) {
    const { wanted, ...told } = JSON.parse(program.feature(file));
    /** @type {string[]} */
    const names = wanted.filter(
      (/** @type {string} */ it) => it.startsWith(SITE) && !tried.has(it),
    );
    let hasMore = false;
    for (const name of names) {
      tried.add(name);
      const bytes = await siteFile(name.slice(SITE.length));
      program.load(`folder/${name}`, bytes, 0);
      hasMore ||= !!bytes;
    }
    if (!hasMore) return { file, ...told };
  }
}

async function start() {
  // A module runs once for each address.
  const address = `../game.js${starts > 0 ? `?${starts}` : ""}`;
  starts += 1;
  /** @type {Program} */
  const program = await import(address);
  await program.default();
  for (const [path, file] of files) program.load(path, ...file);
  const name = document.querySelector("meta[name=adventure]")?.getAttribute("content");
  return { program, adventure: name ? await feature(program, SITE + name) : undefined };
}

/** @type {ReturnType<typeof start> | undefined} */
let running;
/** @type {BrowserStorage | undefined} */
let storage;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

function started() {
  running ??= start().catch((error) => {
    running = undefined;
    throw new Error(`The game could not be loaded: ${explain(error)}`);
  });
  return running;
}

/** The adventure that the site was made for, if it has one. */
export const siteAdventure = async () => (await started()).adventure;

/** @param {string} path @param {RequestInit} options */
async function run(path, { method = "GET", body }) {
  const sent = new Uint8Array(await new Blob([/** @type {BlobPart} */ (body ?? "")]).arrayBuffer());
  const { program } = await started();
  const own = document.querySelector("meta[name=storage]")?.getAttribute("content");
  storage ??= new BrowserStorage(`grond:${program.storageName()}${own ? `:${own}` : ""}`);
  let response = Response.error();
  await storage.takeTurn((news) => {
    /** @type {Files} */
    const changes = new Map();
    for (const [path, file] of news) files.set(path, file);
    try {
      for (const [path, file] of news) program.load(path, ...file);
      // A game that was never stored has no autosave to come back from, so it stays open.
      if (news.size > 0 && !storage?.hasDiverged) program.catchUp();
      const [status, bytes, name] = program.answer(method, path, sent);
      response = new Response(bytes, { status });
      if (name) response.headers.set("content-disposition", `attachment; filename="${name}"`);
      else response.headers.set("content-type", "application/json");
      for (const [path, ...file] of program.takeChanges()) changes.set(path, file);
    } catch (error) {
      // The program cannot be trusted after a panic. The last autosaves stand.
      running = undefined;
      response = new Response(`The game broke down: ${explain(error)}`, { status: 500 });
    }
    for (const [path, file] of changes) files.set(path, file);
    return changes;
  });
  return response;
}

/** Answers a request as the server would, after those before it. @param {string} path @param {RequestInit} options */
export function answer(path, options) {
  const answered = queue.then(() => run(path, options));
  queue = answered.catch(() => {});
  return answered;
}

// Requests to the server, or in an exported site, to the game within the page.

export const isExported = !!document.querySelector('meta[name=generator][content="grond export"]');
const engine = isExported ? await import("../exported/engine.js") : null;

/** The adventure that an exported site was made for. */
export const siteAdventure = async () => engine?.siteAdventure();

/** A request that failed. Its message is a sentence for people. */
export class Failure extends Error {
  /** @param {string} message @param {number} status It is 0 if the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Where the secret that lets this browser in is kept. Unlike a cookie, it stays with one port. */
const SECRET = "secret";

/** @param {string} path @param {RequestInit} options @param {string | null} secret */
function askServer(path, options, secret = localStorage.getItem(SECRET)) {
  const headers = { authorization: `Bearer ${secret}` };
  return fetch(`/api/${path}`, { ...options, headers }).catch(() => {
    throw new Failure("The server does not answer. Start it again, on the same port.", 0);
  });
}

/** @param {string} path @param {RequestInit} options @param {string} [secret] */
async function send(path, options, secret) {
  const response = await (engine ? engine.answer(path, options) : askServer(path, options, secret));
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  const why = isJson ? (await response.json()).error : await response.text();
  throw new Failure(why, response.status);
}

/** Trades the token in the address, if there is one, for a secret that outlasts a restart. */
export async function signIn() {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null || isExported) return;
  try {
    const { key } = await (await send("sign-in", { method: "POST" }, token)).json();
    localStorage.setItem(SECRET, key);
  } catch (error) {
    // An old bookmark's token is refused, but the browser may be signed in already.
    if (!(error instanceof Failure && error.status === 401)) throw error;
  }
  history.replaceState(null, "", location.pathname + location.hash);
}

/**
 * Sends a file as it is and anything else as JSON, and gives the JSON that comes back.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path What follows `/api/`.
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return (await send(path, { method, body: sent })).json();
}

/** A file that the server makes, such as a save. @param {string} path */
export async function getFile(path) {
  const response = await send(path, {});
  const name = response.headers.get("content-disposition")?.split('"')[1] ?? "";
  return new File([await response.blob()], name);
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => request("POST", path, body);

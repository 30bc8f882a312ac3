// Requests to the server.

/** A request that failed. Its message is a sentence for people. */
export class Failure extends Error {
  /** @param {string} message @param {number} status It is 0 if the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Sends a file as it is and anything else as JSON, and gives the JSON that comes back.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path What follows `/api/`.
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  /** @type {RequestInit} */
  const options = { method };
  if (body instanceof Blob) options.body = body;
  else if (body !== undefined) {
    options.body = JSON.stringify(body);
    options.headers = { "content-type": "application/json" };
  }
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Failure("The server does not answer. Start it again, on the same port.", 0);
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type") === "application/json";
  const answer = isJson ? JSON.parse(text) : null;
  if (!response.ok) throw new Failure(answer?.error ?? text, response.status);
  return answer;
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => request("POST", path, body);

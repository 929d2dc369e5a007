/** A page's one line to Wahoo: its questions, its socket, and its own address. */

export const API = "/api/v1";
const PATIENCE_MS = 20_000;

/**
 * @typedef {object} Carrier
 * @property {(address: string, options?: RequestInit) => Promise<Response>} fetch
 * @property {(address: string) => WebSocket} openSocket
 * @property {() => URL} here
 * @property {(address: string) => void} go
 * @property {(address: string) => void} readdress
 */

/** @type {Carrier} */
const server = {
  fetch: (address, options) => fetch(address, { signal: AbortSignal.timeout?.(PATIENCE_MS), ...options }),
  openSocket: (address) => new WebSocket(location.origin.replace("http", "ws") + address),
  here: () => new URL(location.href),
  go: (address) => location.assign(address),
  readdress: (address) => history.replaceState(null, "", address),
};

/** @type {Carrier} Where Wahoo runs in the browser itself, site/frame/carrier.js has left its own. */
const carrier = /** @type {any} */ (globalThis).wahooLink ?? server;

export class Refusal extends Error {
  /**
   * @param {{code: string, message: string}} error The code is `unreachable` if Wahoo gave no answer.
   * @param {import("../types.js").View} [view]
   */
  constructor({ code, message }, view) {
    super(message);
    this.code = code;
    this.view = view;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const isFile = body instanceof Blob;
  let response, reply;
  try {
    response = await carrier.fetch(API + path, {
      method,
      headers: body && { "Content-Type": isFile ? "text/plain" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal({ code: "unreachable", message: "Wahoo cannot be reached. Is it still running?" });
  }
  if (!response.ok) throw new Refusal(reply.error, reply.view);
  return reply;
}

/**
 * Sends a file, but little more of it than any limit allows: a browser hides the refusal of a huge one.
 * @param {string} path
 * @param {File} file
 */
export const upload = (path, file) => call("POST", path, file.slice(0, 2 * 1024 * 1024 + 1));

/** @param {string} path */
export const openSocket = (path) => carrier.openSocket(API + path);

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function fetchPage(address, signal) {
  const response = await carrier.fetch(address, { signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** This page's address, as in `/t/ID?query#place`. */
export const here = () => carrier.here();

/** @param {string} address A page to open, or a file to download. */
export const go = (address) => carrier.go(address);

/** @param {string} address Becomes this page's address, and nothing is loaded. */
export const readdress = (address) => carrier.readdress(address);

/**
 * Runs a job, and shows in an element why it was refused, if it was.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} job
 */
export async function reporting(place, job) {
  place.textContent = "";
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    place.textContent = error.message;
    place.scrollIntoView({ block: "nearest" });
  }
}

/** Asking for something that the coach may need a while to work out. */

import { sleep } from "../common/dom.js";
import { call, Refusal } from "../common/transport.js";

const RETRY_MS = 1500;

/**
 * @param {string} path
 * @param {(progress: number) => void} meanwhile Told of each wait.
 * @returns {Promise<any>}
 */
export async function patiently(path, meanwhile) {
  for (;;) {
    try {
      const reply = await call("GET", path);
      if (!("progress" in reply)) return reply;
      meanwhile(reply.progress);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "too-many") throw error;
      await sleep(RETRY_MS);
    }
  }
}

/**
 * Says whether a refusal may pass, after waiting for it to. Any other error is thrown again.
 * @param {unknown} error
 */
export async function mayRetry(error) {
  if (!(error instanceof Refusal)) throw error;
  if (!["unreachable", "too-many"].includes(error.code)) return false;
  await sleep(RETRY_MS);
  return true;
}

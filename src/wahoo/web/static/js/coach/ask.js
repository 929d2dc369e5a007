/** Asking for something that the coach may need a while to work out. */

import { sleep } from "../dom.js";
import { call } from "../transport.js";

const WAKING_PAUSE_MS = 700;

/**
 * @param {string} path
 * @param {(progress: number | null) => boolean} meanwhile Told of each wait, and says whether to go on.
 * @returns {Promise<any>} Null if it was given up.
 */
export async function patiently(path, meanwhile) {
  for (;;) {
    const reply = await call("GET", path);
    if (!("progress" in reply)) return reply;
    if (!meanwhile(reply.progress)) return null;
    await sleep(reply.progress === null ? WAKING_PAUSE_MS : 0);
  }
}

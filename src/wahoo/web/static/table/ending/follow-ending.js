/** The standings, awards and turning point of a game that has been won. */

import { mayRetry } from "../../coach/ask.js";
import { call } from "../../common/transport.js";

/** @import {Ending} from "../../types.js" */

/**
 * Calls back at once with what needs no review, and again when all is ready.
 * @param {string} id
 * @param {(ending: Ending) => void} draw
 * @returns {() => void} Stops it.
 */
export function followEnding(id, draw) {
  let [wanted, drawn] = [true, false];
  async function follow() {
    while (wanted) {
      try {
        /** @type {Ending} */
        const ending = await call("GET", `/tables/${id}/ending?wait=${drawn}`);
        if (wanted && (ending.ready || !drawn)) draw(ending);
        drawn = true;
        if (ending.ready) return;
      } catch (error) {
        if (!(await mayRetry(error))) return;
      }
    }
  }
  follow();
  return () => {
    wanted = false;
  };
}

/** Who can reach this server now. It is asked again for as long as anyone here would see a change. */

import { call, Refusal } from "../../common/transport.js";

/** @import {Reach, Switching} from "../../types.js" */

const STARTING_MS = 500;
const USUAL_MS = 4000;

/** @type {{isInSight: () => boolean, hear: (reach: Reach) => void}[]} */
const followers = [];
/** @type {Reach | undefined} */
let known;
let asked = 0;
let timer = 0;

/**
 * @param {() => boolean} isInSight
 * @param {(reach: Reach) => void} hear
 */
export function followReach(isInSight, hear) {
  followers.push({ isInSight, hear });
}

/** @param {Switching} [wanted] Throws if that cannot be asked for. */
export async function askReach(wanted) {
  const turn = ++asked;
  clearTimeout(timer);
  try {
    /** @type {Reach} */
    const reach = await call(wanted ? "POST" : "GET", "/reach", wanted);
    if (turn !== asked) return; // a tap has overtaken it
    known = reach;
    for (const { hear } of followers) hear(reach);
  } catch (error) {
    if (wanted || !(error instanceof Refusal)) throw error;
  } finally {
    if (turn === asked) askLater();
  }
}

function askLater() {
  const tunnel = known?.switches?.tunnel;
  const isStarting = tunnel?.state === "starting";
  timer = setTimeout(
    () => {
      const matters = isStarting || tunnel?.url || followers.some(({ isInSight }) => isInSight());
      if (matters && !document.hidden) askReach();
      else askLater();
    },
    isStarting ? STARTING_MS : USUAL_MS,
  );
}

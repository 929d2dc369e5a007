/** The tips of a first game. Each is given once on this device, on the turn's card, and holds nothing up. */
import { landingOf } from "../../board/offers.js";
import { recall, remember } from "../../common/memory.js";
import { call } from "../../common/transport.js";
import { announce, notify } from "../announcer.js";
import { page, TABLE } from "../page.js";
import { follow, mustNow, set, state } from "../store.js";

/** @import {Happening, Tip} from "../../types.js" */

// A tip stays until its reader next rolls, unless that is sooner than anyone reads.
const READING_MS = 8000;

/** @type {Record<string, boolean>} */
const given = recall("tips", {});
/** @type {Promise<Tip[]> | undefined} */
let tips;
let shownAt = 0;

/** @param {Happening} happening */
async function see({ type, arm, route = [] }) {
  const isOwnRoll = type === "roll" && state.view.you.arms.includes(arm ?? -1);
  if (isOwnRoll && performance.now() - shownAt > READING_MS) set({ tip: "" });
  tips ??= call("GET", `${TABLE}/tips`).catch(() => []); // a game is whole without them
  const due = (await tips).find(
    ({ topic, event, holes }) =>
      !given[topic] && event === type && (!holes.length || holes.includes(route.at(-1) ?? -1)),
  );
  if (!due || state.tip) return;
  remember("tips", Object.assign(given, { [due.topic]: true }));
  shownAt = performance.now();
  set({ tip: due.text });
  announce(due.text);
}

follow(() => {
  const { view, happening } = state;
  if (view.turn === null) set({ tip: "" });
  else if (happening && view.you.arms.length && !view.practice) see(happening);
});

follow(() => {
  const { moves, forced } = state.view;
  if (given.centerOffer || !mustNow("move") || forced) return;
  if (!moves.some((move) => landingOf(move) === page.board.center)) return;
  remember("tips", Object.assign(given, { centerOffer: true, center: true }));
  notify(page.aboutTheCenter);
});

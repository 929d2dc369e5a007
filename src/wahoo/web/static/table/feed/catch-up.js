/** Coming back to a table: what was missed is told, and played on the board before the present is shown. */
import { sleep } from "../../common/dom.js";
import { call } from "../../common/transport.js";
import { announce } from "../announcer.js";
import { page, TABLE } from "../page.js";
import { queue } from "../stage/playing.js";
import { set, state } from "../store.js";
import { lastWinInWords, missedInWords } from "../turn/commentary.js";
import { recallForTable, rememberForTable } from "./table-memory.js";

/** @import {Happening, Missed, SharedView, View} from "../../types.js" */

// The others may be waiting, so a long absence is played faster.
const LONGEST_MS = 20_000;
const FIRST_LOOK_MS = 600;
const NOTHING = { may_act: false, may_take_back: false, may_take_back_roll: false };

/** @type {{log: Happening[]} | null} The catching up that is under way, with the present's log. */
let round = null;

/** @param {SharedView} view */
const lengthOf = (view) => view.events.reduce((sum, { ms }) => sum + ms, 0);

const stepSeen = () => Number(recallForTable("seen", page.id)) || 0;

let hasBeenSeen = false;

function noteSeen() {
  if (document.hidden || !state.live) return;
  const { step, evening, result, you } = state.live;
  rememberForTable("seen", page.id, step);
  if (hasBeenSeen && !result) return;
  hasBeenSeen = true;
  const hasMissedTheWin = !result && evening.game - 1 > (recallForTable("wins-seen", evening.id) ?? 0);
  rememberForTable("wins-seen", evening.id, result ? evening.game : evening.game - 1);
  if (hasMissedTheWin && you.arms.length && evening.last_winners.length) tell(lastWinInWords(state.live));
}

/** @param {string} meanwhile */
function tell(meanwhile) {
  set({ meanwhile });
  announce(meanwhile);
}

const hasMissedSteps = () =>
  !round &&
  !document.hidden &&
  !!state.live?.position &&
  state.live.you.arms.length > 0 &&
  stepSeen() < state.live.step;

/**
 * Hands a view on to the screen, unless that is in the past.
 * @param {View} view
 * @param {Happening[]} [log] Comes with the first view of each connection.
 */
export function pass(view, log) {
  const isNew = view.step > (state.live?.step ?? -1);
  if (log || view.step >= state.live.step) set({ live: view });
  if (round) round.log = log ?? (isNew ? [...round.log, ...view.events] : round.log);
  else if (log && hasMissedSteps()) catchUp(log);
  else {
    if (log) cutTo(view, log);
    else queue.add(view);
    noteSeen();
  }
}

/** Cuts to the present. */
export function stopCatchingUp() {
  if (!round) return;
  const { log } = round;
  round = null;
  set({ catchingUp: false });
  cutTo(state.live, log);
  noteSeen();
}

/** @type {(view: View, log: Happening[]) => void} */
function cutTo(view, log) {
  queue.skip();
  queue.cutTo(view);
  set({ log });
}

/** @param {Happening[]} log */
async function catchUp(log) {
  const own = { log };
  round = own;
  /** @type {Missed} */
  const { views } = await call("GET", `${TABLE}/missed?seen=${stepSeen()}&until=${state.live.step}`).catch(
    () => ({
      views: [],
    }),
  );
  const meanwhile = missedInWords(
    views.flatMap((view) => view.events),
    state.live,
  );
  if (meanwhile) tell(meanwhile);
  const ms = views.reduce((sum, view) => sum + lengthOf(view), 0);
  for (const [index, past] of ms ? views.entries() : []) {
    if (round !== own) break;
    const view = asShown(past, Math.min(1, LONGEST_MS / ms));
    set({ catchingUp: true });
    if (index) queue.add(view);
    else cutTo(view, []);
    await sleep(index ? lengthOf(view) : FIRST_LOOK_MS);
  }
  if (round === own) stopCatchingUp();
}

/** @type {(past: SharedView, speed: number) => View} */
function asShown(past, speed) {
  const { you, seats, evening } = state.live;
  const events = past.events.map((happening) => ({ ...happening, ms: Math.round(happening.ms * speed) }));
  return { ...past, events, seats, evening, waiting: null, you: { ...you, ...NOTHING } };
}

document.addEventListener("visibilitychange", () =>
  hasMissedSteps() ? catchUp(state.log) : round || noteSeen(),
);

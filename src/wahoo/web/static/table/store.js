/** All that the table page knows, held once. Each part of the page is drawn from it, by `follow`. */

/** @import {Climb, Ending, FamilyView, Happening, HintView, Invitation, MoveView, Outlook, Reach, View} from "../types.js" */

const known = {
  /** @type {View} On the screen. Nothing is drawn before the first has come. */
  view: /** @type {any} */ (null),
  /** @type {View} The latest, which the screen may not have reached. */
  live: /** @type {any} */ (null),
  /** Whether what leads to the next view is being played on the board. */
  playing: false,
  /** @type {Happening | null} What is being played, once its words would give nothing away. */
  happening: null,
  /** @type {View | null} The next view, once its dice or marbles have landed. */
  landed: null,
  /** @type {Happening[]} */
  log: [],
  logIsUnfolded: false,
  catchingUp: false,
  /** The kind of card that has been moved off the board. */
  cardAside: "",

  /** @type {"up" | "down" | "gone"} */
  connection: "up",
  /** How many times it has connected. */
  welcomes: 0,
  /** Why a game that is shared by a mailbox has to wait. */
  mailbox: "",
  /** The step of a roll or move that is on its way. */
  sentAt: -1,
  unanswered: 0,
  /** @type {Partial<View["settings"]>} */
  settingsSent: {},
  /** When, by `Date.now()`, the table stops waiting for whoever it is waiting for. */
  waitEndsAt: Number.POSITIVE_INFINITY,
  now: Date.now(),

  /** The answer to a tap. It goes with the next step. */
  notice: "",
  /** What came about while nobody here was looking. It goes when they next play. */
  meanwhile: "",
  tip: "",
  /** @type {MoveView[]} */
  picked: [],
  /** @type {HintView | null} */
  hint: null,
  /** @type {{view: View, outlook: Outlook} | null} */
  chances: null,
  /** The first of two real dice. */
  typed: { step: -1, face: 0 },
  /** @type {Record<string, boolean>} */
  preferences: {},
  tookRollForMe: false,
  hasRoomToLieFlat: false,

  /** The id of the one that is open. */
  dialog: "",
  /** @type {import("./dialogs.js").Question | null} */
  question: null,
  /** @type {number | null} The seat whose options are shown. */
  unfoldedSeat: null,
  /** Someone who has a seat is seating another, or inviting one. */
  seatingAnother: false,
  inviting: false,
  seatProblem: "",
  /** @type {FamilyView | null} */
  family: null,
  /** @type {Invitation | {problem: string} | null} */
  invitation: null,
  /** @type {Reach | null} */
  reach: null,
  /** @type {Ending | null} */
  ending: null,
  /** @type {Climb | null} */
  climb: null,
  /** The way on depends on what a win did for the ladder, and on whether its player has a name. */
  knowsWayOn: false,
};

/** @typedef {{draw: () => void, reads: Set<string | symbol>, isStale: boolean}} Part */

/** @type {Part[]} */
const parts = [];
/** @type {Part | undefined} */
let drawing;

/** @type {Readonly<typeof known>} */
export const state = new Proxy(known, {
  get(_, key) {
    drawing?.reads.add(key);
    return Reflect.get(known, key);
  },
});

/** @param {() => void} draw Runs again whenever any of the `state` that it last read is set. */
export function follow(draw) {
  parts.push({ draw, reads: new Set(), isStale: true });
}

/** @param {Partial<typeof known>} changes All that are made in one go are drawn together. */
export function set(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (Reflect.get(known, key) === value) continue;
    Reflect.set(known, key, value);
    for (const part of parts) part.isStale ||= part.reads.has(key);
  }
  queueMicrotask(drawStaleParts);
}

function drawStaleParts() {
  if (!known.view) return;
  for (const part of parts) {
    if (!part.isStale) continue;
    drawing = Object.assign(part, { isStale: false, reads: new Set() });
    try {
      part.draw();
    } finally {
      drawing = undefined;
    }
  }
}

/** Whether the screen has caught up, and waits for no answer, so that it can offer what to do. */
export const isAtRest = () =>
  !state.playing && state.view.step !== state.sentAt && state.connection !== "gone";

/** @param {"roll" | "move"} phase Whether that is what this device must do now. */
export const mustNow = (phase) => isAtRest() && state.view.you.may_act && state.view.phase === phase;

/** While the table waits for someone else: how long for, the ways on without them, and a watcher's way in. */
import { html } from "../../common/dom.js";
import { button, opens, sends } from "../buttons.js";
import { nudgeButton } from "../invite/nudge.js";
import { page } from "../page.js";
import { set, state } from "../store.js";
import { isPlayer, nameAt, seatAt, timeInWords } from "../words.js";
import { asksFirst } from "./changes.js";

/** @import {Child} from "../../common/dom.js" */
/** @import {View} from "../../types.js" */

// Someone whose screen is on is left to think in peace until this little of their time is left.
const COUNTDOWN_FROM_MS = 90_000;

let timer = 0;

/** @returns {Child[]} */
export function waitingButtons() {
  const { view } = state;
  const { you, turn, waiting, settings } = view;
  if (!isPlayer(view)) return page.television ? [] : wayIn(view);
  const mover = seatAt(view, turn);
  const standIn = (/** @type {string} */ name) =>
    button("Let the computer play", {
      "aria-label": `Let the computer play for ${name}`,
      ...asksFirst("hand-over", turn ?? 0),
    });
  if (mover?.open && !mover.stand_in)
    return [!page.television && button("Fill the open seat", opens("people")), standIn(nameAt(view, turn))];
  if (!waiting || (turn === null ? you.runs_table || you.may_rematch : you.arms.includes(turn))) return [];

  const leftMs = state.waitEndsAt - state.now;
  clearTimeout(timer);
  timer = setTimeout(() => set({ now: Date.now() }), leftMs > 2 * COUNTDOWN_FROM_MS ? 60_000 : 1000);
  const isLate = !waiting.connected || waiting.overdue || leftMs <= COUNTDOWN_FROM_MS;
  if (!isLate && !settings.auto_play) return [];
  const name = nameAt(view, waiting.arm) || "the host";
  // The host always may, but through the week it is no way to treat someone who still has days.
  const mayGoOn =
    turn !== null && you.may_reassign.includes(turn) && (waiting.overdue || !settings.auto_play);
  const then = turn === null ? `you can start without ${name}` : `the computer can play for ${name}`;
  const counts = !mayGoOn && Number.isFinite(leftMs);
  // A host who is there may only be waiting for the open seats.
  const mayNudge = !(turn === null && waiting.connected && view.seats.some((seat) => seat.open));
  return [
    counts && html("p", { id: "wait-words", role: "timer" }, `In ${timeInWords(leftMs)} ${then}.`),
    mayGoOn && standIn(name),
    mayNudge && nudgeButton(name),
  ];
}

/** @param {View} view */
function wayIn({ you, seats }) {
  if (you.waits.length) return [html("p", { class: "seated" }, "You are in the next game.")];
  const lacksHost = you.may_take_hosting && !seats.some((seat) => seat.host && seat.connected);
  return [
    button(
      seats.some((seat) => seat.open) ? "Take the open seat" : "Watching? Join in",
      opens("people"),
      "primary",
    ),
    lacksHost && button("Take over as host", sends("take-hosting")),
  ];
}

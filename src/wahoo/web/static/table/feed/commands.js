/** Sending a player's commands, one roll or move at a time. */
import { on, sleep } from "../../common/dom.js";
import { call, Refusal } from "../../common/transport.js";
import { notify } from "../announcer.js";
import { closeDialog } from "../dialogs.js";
import { TABLE } from "../page.js";
import { queue } from "../stage/playing.js";
import { set, state } from "../store.js";
import { stopCatchingUp } from "./catch-up.js";
import { asSeenHere, feed } from "./feed.js";
import { meansTheSame } from "./stale-commands.js";

/** @import {View} from "../../types.js" */
/** @typedef {{type: string} & Record<string, unknown>} Command */

// After this long, whoever tapped has stopped expecting it to happen.
const FRESH_MS = 8000;
const RETRY_MS = 1000;

/**
 * @param {Command} command
 * @returns {Promise<Refusal | undefined>} Which has been told, beside the seats if they are in sight.
 */
export async function send(command) {
  // The menu shows the latest settings, even while the board is behind.
  const seen = state.catchingUp || command.type === "settings" ? state.live : state.view;
  if (["roll", "move"].includes(command.type)) {
    if (seen.step === state.sentAt) return;
    set({ sentAt: seen.step });
  }
  stopCatchingUp();
  set({ notice: "", seatProblem: "", unanswered: state.unanswered + 1 });
  try {
    const view = asSeenHere(await deliver(command, seen));
    if (view.step > state.live.step) set({ live: view });
    if (view.step === queue.step + 1) queue.add(view); // otherwise the socket has it in hand
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.view && error.view.step > queue.step) queue.add(asSeenHere(error.view));
    set({ sentAt: -1 });
    if (state.dialog === "people" || state.view.status === "lobby") set({ seatProblem: error.message });
    else notify(error.message);
    return error;
  } finally {
    set({ unanswered: state.unanswered - 1 });
  }
}

/** @param {Command} command One that a person chose, and so they have read what was on the screen. */
export function act(command) {
  set({ meanwhile: "" });
  return send(command);
}

/**
 * Sends a command until Wahoo answers, which counts a repeat once. If the table has moved on from what was
 * on the screen, it is sent again only while it is fresh and still means the same.
 * @type {(command: Command, seen: View) => Promise<View>}
 */
async function deliver(command, seen) {
  let [step, freshUntil, hasWaited] = [seen.step, Date.now() + FRESH_MS, false];
  try {
    for (;;) {
      try {
        return await call("POST", `${TABLE}/commands`, { ...command, step });
      } catch (error) {
        if (!(error instanceof Refusal) || feed.hasEnded) throw error;
        const { code, message, view: now } = error;
        if (code === "stale" && now && Date.now() < freshUntil && meansTheSame(command, seen, now)) {
          step = now.step;
          continue;
        }
        if (code === "unreachable") feed.lost();
        else if (code === "waiting") set({ mailbox: message });
        else throw error;
        [freshUntil, hasWaited] = [0, hasWaited || code === "waiting"];
        await sleep(RETRY_MS);
      }
    }
  } finally {
    if (hasWaited) set({ mailbox: "" });
  }
}

on("click", "[data-command]", (button) => {
  if (!button.closest("#people")) closeDialog();
  act(JSON.parse(button.dataset.command));
});

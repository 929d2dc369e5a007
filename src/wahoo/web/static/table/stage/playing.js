/** Playing out on the board what leads from one view to the next. */
import { Playback } from "../../board/playback.js";
import { announce } from "../announcer.js";
import { celebrate } from "../ending/confetti.js";
import { ViewQueue } from "../feed/view-queue.js";
import { facingOf } from "../lying-flat.js";
import { set, state } from "../store.js";
import { inFull, toYou } from "../turn/commentary.js";
import { board } from "./board.js";

/** @import {Happening, View} from "../../types.js" */

const LOG_LINES = 80;
const playback = new Playback(board);
playback.facing = facingOf;

export const queue = new ViewQueue({
  play,
  skip: () => playback.skip(),
  show: (view) => set({ view, playing: false, happening: null, landed: null }),
});

/** @type {(happening: Happening, ms: number, view: View) => Promise<void>} */
function play(happening, ms, view) {
  if (happening.type !== "news") set({ playing: true, happening: null, notice: "" });
  playback.onHome = () => set({ landed: view });
  const line = toYou(happening, view) ?? happening.line;
  return playback.play({ ...happening, line }, document.hidden ? 0 : ms, () => {
    set({ happening, log: [...state.log, happening].slice(-LOG_LINES) });
    announce(inFull(happening, view));
    if (["roll-off", "finished"].includes(happening.type)) set({ landed: view });
    if (happening.type === "finished" && view.places[0].includes(happening.arm ?? -1))
      celebrate(view.places[0]);
  });
}

/** After a win on the ladder: who was beaten, and one tap to the next. */
import { html } from "../../common/dom.js";
import { faceIcon } from "../../common/faces.js";
import { playNow } from "../../common/play-now.js";
import { call } from "../../common/transport.js";

/** @import {Climb, View} from "../../types.js" */

/**
 * @param {View} view Of a game that has been won.
 * @returns {Promise<HTMLElement | null>} Nothing, unless it was a win on the ladder.
 */
export async function nextRival(view) {
  /** @type {Climb | null} */
  const climb = await call("GET", `/tables/${view.id}/climb`).catch(() => null); // Play now leads there too
  if (!climb?.beaten) return null;
  const { beaten, next, game } = climb;
  if (!next || !game)
    return html("p", { class: "next-rival" }, faceIcon(beaten), "You have beaten them all!");
  const problem = html("p", { class: "problem", role: "alert" });
  const play = html(
    "button",
    { id: "next-rival", type: "button", class: "button primary large" },
    faceIcon(next),
    html("span", {}, `Next: play ${next.name}`),
  );
  play.addEventListener("click", () => playNow(play, problem, game));
  return html("div", { class: "next-rival" }, play, problem);
}

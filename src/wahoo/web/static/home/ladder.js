/** The computer players to beat in turn, and the one that Play now seats. */
import { byId, fill, html } from "../common/dom.js";
import { faceIcon } from "../common/faces.js";

/** @import {Ladder} from "../types.js" */

/** @param {Ladder} ladder Its `next` is -1 while that is not known. */
export function showLadder({ rungs, next }) {
  const beaten = rungs.filter(({ wins }) => wins.length).length;
  fill(
    byId("rungs"),
    ...rungs.map((rung, index) => {
      const state = rung.wins.length ? "beaten" : index === next ? "next" : "";
      return html(
        "li",
        { class: state },
        faceIcon(rung),
        html("span", {}, rung.name),
        html("span", { class: "visually-hidden" }, state && `, ${state}`),
      );
    }),
  );
  byId("ladder-title").textContent =
    beaten === rungs.length
      ? "You have beaten every computer player!"
      : beaten
        ? `You have beaten ${beaten} of ${rungs.length} computer players`
        : `${rungs.length} computer players to beat`;
  if (next < 0) return;
  fill(byId("rival-face"), faceIcon(rungs[next]));
  byId("rival-words").textContent = `against ${rungs[next].name}, a computer`;
}

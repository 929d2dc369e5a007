/** The computer players to beat in turn, your record against each, and the one that Play now seats. */
import { byId, fill, html } from "../common/dom.js";
import { faceIcon, levelInWords } from "../common/faces.js";

/** @import {Ladder} from "../types.js" */

/**
 * @param {Ladder} ladder Its `next` is -1 while that is not known.
 * @param {string} title Of the rules in force, unless another button names them.
 */
export function showLadder({ rungs, next }, title) {
  const beaten = rungs.filter(({ wins }) => wins.length).length;
  fill(
    byId("rungs"),
    ...rungs.map((rung, index) => {
      const { name, level, wins, won, lost } = rung;
      const state = wins.length ? "beaten" : index === next ? "next" : "";
      const record = won + lost ? `Won ${won}, lost ${lost}` : "";
      const label = [`Play ${name}`, levelInWords(level), state, record].filter(Boolean).join(", ");
      const words = [
        html("span", {}, name),
        record && html("small", {}, `Won ${won}`, html("br"), `Lost ${lost}`),
      ];
      const play = { type: "button", "data-rival": level, "data-key": level, "aria-label": label };
      return html("li", { class: state }, html("button", play, faceIcon(rung), ...words));
    }),
  );
  const progress =
    beaten === rungs.length ? "You have beaten them all!" : beaten ? `You have beaten ${beaten}.` : "";
  byId("ladder-title").textContent = `${progress} Tap an animal to play it.`;
  if (next < 0) return;
  fill(byId("rival-face"), faceIcon(rungs[next]));
  byId("rival-words").textContent = [`against ${rungs[next].name}`, title].filter(Boolean).join(" · ");
}

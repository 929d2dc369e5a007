/** The card beside the board: its words, the moves on offer, and what to do next. */

import { byId, html } from "../common/dom.js";

/** @import {Child} from "../common/dom.js" */

/** @param {{heading: string, text: string, look?: string, choices?: Child[], actions?: Child[]}} content */
export function showCard({ heading, text, look = "", choices = [], actions = [] }) {
  const card = byId("puzzle");
  // The first card of a page leaves the focus where it is.
  const mayFocus = "look" in card.dataset && !byId("whose").contains(document.activeElement);
  card.dataset.look = look;
  byId("heading").textContent = heading;
  byId("text").textContent = text;
  byId("choices").replaceChildren(...html("div", {}, ...choices).children);
  byId("actions").replaceChildren(...html("div", {}, ...actions).children);
  /** @type {HTMLElement | null} */
  const first = card.querySelector(".actions .primary");
  if (mayFocus) (first ?? byId("heading")).focus({ preventScroll: true });
}

/**
 * @param {boolean[]} found One for each puzzle that is done.
 * @param {number} total
 */
export function showCount(found, total) {
  const dots = Array.from({ length: total }, (_, index) => {
    const look =
      index === found.length ? "now" : index > found.length ? "" : found[index] ? "found" : "shown";
    return html("i", { class: look }, look === "found" ? "✓" : `${index + 1}`);
  });
  const count = byId("count");
  count.replaceChildren(...dots);
  count.setAttribute(
    "aria-label",
    found.length < total ? `Puzzle ${found.length + 1} of ${total}.` : "All done.",
  );
  count.hidden = total < 2;
}

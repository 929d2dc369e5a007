/** The tips of a first game. Each is given once on this device, one at a time, and holds nothing up. */
import { button, html } from "./dom.js";
import { recall, remember } from "./memory.js";
import { call } from "./transport.js";

/** @import {Event as GameEvent, Tip, View} from "./types.js" */

// A tip stays until its reader next rolls, unless that is sooner than anyone reads.
const READING_MS = 12_000;

/**
 * @param {string} tableId
 * @param {HTMLElement} slot
 */
export function giveTips(tableId, slot) {
  /** @type {Record<string, boolean>} */
  const given = recall("tips", {});
  /** @type {Promise<Tip[]> | undefined} */
  let tips;
  /** @type {Tip[]} */
  const due = [];
  let shownAt = 0;

  function showNext() {
    const around = /** @type {HTMLElement | null} */ (slot.closest("[tabindex]"));
    if (slot.contains(document.activeElement)) around?.focus();
    slot.replaceChildren();
    const [tip] = due;
    if (!tip) return;
    shownAt = performance.now();
    remember("tips", Object.assign(given, { [tip.topic]: true }));
    slot.append(html("div", { class: "tip" }, html("p", {}, tip.text), button("OK", dismiss)));
  }

  function dismiss() {
    due.shift();
    showNext();
  }

  /** @param {{event: GameEvent, view: View}} happening */
  async function see({ event, view }) {
    if (!view.you.arms.length || view.practice) return;
    const isMine = view.you.arms.includes(event.arm ?? -1);
    const isRead = isMine && event.type === "roll" && performance.now() - shownAt > READING_MS;
    if (due.length && isRead) dismiss();
    tips ??= call("GET", `/tables/${tableId}/tips`).catch(() => []); // a game is whole without them
    const tip = (await tips).find((tip) => !given[tip.topic] && !due.includes(tip) && callsFor(event, tip));
    if (tip && due.push(tip) === 1) showNext();
  }

  slot.setAttribute("aria-live", "polite");
  document.addEventListener("table:event", (event) => see(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @param {GameEvent} event
 * @param {Tip} tip
 */
const callsFor = ({ type, route = [] }, { event, holes }) =>
  type === event && (!holes.length || holes.includes(route[route.length - 1]));

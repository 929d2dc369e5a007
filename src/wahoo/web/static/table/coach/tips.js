/** The tips of a first game. Each is given once on this device, one at a time, and holds nothing up. */
import { byId, html } from "../../common/dom.js";
import { recall, remember } from "../../common/memory.js";
import { call } from "../../common/transport.js";

/** @import {Event as GameEvent, Tip, View} from "../../types.js" */

// A tip stays until its reader next rolls, unless that is sooner than anyone reads.
const READING_MS = 12_000;

/** @param {string} tableId */
export function giveTips(tableId) {
  // One is in the bar and one in the dock. The style sheet says which has room.
  const slots = [...document.querySelectorAll(".tip-slot")];
  /** @type {Record<string, boolean>} */
  const given = recall("tips", {});
  /** @type {Promise<Tip[]> | undefined} */
  let tips;
  /** @type {Tip[]} */
  const due = [];
  let shownAt = 0;

  function showNext() {
    if (document.activeElement?.closest(".tip")) byId("dock").focus();
    document.querySelector(".tip")?.remove();
    const [tip] = due;
    if (!tip) return;
    shownAt = performance.now();
    remember("tips", Object.assign(given, { [tip.topic]: true }));
    const slot = slots.find((each) => getComputedStyle(each).display !== "none");
    const words = [html("span", {}, `${tip.text} `), html("b", {}, "OK")];
    slot?.append(html("button", { type: "button", class: "tip", click: dismiss }, ...words));
  }

  function dismiss() {
    due.shift();
    showNext();
  }

  /** @param {{event: GameEvent, view: View}} happening */
  async function see({ event, view }) {
    if (!view.you.arms.length || view.practice) return;
    if (view.turn === null) {
      due.length = 0;
      return showNext();
    }
    const isMine = view.you.arms.includes(event.arm ?? -1);
    const isRead = isMine && event.type === "roll" && performance.now() - shownAt > READING_MS;
    if (due.length && isRead) dismiss();
    tips ??= call("GET", `/tables/${tableId}/tips`).catch(() => []); // a game is whole without them
    const tip = (await tips).find((tip) => !given[tip.topic] && !due.includes(tip) && callsFor(event, tip));
    if (tip && due.push(tip) === 1) showNext();
  }

  document.addEventListener("table:event", (event) => see(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @param {GameEvent} event
 * @param {Tip} tip
 */
const callsFor = ({ type, route = [] }, { event, holes }) =>
  type === event && (!holes.length || holes.includes(route[route.length - 1]));

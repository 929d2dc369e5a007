/** Nudge: a message with the table's link, through the phone's share sheet if it has one. */

import { copyButton } from "../../common/copy-field.js";
import { button, html } from "../../common/dom.js";
import { call } from "../../common/transport.js";
import { openDialog } from "../menu/menu.js";
import { ask } from "../question.js";

/** @import {Nudge, View} from "../../types.js" */

/** @type {{wait: string, nudge: Promise<Nudge | null>} | undefined} */
let fetched;

/**
 * The message is fetched beforehand, because Safari opens its share sheet only straight after a tap.
 * @param {View} view
 * @param {string} name
 */
export function nudgeButton({ id, step }, name) {
  const fetchNudge = () => call("GET", `/tables/${id}/nudge`).catch(() => null);
  const wait = `${step} ${name}`;
  if (fetched?.wait !== wait) fetched = { wait, nudge: fetchNudge() };
  const send = async () => {
    const early = await fetched?.nudge;
    const nudge = early?.reachable ? early : await fetchNudge();
    if (!nudge?.reachable) return openDialog("people"); // which says how to let other devices in
    try {
      await navigator.share({ text: nudge.text, url: nudge.url });
    } catch (error) {
      // Plain HTTP has no share sheet, and nor have most computers.
      if (!(error instanceof Error && error.name === "AbortError")) offerMessage(name, nudge);
    }
  };
  const nudge = button("Nudge", send, "nudge");
  nudge.setAttribute("aria-label", `Nudge ${name}`);
  return nudge;
}

/**
 * @param {string} name
 * @param {Nudge} nudge
 */
function offerMessage(name, { text, url }) {
  const message = `${text} ${url}`;
  const field = html("textarea", { readonly: true, rows: 4, "aria-label": "Message" }, message);
  const copy = copyButton(field, "Copy");
  /** @type {(label: string, start: string) => HTMLElement} */
  const way = (label, start) =>
    html("a", { class: "button", href: start + encodeURIComponent(message) }, label);
  const ways = [way("Text message", "sms:?&body="), way("Email", "mailto:?subject=Wahoo&body="), copy];
  ask({ title: `Nudge ${name}`, words: [field, html("div", { class: "row answers" }, ...ways)], no: "Done" });
}

/** Nudge: a message with the table's link, through the phone's share sheet if it has one. */
import { copyButton } from "../../common/copy-field.js";
import { html, on } from "../../common/dom.js";
import { call } from "../../common/transport.js";
import { button } from "../buttons.js";
import { ask, openDialog } from "../dialogs.js";
import { page, TABLE } from "../page.js";
import { state } from "../store.js";

/** @import {Nudge} from "../../types.js" */

/** @type {{step: number, nudge: Promise<Nudge | null>} | undefined} */
let fetched;

const fetchNudge = () => call("GET", `${TABLE}/nudge`).catch(() => null);

/** @param {string} name The message is fetched now, because Safari shares only straight after a tap. */
export function nudgeButton(name) {
  if (page.television || !page.can.includes("guests")) return null;
  const { step } = state.view;
  if (fetched?.step !== step) fetched = { step, nudge: fetchNudge() };
  return button("Nudge", { id: "nudge", "aria-label": `Nudge ${name}` });
}

on("click", "#nudge", async (tapped) => {
  const early = await fetched?.nudge;
  const nudge = early?.reachable ? early : await fetchNudge();
  if (!nudge?.reachable) return state.view.status === "lobby" || openDialog("people"); // which says why
  try {
    await navigator.share({ text: nudge.text, url: nudge.url });
  } catch (error) {
    // Plain HTTP has no share sheet, and nor have most computers.
    if (error instanceof Error && error.name === "AbortError") return;
    ask({
      title: tapped.getAttribute("aria-label"),
      words: () => waysToSend(`${nudge.text} ${nudge.url}`),
      no: "Done",
    });
  }
});

/** @param {string} message */
function waysToSend(message) {
  const field = html("textarea", { readonly: true, rows: 4, "aria-label": "Message" }, message);
  /** @type {(label: string, start: string) => HTMLElement} */
  const way = (label, start) =>
    html("a", { class: "button", href: start + encodeURIComponent(message) }, label);
  const ways = [way("Text message", "sms:?&body="), way("Email", "mailto:?subject=Wahoo&body=")];
  return [field, html("div", { class: "row answers" }, ...ways, copyButton(field, "Copy"))];
}

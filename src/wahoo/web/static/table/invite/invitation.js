/** The table's link for another device, as a QR code, a short code and text to send. */
import { copyField } from "../../common/copy-field.js";
import { byId, fill, html, on } from "../../common/dom.js";
import { call, Refusal } from "../../common/transport.js";
import { button } from "../buttons.js";
import { page, TABLE } from "../page.js";
import { seatsAreInSight } from "../seats/seating.js";
import { follow, set, state } from "../store.js";
import { isPlayer } from "../words.js";

/** @import {Invitation} from "../../types.js" */

/** A guest who has arrived has no use for it, unless they ask. */
export function isInviting() {
  if (!page.can.includes("guests") || !seatsAreInSight()) return false;
  const { view } = state;
  if (page.television || state.reach?.switches) return true;
  return view.status === "lobby" ? view.you.runs_table || state.inviting : isPlayer(view);
}

let fetchedFor = "";

async function fetchInvitation() {
  const wanted = fetchedFor;
  const invitation = await call("POST", `${TABLE}/invitation`).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { problem: error.message };
  });
  if (wanted !== fetchedFor || JSON.stringify(invitation) === JSON.stringify(state.invitation)) return;
  // A link that was there from the first leads. One that a switch has made comes into view beneath it.
  if (!state.invitation && invitation.reachable) byId("invitation").prepend(byId("link-to-send"));
  set({ invitation });
  if (byId("switches").contains(document.activeElement))
    queueMicrotask(() => byId("invitation").scrollIntoView({ block: "nearest" }));
}

follow(() => {
  byId("invitation").hidden = !isInviting();
  // The server may have come back at another address, or opened another way in.
  const now = isInviting() ? `${state.welcomes} ${state.reach?.origin}` : "";
  if (now === fetchedFor) return;
  fetchedFor = now;
  if (now) fetchInvitation();
});

let drawnFor = "";

follow(() => {
  const { invitation, reach } = state;
  // Its field may be selected, so it is left alone while it would be the same.
  const advice = reach?.switches
    ? ""
    : `Other devices cannot join yet. ${reach?.advice ?? "Whoever started Wahoo can let them in."}`;
  if (!invitation || drawnFor === JSON.stringify([invitation, advice])) return;
  drawnFor = JSON.stringify([invitation, advice]);
  const place = byId("link-to-send");
  if ("problem" in invitation)
    fill(place, html("p", {}, invitation.problem), button("Try again", { id: "invite-again" }));
  else if (invitation.reachable) fill(place, ...linkParts(invitation));
  else {
    const summary = html("summary", {}, "A link for this computer only");
    fill(
      place,
      advice && html("p", {}, advice),
      html("details", {}, summary, copyField(invitation.url, "link")),
    );
  }
});

/** @param {Invitation} invitation */
function linkParts({ url, qr, code }) {
  const { host, protocol } = new URL(url);
  const typing =
    code &&
    html(
      "div",
      {},
      html("p", {}, "Or open ", html("strong", {}, host, html("wbr"), "/join"), " and\u00a0type"),
      html("p", { class: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    );
  const nearby = html(
    "div",
    { class: "scan-or-type" },
    html("img", { src: qr, alt: "QR code of the link" }),
    typing,
  );
  // Only a secure link reaches beyond the house.
  if (protocol !== "https:") return [html("h3", {}, "Scan to join"), nearby, copyField(url, "link")];
  const canShare = "share" in navigator;
  return [
    html("h3", {}, "Send the link, or scan to join"),
    canShare && button("Send the link", { id: "share", value: url }, "primary"),
    copyField(url, "link", canShare ? "" : "primary"),
    nearby,
  ];
}

on("click", "#invite", () => set({ inviting: true }));
on("click", "#invite-again", fetchInvitation);
on("click", "#share", ({ value: url }) =>
  navigator.share({ text: "Come and play Wahoo with me.", url }).catch(() => {}),
);

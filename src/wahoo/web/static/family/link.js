/** The family's link, to send, copy or scan. */
import { copyField } from "../common/copy-field.js";
import { button, byId, html, pageData } from "../common/dom.js";
import { call, reporting } from "../common/transport.js";

/** @import {Link, Reach, Switching} from "../types.js" */

const STARTING_MS = 1000;
const place = byId("link-parts");
export let address = "";

/** @param {string} method A POST changes it. */
export async function showLink(method = "GET") {
  /** @type {Link} */
  const { url, qr, reachable } = await call(method, "/family/link");
  const share = () => navigator.share({ text: "Come and play Wahoo with the family.", url }).catch(() => {});
  const canShare = "share" in navigator;
  address = url.slice(url.lastIndexOf("/f/"));
  place.replaceChildren(
    ...(reachable ? [] : await waysIn()),
    ...(canShare && reachable ? [button("Send the link", share, "primary large")] : []),
    copyField(url, "link", canShare || !reachable ? "" : "primary"),
    ...(reachable ? [html("img", { src: qr, alt: "QR code of the link" })] : []),
    html("p", { class: "hint" }, "Whoever opens it taps their name, and is in. Keep it in the family."),
  );
}

/** A server lets no other device in until its owner says so. */
async function waysIn() {
  /** @type {Reach | null} */
  const reach = pageData().server ? await call("GET", "/reach") : null;
  const first = "So far, it works only on this computer.";
  if (!reach?.switches)
    return [html("p", {}, `${first} ${reach?.advice ?? "Whoever started Wahoo can let others in."}`)];
  const { wifi, tunnel } = reach.switches;
  /** @type {(wanted?: Switching) => Promise<void>} */
  const open = (wanted) =>
    reporting(byId("problem"), async () => {
      if (wanted) await call("POST", "/reach", wanted);
      await showLink();
    });
  if (tunnel.state === "starting") {
    setTimeout(open, STARTING_MS);
    return [html("p", { role: "status" }, "Making a link for far away. This takes half a minute…")];
  }
  return [
    html("p", {}, first),
    html("p", { class: "problem" }, wifi.problem ?? tunnel.problem),
    button("Let in phones on this Wi-Fi", () => open({ wifi: true }), "primary"),
    button("Let in family far away", () => open({ tunnel: true })),
  ];
}

/** A link for another device, as a QR code, a short code and text to send. */

import { copyField } from "../../common/copy-field.js";
import { button, html } from "../../common/dom.js";
import { call, Refusal } from "../../common/transport.js";
import { askReach, followReach } from "./reachability.js";
import { SwitchRow, warnWhenTheLinkStops } from "./switches.js";

/** @import {Reach} from "../../types.js" */
/** @typedef {import("../../types.js").Link & {code?: string}} Link */

/** @type {Map<HTMLElement, Invitation>} */
const invitations = new Map();

warnWhenTheLinkStops();

/**
 * It keeps up as the ways in to the server change.
 * @param {HTMLElement} place
 * @param {string} method
 * @param {string} path Where the API has the link.
 */
export async function showLink(place, method, path) {
  const invitation = invitations.get(place) ?? new Invitation(place);
  invitations.set(place, invitation);
  await invitation.show(method, path);
}

class Invitation {
  #rows;
  #switches;
  #slot = html("div", { class: "link-to-send" });
  #request = { method: "", path: "" };
  /** @type {Reach | undefined} */
  #reach;
  #drawn = "";

  /** @param {HTMLElement} place */
  constructor(place) {
    const [wifi, tunnel] = [
      new SwitchRow("wifi", `${place.id}-wifi`),
      new SwitchRow("tunnel", `${place.id}-far`),
    ];
    const heading = html("h3", {}, "Who can join?");
    this.#rows = { wifi, tunnel };
    this.#switches = html("div", { class: "switches", hidden: true }, heading, wifi.element, tunnel.element);
    place.replaceChildren(this.#switches, this.#slot);
    followReach(
      () => !!place.offsetParent,
      (reach) => this.#follow(reach),
    );
  }

  /**
   * @param {string} method
   * @param {string} path
   */
  async show(method, path) {
    if (path !== this.#request.path) this.#draw("", []); // another seat's link must not linger
    this.#request = { method, path };
    await askReach();
    await this.#fetchLink();
  }

  /** @param {Reach} reach */
  #follow(reach) {
    const hasMoved = this.#reach && this.#reach.origin !== reach.origin;
    this.#reach = reach;
    this.#switches.hidden = !reach.switches;
    if (reach.switches) {
      this.#rows.wifi.show(reach.switches.wifi);
      this.#rows.tunnel.show(reach.switches.tunnel);
    }
    if (hasMoved) this.#fetchLink();
  }

  async #fetchLink() {
    const request = { ...this.#request };
    this.#request = request;
    try {
      /** @type {Link} */
      const link = await call(request.method, request.path);
      if (request !== this.#request) return;
      const parts = link.reachable ? linkParts(link) : unreachableParts(link, this.#reach);
      const wasSwitched = this.#switches.contains(document.activeElement);
      // A link that was there from the first leads. One that a switch has made comes into view beneath it.
      if (!this.#drawn && link.reachable) this.#switches.before(this.#slot);
      const isNew = this.#draw(`${link.url} ${link.code} ${!this.#reach?.switches}`, parts);
      if (isNew && wasSwitched) this.#slot.parentElement?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = button("Try again", () => this.show(request.method, request.path));
      if (request === this.#request) this.#draw(error.message, [html("p", {}, error.message), again]);
    }
  }

  /**
   * @param {string} what Nothing is redrawn while this is the same, which spares a selection and the focus.
   * @param {HTMLElement[]} parts
   */
  #draw(what, parts) {
    if (what === this.#drawn) return false;
    const hadFocus = this.#slot.contains(document.activeElement);
    this.#drawn = what;
    this.#slot.replaceChildren(...parts);
    if (hadFocus) [...(this.#slot.parentElement?.querySelectorAll("button") ?? [])].at(-1)?.focus();
    return true;
  }
}

/**
 * @param {Link} link
 * @param {Reach} [reach]
 */
function unreachableParts({ url }, reach) {
  const forThisComputer = html("summary", {}, "A link for this computer only");
  const advice = `Other devices cannot join yet. ${reach?.advice ?? "Whoever started Wahoo can let them in."}`;
  return [
    ...(reach?.switches ? [] : [html("p", {}, advice)]),
    html("details", {}, forThisComputer, copyField(url, "link")),
  ];
}

/** @param {Link} link */
function linkParts({ url, qr, code }) {
  const scan = html("img", { src: qr, alt: "QR code of the link" });
  if (!code) return [scan, copyField(url, "link")];
  const { host, protocol } = new URL(url);
  const typing = html(
    "div",
    {},
    html("p", {}, "Or open ", html("strong", {}, host, html("wbr"), "/join"), " and\u00a0type"),
    html("p", { class: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
  );
  const nearby = html("div", { class: "scan-or-type" }, scan, typing);
  // Only a secure link reaches beyond the house.
  if (protocol !== "https:") return [html("h3", {}, "Scan to join"), nearby, copyField(url, "link")];
  const share = () => navigator.share({ text: "Come and play Wahoo with me.", url }).catch(() => {});
  const canShare = "share" in navigator;
  return [
    html("h3", {}, "Send the link, or scan to join"),
    ...(canShare ? [button("Send the link", share, "primary")] : []),
    copyField(url, "link", canShare ? "" : "primary"),
    nearby,
  ];
}

/** The two switches that let other devices in, which only the server's own computer is shown. */

import { copyField } from "../../common/copy-field.js";
import { button, byId, fill, html } from "../../common/dom.js";
import { ignoreDoubleTaps } from "../../common/double-taps.js";
import { Refusal } from "../../common/transport.js";
import { openDialog } from "../menu/menu.js";
import { askReach, followReach } from "./reachability.js";

/** @import {Switch, Switches} from "../../types.js" */

/** @type {Record<keyof Switches, {name: string, off: string, on: (url: URL) => string}>} */
const WORDS = {
  wifi: {
    name: "Phones on this Wi-Fi",
    off: "Lets anyone on your Wi-Fi open Wahoo.",
    on: ({ host }) => `Anyone on your Wi-Fi can open Wahoo, at ${host}.`,
  },
  tunnel: {
    name: "Family far away",
    off: "Makes a link to send them, through Cloudflare. Anyone who has it can open Wahoo.",
    on: () => "Anyone who has the link can open Wahoo. Keep this computer awake.",
  },
};
const STARTING = "Making the link. This takes a few seconds…";
const RECONNECTING =
  "The link is down, and trying to come back. If this lasts, switch it off and on for a new one.";

export class SwitchRow {
  #way;
  #button;
  #sentence;
  #trouble = html("div", { class: "switch-trouble", role: "alert" });
  #isOn = false;

  /**
   * @param {keyof Switches} way
   * @param {string} id Unique in the page.
   */
  constructor(way, id) {
    this.#way = way;
    this.#sentence = html("p", { id, class: "hint", "aria-live": "polite" });
    this.#button = html(
      "button",
      { type: "button", role: "switch", "aria-describedby": id, click: () => this.#tapped() },
      html("span", {}, WORDS[way].name),
      html("span", { class: "toggle", "aria-hidden": "true" }),
    );
    this.element = html("div", { class: "switch-row" }, this.#button, this.#sentence, this.#trouble);
    ignoreDoubleTaps(this.element);
  }

  /** @param {Switch} now */
  show(now) {
    const words = WORDS[this.#way];
    const sentences = { off: words.off, failed: words.off, starting: STARTING, reconnecting: RECONNECTING };
    const sentence = now.state === "on" ? words.on(new URL(now.url ?? "")) : sentences[now.state];
    this.#isOn = now.state !== "off" && now.state !== "failed";
    this.#button.setAttribute("aria-checked", `${this.#isOn}`);
    this.element.dataset.state = now.state;
    fill(this.#sentence, sentence);
    this.#showTrouble(now);
  }

  /** @param {Partial<Switch>} trouble */
  #showTrouble({ problem = "", detail, installing }) {
    if (problem === this.#trouble.dataset.problem) return;
    this.#trouble.dataset.problem = problem;
    const download = (/** @type {string} */ words) =>
      html("a", { href: installing?.page, target: "_blank", rel: "noreferrer" }, words);
    const advice = installing?.command
      ? [
          html("p", {}, "To install it, paste this into a terminal, or ", download("download it"), "."),
          copyField(installing.command, "command"),
        ]
      : [html("p", {}, download("Get it from Cloudflare"), ", and install it.")];
    fill(
      this.#trouble,
      problem && html("p", {}, html("strong", {}, problem)),
      ...(installing ? [...advice, html("p", {}, "Then tap the switch again.")] : []),
      detail && html("details", {}, html("summary", {}, "What cloudflared said"), html("p", {}, detail)),
    );
    if (problem && this.#button === document.activeElement)
      this.#trouble.scrollIntoView({ block: "nearest" });
  }

  async #tapped() {
    this.#button.focus(); // Safari does not
    this.#showTrouble({});
    try {
      await askReach({ [this.#way]: !this.#isOn });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#showTrouble({ problem: error.message });
    }
  }
}

/** In mid-game the switches are out of sight, so say when the family's link has gone. */
export function warnWhenTheLinkStops() {
  const warning = document.getElementById("link-stopped");
  if (!warning) return; // there is no server
  const dismiss = () => {
    if (warning.contains(document.activeElement)) byId("dock").focus();
    warning.replaceChildren();
  };
  const renew = () => {
    dismiss();
    openDialog("people");
    askReach({ tunnel: true }).catch(() => {}); // the switch is in sight now, and still off
  };
  let hadLink = false;
  followReach(
    () => false,
    ({ switches }) => {
      const inSight = [...document.querySelectorAll(".switch-row")].some((row) => row.clientHeight);
      if (inSight || switches?.tunnel.url) dismiss();
      else if (hadLink) {
        const answers = [button("Make a new link", renew, "primary"), button("Not now", dismiss)];
        const words = html("p", {}, "The link for family far away has stopped working. The game is safe.");
        warning.replaceChildren(words, html("div", { class: "row" }, ...answers));
      }
      hadLink = !!switches?.tunnel.url;
    },
  );
  askReach();
}

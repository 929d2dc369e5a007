/** Who can reach this server, and the two switches for that, which only the server's own computer is shown. */
import { copyField } from "../../common/copy-field.js";
import { byId, fill, html, on } from "../../common/dom.js";
import { call, Refusal } from "../../common/transport.js";
import { ask, openDialog } from "../dialogs.js";
import { page } from "../page.js";
import { follow, set, state } from "../store.js";
import { isInviting } from "./invitation.js";

/** @import {Switch, Switching} from "../../types.js" */

const WORDS = {
  wifi: {
    off: "Lets anyone on your Wi-Fi open Wahoo.",
    on: (/** @type {URL} */ { host }) => `Anyone on your Wi-Fi can open Wahoo, at ${host}.`,
  },
  tunnel: {
    off: "Makes a link to send them, through Cloudflare. Anyone who has it can open Wahoo.",
    on: () => "Anyone who has the link can open Wahoo. Keep this computer awake.",
  },
};
const STARTING = "Making the link. This can take half a minute…";
const RECONNECTING =
  "The link is down, and trying to come back. If this lasts, switch it off and on for a new one.";
const [STARTING_MS, USUAL_MS] = [500, 4000];

let asked = 0;
let timer = 0;

/** @param {Switching} [wanted] It is asked again for as long as anyone here would see a change. */
async function askReach(wanted) {
  const turn = ++asked;
  clearTimeout(timer);
  try {
    const reach = await call(wanted ? "POST" : "GET", "/reach", wanted);
    if (turn !== asked) return; // a tap has overtaken it
    const hasStopped = state.reach?.switches?.tunnel.url && !reach.switches?.tunnel.url;
    if (hasStopped && !wanted && !isInviting()) offerNewLink();
    if (JSON.stringify(reach) !== JSON.stringify(state.reach)) set({ reach });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (wanted) set({ seatProblem: error.message });
  } finally {
    if (turn === asked) askLater();
  }
}

function askLater() {
  const tunnel = state.reach?.switches?.tunnel;
  const isStarting = tunnel?.state === "starting";
  const matters = () => !document.hidden && (isStarting || tunnel?.url || isInviting());
  timer = setTimeout(() => (matters() ? askReach() : askLater()), isStarting ? STARTING_MS : USUAL_MS);
}

function offerNewLink() {
  const renew = () => {
    openDialog("people");
    askReach({ tunnel: true });
  };
  ask({
    title: "The link for family far away has stopped",
    words: () => ["The game is safe. Make a new link, and send it to them."],
    yes: ["Make a new link", renew],
    no: "Not now",
  });
}

/** @param {Switch} now */
function trouble({ problem, detail, installing }) {
  const download = (/** @type {string} */ words) =>
    html("a", { href: installing?.page, target: "_blank", rel: "noreferrer" }, words);
  const advice = installing?.command
    ? [
        html("p", {}, "To install it, paste this into a terminal, or ", download("download it"), "."),
        copyField(installing.command, "command"),
      ]
    : [html("p", {}, download("Get it from Cloudflare"), ", and install it.")];
  return [
    problem && html("p", {}, html("strong", {}, problem)),
    ...(installing ? [...advice, html("p", {}, "Then tap the switch again.")] : []),
    detail && html("details", {}, html("summary", {}, "What cloudflared said"), html("p", {}, detail)),
  ];
}

follow(() => {
  const switches = state.reach?.switches;
  byId("switches").hidden = !switches;
  if (!switches) return;
  for (const way of /** @type {const} */ (["wifi", "tunnel"])) {
    const [now, toggle, { off, on }] = [switches[way], byId(`${way}-switch`), WORDS[way]];
    const sentences = { off, failed: off, starting: STARTING, reconnecting: RECONNECTING };
    toggle.setAttribute("aria-checked", `${!["off", "failed"].includes(now.state)}`);
    toggle.dataset.state = now.state;
    fill(byId(`${way}-words`), now.state === "on" ? on(new URL(now.url ?? "")) : sentences[now.state]);
    fill(byId(`${way}-trouble`), ...trouble(now));
    if (now.problem && toggle === document.activeElement)
      byId(`${way}-trouble`).scrollIntoView({ block: "nearest" });
  }
});

follow(() => state.welcomes && page.can.includes("server") && queueMicrotask(askReach));

on("click", "#switches [role=switch]", (toggle) => {
  toggle.focus(); // Safari does not
  askReach({ [toggle.value]: toggle.getAttribute("aria-checked") !== "true" });
});

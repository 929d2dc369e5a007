/** The switches for the whole table and for this device, and the question that an opened record begins with. */
import { html, on } from "../../common/dom.js";
import { ask } from "../dialogs.js";
import { send } from "../feed/commands.js";
import { mayLieFlat } from "../lying-flat.js";
import { page } from "../page.js";
import { follow, set, state } from "../store.js";
import { hostName, nameAt, yourArm } from "../words.js";

/** @import {Attributes} from "../../common/dom.js" */

const PACES = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" };

/** @type {(attributes: Attributes, label: string, hint?: string) => HTMLElement} */
const toggle = (attributes, label, hint) =>
  html(
    "label",
    { class: "choice" },
    html("input", { class: "toggle", type: "checkbox", ...attributes }),
    html("span", {}, `${label} `, hint && html("small", { class: "hint" }, hint)),
  );

/** @type {(name: string, label: string, hint?: string) => HTMLElement} */
export const preference = (name, label, hint) =>
  toggle({ name, checked: !!state.preferences[name], "data-preference": true }, label, hint);

/** A switch stays as it was tapped while the answer is on its way. */
const settings = () => ({ ...state.live.settings, ...state.settingsSent });

/** @type {(name: "real_dice" | "coaching" | "auto_play", label: string, hint: string) => HTMLElement} */
const setting = (name, label, hint) =>
  toggle(
    { name, checked: settings()[name], disabled: !state.live.you.host, "data-setting": true },
    label,
    hint,
  );

/** @param {string} name Of its radio buttons, of which a page may have two sets. */
export function paceField(name) {
  const choices = Object.entries(PACES).map(([value, label]) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name, value, checked: value === settings().pace, "data-setting": true }),
      label,
    ),
  );
  return html(
    "fieldset",
    { class: "field pace", disabled: !state.live.you.host },
    html("legend", {}, "Pace"),
    html("div", { class: "segments" }, ...choices),
    !state.live.you.host &&
      html("p", { class: "hint" }, `${hostName(state.live)} chooses the pace, dice and coaching.`),
  );
}

export const tableSwitches = () => [
  setting("real_dice", "We have real dice", "Roll your own, and tap in the numbers."),
  setting("coaching", "Allow coaching", "Anyone may ask for a hint, or see who is likely to win."),
  setting("auto_play", "Through the week", "Wahoo plays whatever is no choice, and waits days for the rest."),
];

export const deviceSwitches = () => [
  preference("autoRoll", "Roll for me"),
  preference("autoForced", "Play my move when there is no choice"),
  preference("boldMarks", "Bold marks on the marbles"),
  "vibrate" in navigator && preference("vibrate", "Vibrate on my turn"),
  "audioSession" in navigator && preference("soundWhenSilenced", "Sound even when silenced"),
  mayLieFlat() && preference("flat", "Lying flat between us", "Each player's words face their own side."),
  preference("showChances", "Show everyone's chances", "Who is likely to win, if coaching is allowed."),
  preference(
    "showDanger",
    "Mark marbles in danger",
    "Those that the next roll could knock out, if coaching is allowed.",
  ),
];

/** @type {Promise<unknown>} Each change waits for the one before, whose step it must name. */
let changing = Promise.resolve();

on("change", "[data-setting]", ({ type, name, value, checked }) => {
  const change = type === "radio" ? { pace: value } : { [name]: checked };
  const settingsSent = { ...state.settingsSent, ...change };
  set({ settingsSent });
  changing = changing
    .then(() => send({ type: "settings", ...change }))
    .then(() => state.settingsSent === settingsSent && set({ settingsSent: {} }));
});

let isFirstView = true;

follow(() => {
  if (!isFirstView) return;
  isFirstView = false;
  const { view } = state;
  if (!view.opened || !view.you.host || page.television) return;
  const whose = view.turn === yourArm(view) ? "your" : `${nameAt(view, view.turn)}'s`;
  ask({
    title: "Ready to play on?",
    words: () => [`${view.title}. It is ${whose} turn.`, paceField("first-pace"), ...tableSwitches()],
    yes: ["Play on", () => changing.then(() => send({ type: "resume" }))],
    no: "Just look",
  });
});

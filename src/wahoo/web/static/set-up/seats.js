/** The seats of the set-up page, and the dialog that asks who takes one. */
import { byId, fill, html, on } from "../common/dom.js";
import { computerInWords, levelInWords } from "../common/faces.js";
import { portrait } from "../common/portrait.js";
import { choices, computerName, given, seat, seatPlans } from "./choices.js";

/** @import {SeatPlan} from "../types.js" */

const { family, colors } = given;
const dialog = byId("who", HTMLDialogElement);
const where = [...dialog.querySelectorAll("input")];
let askedArm = 0;

/** @param {SeatPlan} plan One of the family, once they have a name. */
const memberIn = (plan) => family.people.find(({ id, name }) => id === plan.person && name);

/** @type {(arm: number, plan: SeatPlan) => HTMLElement} */
function portraitOf(arm, plan) {
  const { kind, name = "", level } = plan;
  const sitter = { name, level: kind === "computer" ? level : null, open: kind === "open" };
  return portrait(arm, kind === "empty" ? undefined : { ...sitter, ...memberIn(plan) });
}

/** @type {(plan: SeatPlan) => [string, string]} What the seat says, and its place card. */
function wordsFor({ kind, name = "", level, person }) {
  if (kind === "computer") return [computerInWords(`${level}`), name];
  if (kind === "person") return [person === family.me ? "You" : "On this device", name];
  return kind === "empty" ? ["Add a player", "Empty"] : ["On their own phone", name || "A guest"];
}

export function showSeats() {
  const plans = seatPlans();
  const rows = plans.map((plan, arm) => {
    const [[who, name], color] = [wordsFor(plan), colors[arm]];
    const isTyped = plan.kind === "person" && !memberIn(plan);
    const field = {
      type: "text",
      placeholder: "Name",
      maxlength: given.longest_name,
      autocapitalize: "words",
    };
    return html(
      "li",
      { class: "seat-plan", "data-color": color },
      html(
        "button",
        { type: "button", class: "opens", value: arm, "data-key": color, "aria-haspopup": "dialog" },
        html("span", { class: "visually-hidden" }, `${color} seat: `),
        portraitOf(arm, plan),
        html("small", {}, who),
        !isTyped && html("b", { class: name.length > 9 && "long" }, ` ${name || color}`),
      ),
      isTyped && html("input", { ...field, "data-arm": arm, "aria-label": `${color}'s name` }),
    );
  });
  fill(byId("seats"), ...rows);
  for (const field of byId("seats").querySelectorAll("input"))
    field.value = plans[Number(field.dataset.arm)].name ?? "";
}

/** @param {number} arm */
export const focusSeat = (arm) => byId("seats").querySelectorAll("button")[arm].focus();

/** @returns {Map<string, [SeatPlan, string, string?]>} Each that may take the seat, with its words. */
function candidates() {
  const now = choices.seats[askedArm];
  const isAway = where[0]?.checked;
  const people = family.people.filter(({ name }) => name);
  // Until this device's person has a name, they are the first "someone here".
  const isMine = !memberIn({ kind: "person", person: family.me });
  const person = isMine && choices.seats.every((each) => each === now || each.person !== family.me);
  const found = new Map();
  for (const { id, name } of people) {
    const kind = isAway && !family.us.includes(id) ? "relative" : "person";
    found.set(id, [{ kind, person: id, name }, name]);
  }
  const typed = { kind: "person", person: person ? family.me : null, name: "" };
  const here = now.kind === "person" && !memberIn(now) ? now : typed;
  found.set("person", [here, people.length ? "Someone else here" : "Someone here"]);
  if (given.guests) found.set("open", [{ kind: "open" }, "A guest, on their own phone"]);
  found.set("empty", [{ kind: "empty" }, "Nobody"]);
  for (const [level, summary] of given.levels) {
    const name = computerName(askedArm, level);
    found.set(level, [{ kind: "computer", level, name }, name, summary]);
  }
  return found;
}

/** @param {number} arm */
function askWho(arm) {
  const now = choices.seats[arm];
  const current = now.kind === "computer" ? now.level : (memberIn(now)?.id ?? now.kind);
  askedArm = arm;
  const isLent = now.kind === "person" && memberIn(now) && !family.us.includes(`${now.person}`);
  if (family.shared) where[isLent ? 1 : 0].checked = true;
  byId("who-title").textContent = `Who plays ${colors[arm]}?`;
  for (const id of ["who-people", "who-computers"]) byId(id).replaceChildren();
  for (const [value, [plan, name, summary]] of candidates()) {
    const isNow = value === current;
    const about = summary
      ? [html("em", {}, levelInWords(value)), " ", html("small", { class: "hint" }, summary)]
      : [];
    byId(plan.kind === "computer" ? "who-computers" : "who-people").append(
      html(
        "button",
        { type: "button", class: "button", value, "aria-current": `${isNow}`, autofocus: isNow },
        portraitOf(arm, plan),
        html("span", { class: /\S{10}/.test(name) && "long" }, `${name} `, ...about),
      ),
    );
  }
  dialog.showModal();
}

/** @param {() => void} changed */
export function watchSeats(changed) {
  on("click", "#seats button", ({ value }) => askWho(Number(value)));
  on("input", "#seats input", ({ dataset, value }) => {
    choices.seats[dataset.arm].name = value;
  });
  // Enter in a name means "done typing", not "start the game".
  on("keydown", "#seats input", (_, event) => event.key === "Enter" && event.preventDefault());
  on("click", "#who button[value]", ({ value }) => {
    const [plan] = candidates().get(value) ?? [];
    dialog.close();
    if (plan) seat(askedArm, plan);
    changed();
    focusSeat(askedArm);
  });
}

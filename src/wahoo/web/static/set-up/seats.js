/** Who sits where. A tap on a seat asks who takes it, and a person's name is typed beneath. */
import { fill, html, pageData } from "../common/dom.js";
import { askWho, isOnOffer, LEVELS, portraitOf, whoInWords } from "./who.js";

/** @typedef {{who: string, name: string}} SeatChoice `who` is `person`, `open`, `empty` or a level. */

/** @type {Record<string, string>} */
const UNNAMED = { open: "A guest", empty: "Empty" };
/** @type {Record<string, string[] | undefined>} The computers' names, by level. */
const cast = pageData().cast;

const rows = [...document.querySelectorAll(".seat-plan")].map((row, arm) => {
  const [opener, name] = row.children;
  const seat = {
    arm,
    who: "empty",
    color: row.getAttribute("data-color") ?? "",
    row: /** @type {HTMLElement} */ (row),
    opener: /** @type {HTMLElement} */ (opener),
    name: /** @type {HTMLInputElement} */ (name),
  };
  /** @param {string} who */
  const take = (who) => {
    seat.who = who;
    row.dispatchEvent(new Event("change", { bubbles: true }));
    seat.opener.focus();
  };
  opener.addEventListener("click", () => askWho(seat, (level) => computerName(arm, level), take));
  return seat;
});

/** @returns {SeatChoice[]} */
export const seatChoices = () => rows.map(({ who, name }) => ({ who, name: name.value }));

/** @param {SeatChoice[]} choices */
export function setSeats(choices) {
  for (const seat of rows) {
    const { who, name } = choices[seat.arm] ?? { who: seat.arm ? "medium" : "person" };
    seat.who = isOnOffer(who) ? who : "medium"; // what was chosen last time may not be on offer now
    seat.name.value = name ?? "";
  }
}

/** @type {(arm: number, level: string) => string} */
const computerName = (arm, level) =>
  cast[level]?.[rows.slice(0, arm).filter(({ who }) => who === level).length] ?? "";

/** @param {number} arms */
export function showSeats(arms) {
  for (const { arm, who, color, row, opener, name } of rows) {
    const called = UNNAMED[who] ?? (computerName(arm, who) || color);
    row.hidden = arm >= arms;
    name.hidden = who !== "person";
    fill(
      opener,
      html("span", { class: "visually-hidden" }, `${color} seat: `),
      portraitOf(arm, who, called),
      html("small", {}, whoInWords(who)),
      name.hidden && html("b", {}, ` ${called}`),
    );
  }
}

/** @param {number} arms */
export const seatPlans = (arms) =>
  seatChoices()
    .slice(0, arms)
    .map(({ who, name }, arm) =>
      who in LEVELS
        ? { kind: "computer", level: who, name: computerName(arm, who) }
        : { kind: who, name: who === "person" ? name : "" },
    );

/** @param {Pick<SeatChoice, "who">} choice */
const isPerson = ({ who }) => who === "person" || who === "open";

/** @param {number} arms Whether a board of so many arms would leave somebody out. */
export const peoplePast = (arms) => rows.slice(arms).some((seat) => !seat.row.hidden && isPerson(seat));

/**
 * Moves people off the arms that a smaller board lacks, to empty seats and then to computers'.
 * @param {number} arms
 * @returns {boolean} Whether everyone fits. If not, nobody has moved.
 */
export function makeRoom(arms) {
  if (!peoplePast(arms)) return true;
  const choices = seatChoices();
  for (const [arm, choice] of choices.entries()) {
    if (arm < arms || !isPerson(choice)) continue;
    const seats = choices.slice(0, arms);
    const free = seats.find(({ who }) => who === "empty") ?? seats.find((seat) => !isPerson(seat));
    if (!free) return false;
    [choices[seats.indexOf(free)], choices[arm]] = [choice, free];
  }
  setSeats(choices);
  return true;
}

/** @param {number} arm */
export const focusSeat = (arm) => rows[arm].opener.focus();

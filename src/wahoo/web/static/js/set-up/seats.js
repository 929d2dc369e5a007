/** The rows that say who sits where. */
import { fill, html, pageData } from "../dom.js";
import { faceIcon } from "../faces.js";

/** @typedef {{who: string, name: string}} SeatChoice `who` is `person`, `open`, `empty` or a level. */

/** @type {Record<string, string>} */
const levels = pageData().levels;
/** @type {Record<string, string>} */
const hints = { open: "You invite them next.", empty: "Nobody plays here." };

/** @type {Record<string, string[] | undefined>} The computers' names, by level. */
const cast = pageData().cast;

const rows = [...document.querySelectorAll(".seat-plan")].map((row) => {
  const [, who, name, hint] = row.children;
  return {
    row: /** @type {HTMLElement} */ (row),
    who: /** @type {HTMLSelectElement} */ (who),
    name: /** @type {HTMLInputElement} */ (name),
    hint: /** @type {HTMLElement} */ (hint),
  };
});

/** @returns {SeatChoice[]} */
export const seatChoices = () => rows.map(({ who, name }) => ({ who: who.value, name: name.value }));

/** @param {SeatChoice[]} choices */
export function setSeats(choices) {
  rows.forEach(({ who, name }, arm) => {
    who.value = choices[arm]?.who ?? (arm ? "medium" : "person");
    who.value ||= "medium"; // what was chosen last time may not be on offer now
    name.value = choices[arm]?.name ?? "";
  });
}

/** @param {number} arm */
function computerName(arm) {
  const level = rows[arm].who.value;
  return cast[level]?.[rows.slice(0, arm).filter(({ who }) => who.value === level).length] ?? "";
}

/** @param {number} arms */
export function showSeats(arms) {
  rows.forEach(({ row, who, name, hint }, arm) => {
    row.hidden = arm >= arms;
    name.hidden = who.value !== "person";
    hint.hidden = !name.hidden;
    const [level, called] = [who.value, computerName(arm)];
    const isFirst = rows.findIndex((other) => other.who.value === level) === arm; // say it once
    const summary = hints[level] ?? (isFirst && levels[level] ? `: ${levels[level]}` : "");
    const about = html("span", {}, html("b", {}, called), summary);
    fill(hint, level in levels && faceIcon({ name: called, level, arm }), about);
  });
}

/** @param {number} arms */
export const seatPlans = (arms) =>
  seatChoices()
    .slice(0, arms)
    .map(({ who, name }, arm) =>
      who in levels
        ? { kind: "computer", level: who, name: computerName(arm) }
        : { kind: who, name: who === "person" ? name : "" },
    );

/** @param {Pick<SeatChoice, "who">} choice */
const isPerson = ({ who }) => who === "person" || who === "open";

/** @param {number} arms Whether a board of so many arms would leave somebody out. */
export const peoplePast = (arms) =>
  rows.slice(arms).some(({ row, who }) => !row.hidden && isPerson({ who: who.value }));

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
export const focusSeat = (arm) => rows[arm].who.focus();

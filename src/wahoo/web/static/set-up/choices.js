/** All that is chosen on the set-up page, and the changes to it that have consequences. */
import { pageData } from "../common/dom.js";

/** @import {DescribedRules, Member, SeatPlan} from "../types.js" */

/**
 * @typedef {DescribedRules["options"]} Options
 * @typedef {DescribedRules & {kind: "built-in" | "kept" | "passing", summary: string, named: boolean}} Card
 */

/**
 * @type {{
 *   cards: Card[], chosen: number, seats: SeatPlan[], guests: boolean, colors: string[],
 *   family: {shared: boolean, me: string, us: string[], people: Member[]},
 *   levels: [string, string][], cast: Record<string, string[] | undefined>,
 *   longest_name: number, longest_title: number,
 * }}
 */
export const given = pageData();

export const choices = {
  card: given.cards[given.chosen],
  /** @type {Options} What was set beside the seats, in place of the card's own. */
  seating: {},
  seats: given.colors.map((_, arm) => given.seats[arm] ?? { kind: "empty" }),
  short: false,
};

export const SHORT = { marbles: 2, head_start: true };

export const options = () => ({ ...choices.card.options, ...choices.seating });

/** The rules as the family has them. */
export const ownRules = () => ({ options: options(), title: choices.card.named ? choices.card.title : "" });

/** The rules of this one game. */
export function gameRules(short = choices.short) {
  if (!short) return ownRules();
  const ending = ", short game";
  const title = [...choices.card.title].slice(0, given.longest_title - ending.length).join("") + ending;
  return { options: { ...options(), ...SHORT }, title };
}

/** `ownRules` as an address carries them. */
export function rulesQuery() {
  const query = new URLSearchParams(choices.card.query);
  for (const [name, value] of Object.entries(choices.seating)) query.set(name, `${value}`);
  return query;
}

/** @param {SeatPlan} plan */
export const isPerson = ({ kind }) => kind !== "computer" && kind !== "empty";

/** @type {(arm: number, level: string | undefined) => string} The computer of a level that would sit there. */
export const computerName = (arm, level) =>
  given.cast[`${level}`]?.[
    choices.seats.slice(0, arm).filter((plan) => plan.kind === "computer" && plan.level === level).length
  ] ?? "";

/** @returns {SeatPlan[]} One for each arm of the board. */
export const seatPlans = () =>
  choices.seats
    .slice(0, Number(options().arms))
    .map((plan, arm) => (plan.kind === "computer" ? { ...plan, name: computerName(arm, plan.level) } : plan));

/** @type {(arm: number, plan: SeatPlan) => void} Someone who had another seat changes places. */
export function seat(arm, plan) {
  const { seats } = choices;
  const from = seats.findIndex(({ person }) => person && person === plan.person);
  if (from >= 0) seats[from] = seats[arm];
  seats[arm] = plan;
}

/**
 * Moves people off the arms that the board lacks, to empty seats and then to computers'.
 * @returns {string} What the family must be told, if they do not fit.
 */
export function keepEveryoneSeated() {
  const [{ seats }, arms] = [choices, Number(options().arms)];
  if (seats.filter(isPerson).length > arms) {
    choices.seating.arms = seats.length;
    return "More than four people have seats, so the board keeps six arms.";
  }
  for (let arm = arms; arm < seats.length; arm++) {
    if (!isPerson(seats[arm])) continue;
    const empty = seats.slice(0, arms).findIndex(({ kind }) => kind === "empty");
    const free = empty < 0 ? seats.findIndex((plan) => !isPerson(plan)) : empty;
    [seats[free], seats[arm]] = [seats[arm], { kind: "empty" }];
  }
  return "";
}

/**
 * What was set beside the seats stays, unless the same card is tapped again. So do partners, for a card that
 * is not the family's own.
 * @param {Card} card
 * @returns {string} What the family must be told.
 */
export function chooseCard(card) {
  const { partners, two_teams, partner_landing } = options();
  if (card === choices.card) choices.seating = {};
  else if (partners && card.kind === "built-in")
    Object.assign(choices.seating, { partners, two_teams, partner_landing });
  choices.card = card;
  const crowded = keepEveryoneSeated();
  const now = options().partners;
  if (now !== partners) return `${crowded} ${card.title} is played ${now ? "with" : "without"} partners.`;
  return now && !card.options.partners ? `${crowded} You still play as partners.` : crowded;
}

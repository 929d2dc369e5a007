/** The cards to choose rules from. The one that is ticked stays ticked while its options are changed. */
import { byId, html, pageData } from "../common/dom.js";
import { call } from "../common/transport.js";
import { differences } from "./options.js";

/** @import {DescribedRules} from "../types.js" */

/**
 * @typedef {Pick<DescribedRules, "title" | "options"> & {kind: Kind, summary?: string}} Card
 * @typedef {"preset" | "ready-made" | "kept" | "passing"} Kind A passing card is from a link or a file.
 */

/** @type {Card[]} */
const offered = pageData().cards;
const SUMMARIES = { kept: "Your own rules.", passing: "Not kept yet." };

/** @type {Card[]} */
let kept = [];
/** @type {Card | undefined} */
let passing;
let ticked = offered[0];

export const tickedCard = () => ticked;

export async function loadKeptRules() {
  /** @type {DescribedRules[]} */
  const sets = await call("GET", "/house-rules");
  kept = sets.map(({ title, options }) => ({ kind: "kept", title, options }));
}

/**
 * Ticks the card that has just these rules by this name, or else a new one.
 * @param {Pick<Card, "title" | "options"> & Partial<Card>} rules
 */
export function tick({ title, options, kind }) {
  const alike = [...kept, ...offered].filter(
    (card) => card.title === title && !differences(card.options, options).length,
  );
  const known = alike.find((card) => card.kind === kind) ?? alike[0];
  if (!known) passing = { kind: "passing", title, options: { ...offered[0].options, ...options } };
  else if (passing && kind === "kept" && !differences(passing.options, options).length) passing = undefined;
  ticked = known ?? passing;
}

/** @param {(card: Card) => void} chosen Also told of a tap on the card that is already ticked. */
export function showCards(chosen) {
  const cards = [...(passing ? [passing] : []), ...kept, ...offered];
  /** @param {Card} card */
  const label = (card) =>
    html(
      "label",
      { class: "choice" },
      html("input", { type: "radio", name: "rule-set", checked: card === ticked, click: () => chosen(card) }),
      html(
        "span",
        {},
        card.title,
        " ",
        html(
          "small",
          { class: "hint" },
          card.summary ?? SUMMARIES[card.kind === "kept" ? "kept" : "passing"],
        ),
      ),
    );
  byId("rule-sets").replaceChildren(...cards.map(label));
}

/** @param {Card["options"]} options What to call a game by the ticked card with these options. */
export function titleFor(options) {
  const ending = " with house rules";
  if (!differences(ticked.options, options).length || ticked.title.endsWith(ending)) return ticked.title;
  return [...ticked.title].slice(0, pageData().longest_title - ending.length).join("") + ending;
}

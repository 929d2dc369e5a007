/** The set-up page. It opens as it was last left, so the usual game is one tap away. */
import { Board } from "../board/board.js";
import { button, byId, listed, onFile, pageData } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { readSettings, showSettings } from "../common/settings.js";
import { API, call, go, here, readdress, reporting, upload } from "../common/transport.js";
import { askToKeep } from "./keep-rules.js";
import { showLength } from "./length.js";
import { differences, labelOf, optionValues, setOptions, showOptions } from "./options.js";
import { loadKeptRules, showCards, tick, tickedCard, titleFor } from "./rule-sets.js";
import { focusSeat, makeRoom, peoplePast, seatChoices, seatPlans, setSeats, showSeats } from "./seats.js";

/** @import {Card} from "./rule-sets.js" */
/** @import {Child} from "../common/dom.js" */
/** @import {DescribedRules, Estimate, Preview} from "../types.js" */

// These say who sits where, so choosing other rules leaves them as the family set them.
const SEATING = ["arms", "partners", "two_teams"];
// Both rule sheets can be played with this or without it.
const VARIATIONS = ["backward_four"];

const form = byId("set-up", HTMLFormElement);
const start = byId("start", HTMLButtonElement);
const [problem, news] = [byId("problem"), byId("news")];
let latestChange = 0;
/** @type {{asked: string, estimate: Estimate} | undefined} */
let timed;

const armsChosen = () => Number(optionValues().arms);
const chosenRules = () => ({ options: optionValues(), title: titleFor(optionValues()) });

/** @param {Child[]} parts */
const tell = (...parts) => news.replaceChildren(.../** @type {(Node | string)[]} */ (parts.filter(Boolean)));

async function showChoices() {
  const change = ++latestChange;
  const [rules, plans, settings] = [chosenRules(), seatPlans(armsChosen()), readSettings(form)];
  const { kind, title, options } = tickedCard();
  const changed = differences(options, rules.options);
  remember("set-up", { rules, card: { kind, title, options }, seats: seatChoices(), settings });
  showSeats(plans.length);
  byId("more-seats").textContent = plans.length > 4 ? "Fewer seats" : "More seats";
  byId("forget").hidden = kind !== "kept";
  byId("changes").textContent = changed.length ? `Changed: ${listed(changed.map(labelOf))}` : "";
  sumUp("rules", rules.title);
  sumUp("table-settings", settingsInWords(settings));

  /** @type {Preview} */
  const preview = await call("POST", "/rules/preview", rules);
  if (change !== latestChange) return;
  showOptions(preview, changed);
  byId("export", HTMLAnchorElement).href = `${API}/rules/export?${preview.query}`;
  byId("read-rules", HTMLAnchorElement).href = `/rules?${preview.query}`;
  byId("send-rules", HTMLAnchorElement).href = `/family/rules?${preview.query}`;
  const arms = [...plans.keys()].filter((arm) => plans[arm].kind !== "empty");
  const marbles = preview.marbles.map((holes, arm) => (arms.includes(arm) ? holes : []));
  const board = new Board(byId("board"), preview.board);
  board.letter({ title: rules.title, names: { ...plans.map(({ name }) => name) } });
  board.show(marbles);

  const asked = JSON.stringify([rules.options, arms]);
  try {
    if (timed?.asked !== asked)
      timed = { asked, estimate: await call("POST", "/rules/estimate", { rules, arms }) };
  } finally {
    if (change === latestChange) showLength(timed?.asked === asked ? timed.estimate : null, plans, settings);
  }
}

const refresh = () => reporting(problem, showChoices);

/** @type {(fold: string, words: string) => void} What is chosen in a fold shows while it is shut. */
const sumUp = (fold, words) => byId(fold).querySelector("summary small")?.replaceChildren(words);

/** @param {import("../common/settings.js").Settings} settings */
const settingsInWords = ({ pace, real_dice, coaching, auto_play }) =>
  [
    `${pace[0].toUpperCase()}${pace.slice(1)} pace`,
    real_dice && "real dice",
    coaching ? "coaching allowed" : "no coaching",
    auto_play && "stops only for choices",
  ]
    .filter(Boolean)
    .join(", ");

/**
 * The card's own rules, but nobody loses a seat or a partner, and other changes can be had back.
 * @param {Card} card
 */
function chooseCard(card) {
  const [before, options] = [tickedCard(), optionValues()];
  const changed = differences(before.options, options);
  const lasting = card.kind === "preset" ? [...SEATING, ...VARIATIONS] : card === before ? [] : SEATING;
  /** @param {string[]} names */
  const asTheyWere = (names) => Object.fromEntries(names.map((name) => [name, options[name]]));

  tick(card);
  setOptions({ ...card.options, ...asTheyWere(changed.filter((name) => lasting.includes(name))) });
  if (peoplePast(armsChosen())) setOptions(asTheyWere(["arms"]));
  const stayed = differences(card.options, optionValues());
  const undone = differences(options, optionValues()).filter((name) => changed.includes(name));
  const putBack = () => {
    setOptions(asTheyWere(undone));
    tell();
    start.focus();
    refresh();
  };
  tell(
    stayed.length > 0 && `Still as you set it: ${listed(stayed.map(labelOf))}. `,
    undone.length > 0 && `Now as ${card.title} has it: ${listed(undone.map(labelOf))}. `,
    undone.length > 0 && button("Put mine back", putBack),
  );
  refresh();
}

/**
 * Rules from a link, a file or the Keep button, which get a card if they have none.
 * @param {DescribedRules & Partial<Card>} rules
 * @param {string} told
 */
async function takeRules(rules, told) {
  await loadKeptRules();
  const arms = armsChosen();
  tick(rules);
  showCards(chooseCard);
  setOptions(rules.options);
  const crowded = !makeRoom(armsChosen());
  if (crowded) setOptions({ arms });
  tell(told, crowded && " The board keeps six arms, so that everyone has a seat.");
  await showChoices();
}

async function forget() {
  const { title, options } = tickedCard();
  await call("DELETE", `/house-rules?${new URLSearchParams({ title })}`);
  await loadKeptRules();
  tick({ title, options });
  showCards(chooseCard);
  byId("keep").focus();
  tell(`“${title}” is out of your list. To put it back, tap “Name and keep”.`);
  await showChoices();
}

async function openAsLastLeft() {
  const [classic] = pageData().cards;
  const last = recall("set-up", { rules: classic, card: null, seats: [], settings: readSettings(form) });
  setOptions({ ...classic.options, ...last.rules.options });
  setSeats(last.seats);
  showSeats(armsChosen());
  showSettings(form, { ...readSettings(form), ...last.settings });

  const { linked } = pageData();
  if (linked && here().search) {
    if (here().hash) for (const fold of ["rules", "house-rules"]) byId(fold, HTMLDetailsElement).open = true;
    readdress("/new"); // so that coming back to this page does not undo what was changed on it
    return takeRules(linked, "");
  }
  await loadKeptRules();
  // The first release remembered no card, and no title unless one was typed.
  tick(last.card ?? (last.rules.title ? last.rules : await nearestCard()));
  showCards(chooseCard);
  await showChoices();
}

async function nearestCard() {
  /** @type {Preview} */
  const { preset } = await call("POST", "/rules/preview", { options: optionValues() });
  return pageData().cards.find((/** @type {DescribedRules} */ card) => card.preset === preset);
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && (target.type === "file" || target.name === "rule-set")) return;
  tell();
  if (target instanceof HTMLInputElement && target.name === "arms") keepEveryoneSeated();
  refresh();
});

function keepEveryoneSeated() {
  if (makeRoom(armsChosen())) return;
  setOptions({ arms: 6 });
  tell("More than four people have seats, so the board keeps six arms.");
}

byId("more-seats").addEventListener("click", () => {
  const grows = armsChosen() === 4;
  setOptions({ arms: grows ? 6 : 4 });
  tell();
  keepEveryoneSeated();
  refresh();
  if (grows) focusSeat(4);
});

byId("keep").addEventListener("click", async () => {
  const { kind, title } = tickedCard();
  const kept = await askToKeep(optionValues(), kind === "kept" || kind === "passing" ? title : "");
  if (kept)
    reporting(problem, () => takeRules({ ...kept, kind: "kept" }, `“${kept.title}” is now in your list.`));
});
byId("forget").addEventListener("click", () => reporting(problem, forget));
onFile(byId("import", HTMLInputElement), (file) =>
  reporting(problem, async () => {
    const rules = await upload("/rules/import", file);
    await takeRules(rules, `These are now the rules of “${rules.title}”.`);
  }),
);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  await reporting(problem, async () => {
    const table = { rules: chosenRules(), seats: seatPlans(armsChosen()), ...readSettings(form) };
    go(`/t/${(await call("POST", "/tables", table)).id}`);
  });
  if (!problem.textContent) return;
  start.disabled = false;
  start.focus();
});

// Enter in a name means "done typing", not "start the game".
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type === "text")
    event.preventDefault();
});

addEventListener("pageshow", () => {
  start.disabled = false;
  reporting(problem, openAsLastLeft);
});

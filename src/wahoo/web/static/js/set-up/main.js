/** The set-up page. It opens as it was last left, so the usual game is one tap away. */

import { Board } from "../board/board.js";
import { byId } from "../dom.js";
import { recall, remember } from "../memory.js";
import { readSettings, showSettings } from "../settings.js";
import { API, call, go, reporting } from "../transport.js";
import { setOptions, showOptionsThatApply } from "./options.js";
import {
  chooseRules,
  chosenRules,
  loadKeptRules,
  manageKeptRules,
  presets,
  showChosen,
} from "./rule-sets.js";
import { seatChoices, seatPlans, setSeats, showSeats } from "./seats.js";

/** @import {BoardView, Pace, DescribedRules} from "../types.js" */

// A roll with its move: what the screen takes to show at each pace, and what a person adds by tapping.
/** @type {Record<Pace, number>} */
const SHOWING_S = { slow: 3, normal: 2, fast: 1, instant: 0.1 };
const TAPPING_S = 4;

const form = byId("set-up", HTMLFormElement);
const start = byId("start", HTMLButtonElement);
const problem = byId("problem");
let latestChange = 0;

const armsChosen = () => Number(chosenRules().options.arms);

async function showChoices() {
  const change = ++latestChange;
  const [rules, plans] = [chosenRules(), seatPlans(armsChosen())];
  showSeats(plans.length);
  byId("more-seats").hidden = plans.length > 4;
  /** @type {DescribedRules & {board: BoardView}} */
  const preview = await call("POST", "/rules/preview", rules);
  if (change !== latestChange) return;
  remember("set-up", { rules, seats: seatChoices(), settings: readSettings(form) });
  showChosen(preview);
  showOptionsThatApply(preview);
  byId("export", HTMLAnchorElement).href = `${API}/rules/export?${preview.query}`;
  byId("read-rules", HTMLAnchorElement).href = `/rules?${preview.query}`;
  const inPlay = plans.map((plan) => plan.kind !== "empty");
  const marbles = preview.board.arms.map(({ base }, arm) =>
    base.slice(0, inPlay[arm] ? Number(rules.options.marbles) : 0),
  );
  new Board(byId("board"), preview.board).show(marbles);

  const arms = [...inPlay.keys()].filter((arm) => inPlay[arm]);
  try {
    const { rolls } = await call("POST", "/rules/estimate", { rules, arms });
    if (change === latestChange) showLength(rolls, plans);
  } catch (error) {
    if (change !== latestChange) return;
    byId("minutes").textContent = byId("basis").textContent = "";
    throw error;
  }
}

/**
 * @param {number} rolls
 * @param {{kind: string}[]} plans
 */
function showLength(rolls, plans) {
  const { pace, real_dice } = readSettings(form);
  const players = plans.filter(({ kind }) => kind !== "empty");
  const tapped = real_dice ? players : players.filter(({ kind }) => kind !== "computer");
  const seconds = Number((SHOWING_S[pace] + (TAPPING_S * tapped.length) / players.length).toFixed(1));
  const minutes = Math.max(1, Math.round((rolls * seconds) / 60));
  byId("minutes").textContent = `About ${minutes} minute${minutes > 1 ? "s" : ""}`;
  byId("basis").textContent = `Some ${Math.round(rolls / 10) * 10} rolls, at ${seconds} seconds each`;
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.type === "file")) reporting(problem, showChoices);
});

byId("more-seats").addEventListener("click", () => {
  setOptions({ arms: 6 });
  reporting(problem, showChoices);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  await reporting(problem, async () => {
    const table = await call("POST", "/tables", {
      rules: chosenRules(),
      seats: seatPlans(armsChosen()),
      ...readSettings(form),
    });
    go(`/t/${table.id}`);
  });
  start.disabled = !problem.textContent;
});

// Enter in a name means "done typing", not "start the game".
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type === "text")
    event.preventDefault();
});

const last = recall("set-up", { rules: presets[0], seats: [], settings: readSettings(form) });
chooseRules(presets[0]);
chooseRules(last.rules);
setSeats(last.seats);
showSeats(armsChosen());
showSettings(form, last.settings);
manageKeptRules(showChoices);
addEventListener("pageshow", () => {
  start.disabled = false;
  reporting(problem, () => loadKeptRules().then(showChoices));
});

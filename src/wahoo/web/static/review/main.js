/** The review page, put together. The replay and the dice never wait for the analysis. */

import { Board } from "../board/board.js";
import { patiently } from "../coach/ask.js";
import { showDicePanel } from "../coach/dice-panel.js";
import { byId, pageData, wantsMotion } from "../common/dom.js";
import { call, go, here, Refusal, readdress, reporting } from "../common/transport.js";
import { Chart } from "./chart.js";
import { showFindings } from "./findings.js";
import { Viewer } from "./viewer.js";

/** @import {BoardView, Review, View} from "../types.js" */
/** @import {Place} from "./viewer.js" */

/** @type {{id: string, board: BoardView}} */
const { id, board: plan } = pageData();
const [verdict, progress] = [byId("verdict"), byId("progress", HTMLProgressElement)];
const folds = [...document.querySelectorAll("details")];
// As in `#step=40`. Back from a practice game, it also has what was `open`, and whether a `costly` move was shown.
const asked = new URLSearchParams(here().hash.slice(1));
/** @type {Place} */
const opening = { step: Number(asked.get("step")?.match(/^\d{1,9}$/)?.[0] ?? 0) };

try {
  /** @type {View} */
  const view = await call("GET", `/tables/${id}`);
  if (view.position) await analyze(openReplay(view), view);
  else verdict.textContent = "This game has not begun, so there is nothing to look back on yet.";
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  verdict.textContent = error.message;
} finally {
  progress.hidden = true;
}

/** @param {View} view */
function openReplay(view) {
  const viewer = new Viewer(new Board(byId("board"), plan), view);
  viewer.goTo(opening);
  reporting(byId("dice-problem"), () => showDicePanel(byId("dice-panel"), id));
  byId("viewer").hidden = byId("fairness").hidden = false;
  for (const fold of folds) fold.open = asked.getAll("open").includes(fold.id);
  // A practice table has hints, so it would be a way around a table that has none.
  byId("branch").hidden = !view.settings.coaching && !view.places.length;
  offerPractice(viewer);
  return viewer;
}

/** @param {Viewer} viewer */
function offerPractice(viewer) {
  let isLeaving = false;
  addEventListener("pageshow", () => {
    isLeaving = false;
  });
  byId("branch").addEventListener("click", async () => {
    if (isLeaving || !viewer.isPlayable) return;
    isLeaving = true;
    const { step, costly } = viewer.place;
    const open = folds.filter((fold) => fold.open).map((fold) => `&open=${fold.id}`);
    readdress(`${here().pathname}#step=${step}${costly ? "&costly" : ""}${open.join("")}`);
    await reporting(byId("problem"), async () => {
      const branch = await call("POST", `/tables/${id}/branches`, { steps: step });
      go(`/t/${branch.id}`);
    });
    isLeaving = !byId("problem").textContent;
  });
}

/**
 * @param {Viewer} viewer
 * @param {View} view
 */
async function analyze(viewer, view) {
  /** @type {Review} */
  const review = await patiently(`/tables/${id}/review`, (share) => {
    verdict.textContent ||= "The coach is going through the game…";
    progress.value = share;
  });
  /** @param {Place} place */
  const visit = (place, isSmooth = wantsMotion()) => {
    viewer.goTo(place);
    byId("viewer").scrollIntoView({ block: "nearest", behavior: isSmooth ? "smooth" : "auto" });
  };
  byId("chart-card").hidden = false;
  const chart = new Chart(review, (step) => viewer.goTo({ step }));
  viewer.onPlace = () => chart.showStep(viewer.place.step, viewer.steps);
  viewer.onPlace();
  showFindings(review, visit);
  progress.hidden = true;
  byId("puzzles").hidden = !review.players.some(
    ({ arm, level, costliest }) => view.you.arms.includes(arm) && !level && costliest.length,
  );

  if (viewer.place !== opening) return;
  const roll = review.decisive_roll;
  const step = asked.has("step") ? opening.step : (roll?.step ?? 0);
  const costly = review.players.flatMap((player) => player.costliest).find((move) => move.step === step);
  const place = {
    step,
    costly: asked.has("costly") ? costly : undefined,
    story: roll?.step === step ? roll.text : undefined,
  };
  if (asked.has("step")) visit(place, false);
  else viewer.goTo(place);
}

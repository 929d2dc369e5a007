/** The review page, put together. The replay and the dice never wait for the analysis. */

import { Board } from "../board/board.js";
import { patiently } from "../coach/ask.js";
import { showDicePanel } from "../coach/dice-panel.js";
import { byId, pageData, wantsMotion } from "../common/dom.js";
import { call, go, here, Refusal, readdress, reporting } from "../common/transport.js";
import { Chart } from "./chart.js";
import { showFindings } from "./findings.js";
import { Viewer } from "./viewer.js";

/** @import {BoardView, Review, View, Viewpoint} from "../types.js" */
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
  /** @type {[View, Viewpoint]} */
  const [view, viewpoint] = await Promise.all([
    call("GET", `/tables/${id}`),
    call("GET", `/tables/${id}/viewpoint`),
  ]);
  if (view.position) await analyze(openReplay(view, viewpoint), viewpoint);
  else verdict.textContent = "This game has not begun, so there is nothing to look back on yet.";
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  verdict.textContent = error.message;
} finally {
  progress.hidden = true;
}

/** @type {(view: View, viewpoint: Viewpoint) => Viewer} */
function openReplay(view, viewpoint) {
  const viewer = new Viewer(new Board(byId("board"), plan), view, viewpoint);
  viewer.goTo(opening);
  reporting(byId("dice-problem"), () => showDicePanel(byId("dice-panel"), id));
  byId("viewer").hidden = byId("fairness").hidden = false;
  for (const fold of folds) fold.open = asked.getAll("open").includes(fold.id);
  byId("branch").hidden = !viewpoint.may_practice;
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
 * @param {Viewpoint} viewpoint
 */
async function analyze(viewer, { arms, you }) {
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
  const sides = review.sides.map((side) => (`${side.arms}` === `${you}` ? { ...side, name: "You" } : side));
  const chart = new Chart({ ...review, sides }, (step) => viewer.goTo({ step }));
  viewer.onPlace = () => chart.showStep(viewer.place.step, viewer.steps);
  viewer.onPlace();
  showFindings(review, you, visit);
  progress.hidden = true;
  byId("puzzles").hidden = !review.players.some(
    ({ arm, costliest }) => arms.includes(arm) && costliest.length,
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

/** The review page, put together. The replay and the dice never wait for the analysis. */

import { Board } from "../board/board.js";
import { patiently } from "../coach/ask.js";
import { showDicePanel } from "../coach/dice-panel.js";
import { byId, pageData, wantsMotion } from "../dom.js";
import { call, go, Refusal, reporting } from "../transport.js";
import { Chart } from "./chart.js";
import { showFindings } from "./findings.js";
import { Viewer } from "./viewer.js";

/** @import {Review} from "../types.js" */
/** @import {BoardView, View} from "../types.js" */

/** @type {{id: string, board: BoardView}} */
const { id, board: plan } = pageData();
const [verdict, progress] = [byId("verdict"), byId("progress", HTMLProgressElement)];

try {
  /** @type {View} */
  const view = await call("GET", `/tables/${id}`);
  if (view.position) await analyze(openReplay(view));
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
  viewer.goTo(0);
  reporting(byId("dice-problem"), () => showDicePanel(byId("dice-panel"), id));
  byId("viewer").hidden = byId("dice-card").hidden = false;
  // A practice table has hints, so it would be a way around a table that has none.
  byId("branch").hidden = !view.settings.coaching && !view.places.length;
  byId("branch").addEventListener("click", () =>
    reporting(byId("problem"), async () => {
      const branch = await call("POST", `/tables/${id}/branches`, { steps: viewer.step });
      go(`/t/${branch.id}`);
    }),
  );
  return viewer;
}

/** @param {Viewer} viewer */
async function analyze(viewer) {
  /** @type {Review} */
  const review = await patiently(`/tables/${id}/review`, (share) => {
    const news = "The coach is going through the game…";
    if (verdict.textContent !== news) verdict.textContent = news;
    progress.value = share;
  });
  byId("chart-card").hidden = false;
  const chart = new Chart(review, (step) => viewer.goTo(step));
  viewer.onStep = (step) => chart.showStep(step);
  chart.showStep(viewer.step);
  showFindings(review, (step, lesson) => {
    viewer.goTo(step, lesson);
    byId("viewer").scrollIntoView({ block: "nearest", behavior: wantsMotion() ? "smooth" : "auto" });
  });
}

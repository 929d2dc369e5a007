/** The bar of everyone's chances, and the marks on marbles in danger. */
import { at } from "../../board/geometry.js";
import { mayRetry } from "../../coach/ask.js";
import { byId, fill, html, sleep, svg } from "../../common/dom.js";
import { call } from "../../common/transport.js";
import { page, TABLE } from "../page.js";
import { board } from "../stage/board.js";
import { follow, set, state } from "../store.js";
import { namesOf } from "../words.js";

// However fast the game runs, a screen stays well inside its household's allowance.
const PAUSE_MS = 350;

const isAllowed = () => state.view.settings.coaching && state.view.status === "playing";
const wantsChances = () => (page.television || state.preferences.showChances) && isAllowed();
const wantsDanger = () => !page.television && state.preferences.showDanger && isAllowed();
const isBehind = () =>
  (wantsChances() || wantsDanger()) && state.chances?.view.position !== state.view.position;

let isAsking = false;

follow(async () => {
  if (!isBehind() || isAsking) return;
  isAsking = true;
  while (isBehind()) {
    const { view } = state;
    try {
      const query = new URLSearchParams({ position: view.position ?? "" });
      set({ chances: { view, outlook: await call("GET", `${TABLE}/outlook?${query}`) } });
      await sleep(PAUSE_MS);
    } catch (error) {
      if (!(await mayRetry(error))) break;
    }
  }
  isAsking = false;
});

follow(() => {
  const bar = byId("chances");
  const outlook = wantsChances() ? state.chances?.outlook : undefined;
  bar.hidden = !outlook?.sides.length;
  if (!outlook) return;
  const shares = outlook.sides.map(({ arms, chance, percent }) => {
    const share = html(
      "span",
      { class: `share arm-${arms[0]}` },
      ...arms.map(markIcon),
      html("b", {}, percent),
    );
    share.style.cssText = `--marks: ${arms.length}; --chance: ${chance}`;
    return share;
  });
  fill(bar, ...shares);
  const each = outlook.sides.map(({ arms, percent }) => `${namesOf(state.view, arms)} ${percent}`);
  bar.dataset.caption = `Chance of ${outlook.goal}`;
  bar.title = `${bar.dataset.caption}: ${each.join(", ")}`;
  bar.setAttribute("aria-label", bar.title);
});

follow(() => {
  const chances = wantsDanger() && state.chances;
  // Marks stay through a roll, and go as soon as a marble moves.
  const holds = chances && !state.happening?.route && `${chances.view.marbles}` === `${state.view.marbles}`;
  const danger = holds ? chances.outlook.danger : [];
  fill(board.notes, ...danger.map(({ hole }) => at(board.points[hole], dangerMark(hole))));
  fill(byId("danger"), danger.map(({ text }) => text).join(" "));
});

/** @param {number} arm */
const markIcon = (arm) =>
  svg("svg", { class: `arm-${arm}`, viewBox: "-3 -3 6 6" }, svg("use", { href: `#mark-${arm}` }));

/** @param {number} hole */
const dangerMark = (hole) =>
  svg(
    "g",
    { class: "danger-mark", "data-danger": hole, transform: "translate(3.8 -3.8)" },
    svg("circle", { r: 3 }),
    svg("path", { d: "M0-1.6V.2M0 1.6v.01" }),
  );

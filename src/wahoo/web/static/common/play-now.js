/** One tap to a game, by the family's rules. */
import { call, go, reporting } from "./transport.js";

/**
 * Goes to the table that a job gives. The button stays busy while the page changes, and keeps the focus.
 * @param {HTMLElement} button
 * @param {HTMLElement} problem
 * @param {() => Promise<{id: string} | undefined>} job
 */
export async function goToTable(button, problem, job) {
  if (button.getAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  const free = () => button.removeAttribute("aria-disabled");
  addEventListener("pageshow", free, { once: true });
  await reporting(problem, async () => {
    const table = await job();
    table ? go(`/t/${table.id}`) : free();
  });
  if (problem.textContent) free();
}

/** @type {(button: HTMLElement, problem: HTMLElement, game?: import("../types.js").QuickGame) => Promise<void>} */
export const playNow = (button, problem, game = {}) =>
  goToTable(button, problem, () => call("POST", "/play-now", game));

/** One tap to a game against computers, by the choices that the set-up page was last left with. */
import { recall, remember } from "./memory.js";
import { call, go, reporting } from "./transport.js";

/** @import {QuickGame, RulesSpec} from "../types.js" */

function lastChoices() {
  /** @type {{rules: RulesSpec, seats: {who: string, name: string}[], settings: QuickGame}} */
  const { rules, seats, settings } = recall("set-up", { rules: {}, seats: [], settings: {} });
  return {
    rules: { options: rules.options, title: rules.title },
    name: seats.find(({ who, name }) => who === "person" && name)?.name,
    // Real dice stay behind: alone with computers, nobody expects to roll for them all.
    pace: settings.pace,
    coaching: settings.coaching,
  };
}

/** @returns {RulesSpec} */
export const lastRules = () => lastChoices().rules;

/** @param {RulesSpec} rules */
export const rememberRules = (rules) => remember("set-up", { ...recall("set-up", {}), rules, card: null });

/**
 * Opens the game. The button stays busy while the page changes, and keeps the keyboard's focus.
 * @param {HTMLElement} button
 * @param {HTMLElement} problem
 * @param {QuickGame} changes
 */
export async function playNow(button, problem, changes = {}) {
  if (button.getAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  const free = () => button.removeAttribute("aria-disabled");
  addEventListener("pageshow", free, { once: true });
  await reporting(problem, async () => {
    const table = await call("POST", "/play-now", { ...lastChoices(), ...changes });
    go(`/t/${table.id}`);
  });
  if (problem.textContent) free();
}

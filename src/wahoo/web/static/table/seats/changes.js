/** When seats change hands: asking before it is done, and telling whoever it was done to. */
import { on } from "../../common/dom.js";
import { ask, openDialog } from "../dialogs.js";
import { send } from "../feed/commands.js";
import { recallForTable, rememberForTable } from "../feed/table-memory.js";
import { page } from "../page.js";
import { follow, state } from "../store.js";
import { isPlayer, nameAt, seatAt } from "../words.js";

/** @type {Record<string, (name: string) => [title: string, words: string, yes: string]>} */
const QUESTIONS = {
  "hand-over": (name) => [
    `Let the computer play for ${name}?`,
    `It makes ${name}'s moves until they come back and take the seat.`,
    "Yes, let it play",
  ],
  "free-seat": (name) => [
    `Free ${name}'s seat?`,
    "Anyone with the link can then take it. The marbles stay where they are.",
    "Yes, free it",
  ],
  "make-host": (name) => [
    `Make ${name} the host?`,
    "The host chooses the settings, calls the rematch, and can delete the game.",
    "Yes, make them host",
  ],
};

/** @type {Set<number>} Seats that this device is giving up, which is no news to it. */
const leaving = new Set();

/** @type {(type: string, arm: number) => import("../../common/dom.js").Attributes} For a button. */
export const asksFirst = (type, arm) => ({ "data-asks": type, "data-arm": arm });

on("click", "[data-asks]", ({ dataset }) => {
  const [{ view }, type, arm] = [state, dataset.asks, Number(dataset.arm)];
  const [seat, isMine] = [seatAt(view, arm), view.you.arms.includes(arm)];
  async function change() {
    if (isMine && type === "free-seat") leaving.add(arm);
    const refusal = await send({ type, arm });
    if (refusal) ask({ title: "That did not work", words: () => [refusal.message] });
  }
  const isHarmless =
    type === "hand-over" ? isMine || seat?.open : type === "free-seat" && view.status === "lobby";
  if (isHarmless) return change();
  const [title, words, yes] = QUESTIONS[type](nameAt(view, arm));
  ask({
    title: isMine ? "Leave your seat?" : title,
    words: () => [words],
    yes: [yes, change],
    holds: () => seatAt(state.live, arm)?.since === seat?.since,
  });
});

/** @type {import("../../types.js").View | undefined} */
let before;

follow(() => {
  const { view } = state;
  const { you, evening, status } = view;
  if (page.television) return;
  if (before?.status === "lobby" && status !== "lobby" && !isPlayer(view) && !you.waits.length) {
    const typedIn = document.activeElement;
    openDialog("people");
    queueMicrotask(() => typedIn instanceof HTMLInputElement && typedIn.focus());
  }

  // It may have happened while the page was closed.
  const held = before?.you.arms ?? [recallForTable("seats", evening.id) ?? []].flat();
  if (`${before?.you.arms}` !== `${you.arms}`) rememberForTable("seats", evening.id, you.arms);
  const [lost] = held.filter((arm) => !you.arms.includes(arm) && !leaving.delete(arm));
  if (lost !== undefined) {
    const way = seatAt(view, lost)?.open
      ? "It is open, so you can sit down again."
      : "You can stay and watch.";
    ask({ title: "Your seat was freed", words: () => [way] });
  }
  before = view;
});

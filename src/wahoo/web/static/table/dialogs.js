/** The page's dialogs, of which one is open at a time, and the one among them that asks a question. */
import { byId, fill, html, on } from "../common/dom.js";
import { button } from "./buttons.js";
import { follow, set, state } from "./store.js";

/** @import {Child} from "../common/dom.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {() => Child[]} words A string is a paragraph.
 * @property {[label: string, act: () => unknown]} [yes]
 * @property {string} [no]
 * @property {() => boolean} [holds] Once this is false, the seat has changed hands and it is withdrawn.
 */

/** @returns {HTMLDialogElement | null} */
export const openedDialog = () => document.querySelector("dialog[open]");

/** @param {string} id */
export function openDialog(id) {
  closeDialog();
  byId(id, HTMLDialogElement).showModal();
  set({ dialog: id });
}

export function closeDialog() {
  openedDialog()?.close();
  set({ dialog: "" });
}

/** @param {Question} question */
export function ask(question) {
  openDialog("question");
  set({ question });
  queueMicrotask(() => byId("question-answers").querySelector("button")?.focus({ preventScroll: true }));
}

follow(() => {
  if (!state.question) return;
  const { title, words, yes, no = yes ? "Cancel" : "OK" } = state.question;
  fill(byId("question-title"), title);
  fill(
    byId("question-words"),
    ...words().map((each) => (typeof each === "string" ? html("p", {}, each) : each)),
  );
  fill(
    byId("question-answers"),
    yes && button(yes[0], { "data-answer": "yes" }, "primary"),
    button(no, { "data-answer": "no" }, yes ? "" : "primary"),
  );
});

follow(() => {
  if (state.dialog === "question" && state.question?.holds?.() === false)
    ask({ title: "That seat has changed hands", words: () => ["So nothing was done."] });
});

on("click", "[data-opens]", ({ dataset }) => openDialog(dataset.opens));
on("click", "[data-answer]", ({ dataset }) => {
  closeDialog();
  if (dataset.answer === "yes") state.question?.yes?.[1]();
});
on("click", "dialog", (dialog, { target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (x < left || x > right || y < top || y > bottom)) closeDialog();
});
document.addEventListener("close", () => set({ dialog: openedDialog()?.id ?? "" }), { capture: true });

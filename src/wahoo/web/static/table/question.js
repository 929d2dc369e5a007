/** One dialog for whatever must be read or answered about a seat. */

import { button, byId, html } from "../common/dom.js";
import { openDialog } from "./menu/menu.js";

/** @import {Child} from "../common/dom.js" */
/** @import {View} from "../types.js" */

const dialog = byId("question", HTMLDialogElement);
/** @type {((view: View) => boolean) | undefined} */
let stillHolds;

/**
 * @param {object} question
 * @param {string} question.title
 * @param {Child[]} question.words A string is a paragraph.
 * @param {[label: string, act: () => unknown] | false} [question.yes]
 * @param {string} [question.no]
 * @param {(view: View) => boolean} [question.holds] Once this is false, the question is withdrawn.
 */
export function ask({ title, words, yes, no = yes ? "Cancel" : "OK", holds }) {
  stillHolds = holds;
  const agree = () => {
    dialog.close();
    if (yes) yes[1]();
  };
  byId("question-title").textContent = title;
  const paragraphs = words.map((each) => (each && typeof each === "string" ? html("p", {}, each) : each));
  byId("question-words").replaceChildren(...html("div", {}, ...paragraphs).childNodes);
  byId("question-answers").replaceChildren(
    ...(yes ? [button(yes[0], agree, "primary")] : []),
    button(no, () => dialog.close(), yes ? "" : "primary"),
  );
  openDialog("question");
  byId("question-answers").querySelector("button")?.focus({ preventScroll: true });
}

/** @param {View} view */
export function checkQuestion(view) {
  if (dialog.open && stillHolds && !stillHolds(view))
    ask({ title: "That seat has changed hands", words: ["So nothing was done."] });
}

/** Asking before what cannot be undone, in the dialog of `parts.sure`. */
import { byId } from "./dom.js";

/** @type {(title: string, words: string, yes: string) => Promise<boolean>} */
export function isSure(title, words, yes) {
  const dialog = byId("sure", HTMLDialogElement);
  for (const other of document.querySelectorAll("dialog")) other.close();
  byId("sure-title").textContent = title;
  byId("sure-words").textContent = words;
  byId("sure-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(dialog.returnValue === "yes");
  });
}

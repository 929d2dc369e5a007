/** What the teacher says, and the buttons beneath. */
import { dieIcon } from "../common/dice.js";
import { byId, fill, html } from "../common/dom.js";

const actions = byId("actions");

/** @param {string} text For screen readers, which hear each thing once and in order. */
export function announce(text) {
  const log = byId("announcer");
  log.append(html("p", {}, text));
  if (log.children.length > 8) log.children[0].remove();
}

/**
 * @param {string} words
 * @param {string} note
 * @param {readonly number[]} faces Shown as dice, for those who cannot read yet.
 */
export function say(words, note = "", faces = []) {
  fill(byId("say"), words, faces.length > 0 && html("span", { class: "wanted" }, ...faces.map(dieIcon)));
  byId("note").textContent = note;
  announce(`${words} ${note}`);
}

/** @param {string} note */
export function addNote(note) {
  byId("note").textContent = note;
  if (note) announce(note);
}

/** @param {HTMLElement[]} buttons The first gets the keyboard. With none, the empty group holds it. */
export function offer(...buttons) {
  const isElsewhere = document.activeElement?.matches(".wordmark");
  if (!isElsewhere && actions.contains(document.activeElement)) actions.focus({ preventScroll: true });
  actions.replaceChildren(...buttons);
  if (!isElsewhere) buttons[0]?.focus({ preventScroll: !usesKeys() });
}

/** Focus is moved for everyone, but shown only to those who use it. */
export const usesKeys = () => actions.classList.contains("by-keys");

addEventListener("pointerdown", () => actions.classList.remove("by-keys"));
addEventListener("keydown", (event) => {
  actions.classList.add("by-keys");
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A key that is held down would run through the lesson.
  if (event.repeat) return event.key === "Enter" && event.preventDefault();
  const buttons = [...actions.querySelectorAll("button")];
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const shift = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (shift && at >= 0 && buttons.length > 1) {
    event.preventDefault();
    buttons.at((at + shift) % buttons.length)?.focus();
  }
  buttons.find(({ dataset }) => dataset.key === event.key.toLowerCase())?.click();
});

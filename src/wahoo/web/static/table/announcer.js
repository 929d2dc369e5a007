/** What is said aloud, for screen readers. */
import { byId, html } from "../common/dom.js";
import { set } from "./store.js";

const MOST_KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, text));
  if (announcer.children.length > MOST_KEPT) announcer.firstElementChild?.remove();
}

/** @param {string} notice The answer to a tap, both shown and said. */
export function notify(notice) {
  set({ notice });
  if (notice) announce(notice);
}

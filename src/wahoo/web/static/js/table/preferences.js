/** What a player has chosen for this device, and the switches for it in the menu. */
import { byId } from "../dom.js";
import { recall, remember } from "../memory.js";

/** @type {Record<string, boolean>} */
export const preferences = recall("preferences", {
  sound: true,
  vibrate: true,
  autoRoll: false,
  autoForced: true,
});

/** @param {() => void} changed */
export function watchPreferences(changed) {
  for (const input of byId("preferences").querySelectorAll("input")) {
    input.checked = preferences[input.name];
    if (input.name === "vibrate" && !navigator.vibrate) input.closest("label")?.remove();
    input.addEventListener("change", () => {
      preferences[input.name] = input.checked;
      remember("preferences", preferences);
      changed();
    });
  }
}

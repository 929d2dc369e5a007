/** What a player has chosen for this device. Every page looks and sounds by it. */
import { recall, remember } from "./memory.js";

/** @type {Record<string, boolean>} */
export const preferences = recall("preferences", {
  sound: true,
  soundWhenSilenced: false,
  vibrate: true,
  autoRoll: false,
  autoForced: true,
  largeText: false,
  boldMarks: false,
  flat: false,
});

/**
 * @param {string} name
 * @param {boolean} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  remember("preferences", preferences);
  dressPage();
}

function dressPage() {
  document.documentElement.classList.toggle("large-text", !!preferences.largeText);
  document.documentElement.classList.toggle("bold-marks", !!preferences.boldMarks);
}

dressPage();

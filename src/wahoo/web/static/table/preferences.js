/** This device's preferences, in the store. */
import { on } from "../common/dom.js";
import { prefer, preferences } from "../common/preferences.js";
import { set } from "./store.js";

/** @type {(name: string, value: boolean) => void} */
export function setPreference(name, value) {
  prefer(name, value);
  set({ preferences: { ...preferences } });
}

set({ preferences: { ...preferences } });
on("change", "[data-preference]", ({ name, checked }) => setPreference(name, checked));

/** The menu, and the dialogs that it opens. */

import { byId, html } from "../../common/dom.js";
import { prefer, preferences } from "../../common/preferences.js";
import { readSettings, showSettings } from "../../common/settings.js";
import { call, reporting } from "../../common/transport.js";
import { mayLieFlat } from "../lying-flat.js";
import { hasGuests, tableNotes } from "../words.js";

/** @import {Send} from "../feed/connection.js" */
/** @import {View} from "../../types.js" */

/** @type {Record<string, boolean>} What only some devices can do. */
const POSSIBLE = { vibrate: "vibrate" in navigator, soundWhenSilenced: "audioSession" in navigator };
const settings = byId("settings", HTMLFormElement);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id Its dialog hears `opened`. */
export function openDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
  byId(id).dispatchEvent(new Event("opened"));
}

/**
 * @param {string} tableId
 * @param {Send} send
 */
export function setUpMenu(tableId, send) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () => openDialog(opener.getAttribute("data-opens") ?? ""));
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom))
        dialog.close();
    });
  }
  settings.addEventListener("change", () => send({ type: "settings", ...readSettings(settings) }));
  for (const type of ["pause", "rematch"]) {
    byId(type).addEventListener("click", () => {
      closeDialogs();
      send({ type });
    });
  }
  byId("describe").addEventListener("click", () => describePosition(tableId));
}

/** @param {View} view */
export function showMenu(view) {
  const { you, status, turn, paused_by, position } = view;
  byId("table-notes").textContent = tableNotes(view);
  byId("table-settings").querySelector("summary small")?.replaceChildren(tableNotes(view));
  byId("practice").hidden = !view.practice;
  byId("react")?.toggleAttribute("hidden", status === "lobby" || !you.arms.length || !hasGuests(view));
  byId("flat-choice").hidden = !mayLieFlat(view);
  byId("rematch").hidden = turn === null || !you.may_rematch;
  byId("open-people").hidden = status === "lobby";
  /** @type {HTMLFieldSetElement} */ (settings.firstElementChild).disabled = !you.host;
  byId("host-only").hidden = you.host;
  byId("pause").hidden = turn === null || !!paused_by || !(you.host || you.arms.length);
  for (const item of document.querySelectorAll("[data-needs-position]"))
    item.toggleAttribute("hidden", !position);
}

/** @param {View} view */
export const showTableSettings = (view) => showSettings(settings, view.settings);

/** @param {string} tableId */
async function describePosition(tableId) {
  const place = byId("description-text");
  await reporting(place, async () => {
    /** @type {string[]} */
    const paragraphs = await call("GET", `/tables/${tableId}/description`);
    place.replaceChildren(...paragraphs.map((text) => html("p", {}, text)));
  });
  openDialog("description");
}

/** @param {() => void} changed */
export function watchPreferences(changed) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(".preferences input")
  )) {
    const recall = () => {
      input.checked = preferences[input.name];
    };
    recall();
    byId("menu").addEventListener("opened", recall);
    if (POSSIBLE[input.name] === false) input.closest("label")?.remove();
    input.addEventListener("change", () => {
      prefer(input.name, input.checked);
      changed();
    });
  }
}

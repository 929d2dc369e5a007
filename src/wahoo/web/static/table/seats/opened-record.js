/** An opened record waits, with its settings in view, until its host is ready. */

import { byId, html } from "../../common/dom.js";
import { readSettings, showSettings } from "../../common/settings.js";
import { ask } from "../question.js";

/** @import {Command} from "../feed/connection.js" */
/** @import {View} from "../../types.js" */

/**
 * @param {View} view
 * @param {(seen: View, command: Command) => Promise<void>} act
 */
export function offerToPlayOn(view, act) {
  const form = html(
    "form",
    { class: "stack" },
    byId("record-settings", HTMLTemplateElement).content.cloneNode(true),
  );
  showSettings(form, view.settings);
  const playOn = async () => {
    const settings = readSettings(form);
    form.remove();
    if (JSON.stringify(settings) !== JSON.stringify(view.settings))
      await act(view, { type: "settings", ...settings });
    await act(view, { type: "resume" });
  };
  const next = view.seats.find((seat) => seat.arm === view.turn);
  ask({
    title: "Ready to play on?",
    words: [`${view.title}. It is ${next?.name}'s turn.`, form],
    yes: ["Play on", playOn],
    no: "Just look",
  });
}

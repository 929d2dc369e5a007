/** The fields for a table's settings, which the set-up page and the table's menu share. */

/** @typedef {import("../types.js").View["settings"]} Settings */

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
export const fieldOf = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {HTMLFormElement} form
 * @returns {Settings}
 */
export const readSettings = (form) => ({
  pace: /** @type {Settings["pace"]} */ (fieldOf(form, "pace").value),
  real_dice: fieldOf(form, "real_dice").checked,
  coaching: fieldOf(form, "coaching").checked,
  auto_play: fieldOf(form, "auto_play").checked,
});

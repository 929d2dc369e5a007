/** Text to take somewhere else, with a button that copies it. */

import { button, html } from "./dom.js";

const SAID_MS = 3000;

/**
 * @param {string} text
 * @param {string} what Such as "link".
 * @param {string} [look] The button's.
 */
export function copyField(text, what, look) {
  const field = html("input", {
    type: "text",
    readonly: true,
    value: text,
    "aria-label": what[0].toUpperCase() + what.slice(1),
    focus: ({ target }) => target.select(),
  });
  return html("div", { class: "copy-field" }, field, copyButton(field, `Copy ${what}`, look));
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} label
 * @param {string} [look]
 */
export function copyButton(field, label, look) {
  const copy = async () => {
    field.select();
    // Plain HTTP has no clipboard API, but the old command still copies what is selected.
    const copied =
      (await navigator.clipboard?.writeText(field.value).then(
        () => true,
        () => false,
      )) || document.execCommand("copy");
    copying.textContent = copied ? "Copied" : "Copy it by hand";
    if (copied) copying.focus();
    setTimeout(() => (copying.textContent = label), SAID_MS);
  };
  const copying = button(label, copy, look);
  return copying;
}

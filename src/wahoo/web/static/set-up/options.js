/** The fields of the rule options. The server describes each, and says which of them apply. */

/** @import {DescribedRules} from "../types.js" */

/** @typedef {DescribedRules["options"][string]} OptionValue */

const fields = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-option]"))].map(
  (field) => ({
    field,
    name: field.dataset.option ?? "",
    kind: field.dataset.kind,
    inputs: [...field.querySelectorAll("input")],
  }),
);

/** @returns {Record<string, OptionValue>} */
export function optionValues() {
  const entries = fields.map(({ name, kind, inputs }) => {
    const checked = inputs.filter((input) => input.checked).map((input) => input.value);
    return [
      name,
      kind === "switch" ? checked.length > 0 : kind === "faces" ? checked.map(Number) : checked[0],
    ];
  });
  return Object.fromEntries(entries);
}

/** @param {Record<string, OptionValue>} values */
export function setOptions(values) {
  for (const { name, kind, inputs } of fields) {
    if (!(name in values)) continue;
    const chosen = [values[name]].flat().map(String);
    for (const input of inputs) input.checked = chosen.includes(kind === "switch" ? "true" : input.value);
  }
}

/**
 * The options in which two rule sets differ. One that either lacks, as an older release's may, counts as alike.
 * @type {(one: DescribedRules["options"], other: DescribedRules["options"]) => string[]}
 */
export const differences = (one, other) =>
  Object.keys(one).filter((name) => name in other && `${one[name]}` !== `${other[name]}`);

/** @param {string} name */
export const labelOf = (name) => `${fields.find((each) => each.name === name)?.field.dataset.label}`;

/**
 * Shows the options that apply, and beside each topic how many of its own were changed.
 * @param {DescribedRules} rules
 * @param {string[]} changed
 */
export function showOptions({ sentences }, changed) {
  for (const topic of document.querySelectorAll(".topic")) {
    const count = fields.filter(({ field, name }) => topic.contains(field) && changed.includes(name)).length;
    topic.querySelector("summary small")?.replaceChildren(count ? `${count} changed` : "");
  }
  for (const { field, name, kind, inputs } of fields) {
    field.hidden = !(name in sentences);
    if (kind !== "faces") continue;
    const sentence = /** @type {HTMLElement} */ (field.querySelector("[data-sentence]"));
    sentence.textContent = sentences[name] ?? "";
    const count = inputs.filter((input) => input.checked).length;
    for (const input of inputs) {
      input.disabled = count === Number(input.checked ? field.dataset.fewest : field.dataset.most);
    }
  }
}

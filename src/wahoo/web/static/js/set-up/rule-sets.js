/** The presets and the family's own rules, to choose among, keep, remove and import. */

import { byId, html, onFile, pageData } from "../dom.js";
import { call, reporting, upload } from "../transport.js";
import { optionValues, setOptions } from "./options.js";

/** @import {DescribedRules} from "../types.js" */

/** @type {(DescribedRules & {summary?: string})[]} */
export const presets = pageData().presets;
/** @type {typeof presets} */
let kept = [];
const title = byId("title", HTMLInputElement);
const [problem, news] = [byId("problem"), byId("kept-news")];

export const chosenRules = () => ({ options: optionValues(), title: title.value });

/** @param {Pick<DescribedRules, "options" | "title">} rules */
export function chooseRules(rules) {
  setOptions(rules.options);
  title.value = presets.some((preset) => preset.title === rules.title) ? "" : rules.title;
}

/**
 * Ticks the kept rules of that title, or else the nearest preset.
 * @param {DescribedRules} rules
 */
export function showChosen(rules) {
  const own = kept.findIndex((set) => set.title === rules.title);
  const chosen = own < 0 ? presets.findIndex((set) => set.preset === rules.preset) : presets.length + own;
  byId("rule-sets").querySelectorAll("input")[chosen].checked = true;
  byId("forget").hidden = own < 0;
  byId("changes").textContent = rules.changed.length ? changesInWords(rules) : "";
}

/** @param {DescribedRules} rules */
function changesInWords({ preset, changed }) {
  const name = presets.find((set) => set.preset === preset)?.title;
  return changed.length
    ? `${name}, with ${changed.length} change${changed.length > 1 ? "s" : ""}`
    : `${name}`;
}

export async function loadKeptRules() {
  kept = await call("GET", "/house-rules");
  const choices = [...presets, ...kept].map((rules) =>
    html(
      "label",
      { class: "choice" },
      html("input", { type: "radio", name: "rule-set", change: () => chooseRules(rules) }),
      html(
        "span",
        {},
        rules.title,
        " ",
        html("small", { class: "hint" }, rules.summary ?? changesInWords(rules)),
      ),
    ),
  );
  byId("rule-sets").replaceChildren(...choices);
}

/** @param {() => Promise<void>} changed */
export function manageKeptRules(changed) {
  /** @param {() => Promise<string>} job Gives what to tell the family. */
  const run = (job) =>
    reporting(problem, async () => {
      news.textContent = "";
      const told = await job();
      await loadKeptRules();
      await changed();
      news.textContent = told;
    });
  const keep = async () => {
    title.value = title.value.trim() || title.placeholder;
    return `“${(await call("POST", "/house-rules", chosenRules())).title}” is now in your list of rules.`;
  };
  byId("keep").addEventListener("click", () => run(keep));
  byId("forget").addEventListener("click", () =>
    run(async () => {
      const { title: name } = await call("POST", "/rules/preview", chosenRules());
      await call("DELETE", `/house-rules?${new URLSearchParams({ title: name })}`);
      return `“${name}” is out of your list. Keep puts it back.`;
    }),
  );
  onFile(byId("import", HTMLInputElement), (file) =>
    run(async () => {
      const rules = await upload("/rules/import", file);
      chooseRules(rules);
      return `These are now the rules of “${rules.title}”. Keep adds them to your list.`;
    }),
  );
}

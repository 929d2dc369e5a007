/** Naming and keeping rules. Others of the same name are replaced only once the family has said so. */
import { byId } from "../common/dom.js";
import { call, Refusal, reporting } from "../common/transport.js";

/** @import {DescribedRules} from "../types.js" */

/**
 * @param {DescribedRules["options"]} options
 * @param {string} name Offered in the field.
 * @returns {Promise<DescribedRules | null>} Null if the family thought better of it.
 */
export function askToKeep(options, name) {
  const [dialog, field] = [byId("keeping", HTMLDialogElement), byId("kept-title", HTMLInputElement)];
  const [problem, replacing] = [byId("keeping-problem"), byId("replace-them")];
  /** @type {DescribedRules | null} */
  let kept = null;

  /** @param {boolean} replace */
  const keep = (replace) =>
    reporting(problem, async () => {
      const title = field.value.trim() || field.placeholder;
      try {
        kept = await call("POST", `/house-rules?replace=${replace}`, { options, title });
        dialog.close();
      } catch (error) {
        replacing.hidden = !(error instanceof Refusal && error.code === "not-now");
        throw error;
      }
    });

  const startOver = () => {
    problem.textContent = "";
    replacing.hidden = true;
  };
  field.oninput = startOver;
  replacing.onclick = () => keep(true);
  byId("keep-nothing").onclick = () => dialog.close();
  byId("keeping-form").onsubmit = (event) => {
    event.preventDefault();
    keep(false);
  };

  field.value = name;
  startOver();
  dialog.showModal();
  return new Promise((done) => {
    dialog.onclose = () => done(kept);
  });
}

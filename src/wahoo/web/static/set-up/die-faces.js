/** The "Other numbers" of a question about die faces. */
import { on } from "../common/dom.js";

/** @param {HTMLFormElement} form */
const facesIn = (form) => new FormData(form).getAll("face");

/** @param {(address: string) => void} answer */
export function offerDieFaces(answer) {
  on("change", "form.die-faces", (form) => {
    const { length } = facesIn(form);
    form.querySelector("button").disabled = length < form.dataset.fewest || length > form.dataset.most;
  });
  on("submit", "form.die-faces", (form, event) => {
    event.preventDefault();
    answer(form.dataset.address + (facesIn(form).join("+") || "none"));
  });
}

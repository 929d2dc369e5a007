/** Adding a game that was played on the wooden board, or the tally from before Wahoo. */
import { byId, html } from "../common/dom.js";
import { call, reporting } from "../common/transport.js";

/** @import {FamilyView} from "../types.js" */

const [dialog, form] = [byId("adding", HTMLDialogElement), byId("new-result", HTMLFormElement)];
const day = /** @type {HTMLInputElement} */ (form.elements.namedItem("day"));
const WORDS = {
  wooden: ["Add a game", "Say who won, and who else played."],
  tally: ["Add the old tally", "How many games had each of you won before Wahoo?"],
};

/**
 * @param {"wooden" | "tally"} kind
 * @param {FamilyView} family
 * @param {() => Promise<unknown>} added
 */
export function askForResult(kind, { people }, added) {
  // Sent twice, it counts once.
  const id = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16)).join("");
  [byId("adding-title").textContent, byId("adding-words").textContent] = WORDS[kind];
  const guestRow = () =>
    row(kind, byId("guest", HTMLTemplateElement).content.cloneNode(true), "Someone else");
  const rows = people.map(({ id, name }) => row(kind, html("strong", {}, name || "You"), name || "You", id));
  byId("shares").replaceChildren(...rows, guestRow());
  byId("day").hidden = day.disabled = kind === "tally";
  day.value = day.max = new Date().toLocaleDateString("sv");
  byId("adding-problem").textContent = "";
  form.oninput = () => {
    const guests = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll('[name="guest"]')]);
    if (guests.every(({ value }) => value)) byId("shares").append(guestRow());
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const at = day.value === day.max ? null : new Date(`${day.value}T12:00`).getTime() / 1000;
    reporting(byId("adding-problem"), async () => {
      await call("POST", "/results", {
        id,
        kind,
        at,
        players: [...byId("shares").children].flatMap(shareIn),
      });
      dialog.close();
      await added();
    });
  };
  dialog.showModal();
}

let rowsMade = 0;

/** @type {(kind: string, who: Node, name: string, person?: string) => HTMLElement} */
function row(kind, who, name, person) {
  const group = `wins-${rowsMade++}`;
  const choices = Object.entries({ Won: "1", Lost: "0", Away: "" }).map(([words, value]) =>
    html("label", {}, html("input", { type: "radio", name: group, value, checked: !value }), words),
  );
  const count = { type: "number", min: 0, max: 100_000, inputmode: "numeric", "aria-label": `${name}: wins` };
  const answer =
    kind === "tally"
      ? html("input", count)
      : html("div", { class: "segments", role: "radiogroup", "aria-label": name }, ...choices);
  return html("li", { "data-person": person }, who, answer);
}

/** @param {Element} item */
function shareIn(item) {
  /** @type {(selector: string) => string} */
  const value = (selector) =>
    /** @type {HTMLInputElement | null} */ (item.querySelector(selector))?.value ?? "";
  const [wins, name] = [value(':checked, [type="number"]'), value('[name="guest"]')];
  // Someone whose name was typed in has played, even if nothing more is said.
  return wins || name.trim() ? [{ person: item.getAttribute("data-person"), name, wins: Number(wins) }] : [];
}

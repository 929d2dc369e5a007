/** Play tonight: whoever is here is seated, and the only question is who else. */
import { byId, html } from "../common/dom.js";
import { likeness } from "../common/faces.js";
import { goToTable } from "../common/play-now.js";
import { call } from "../common/transport.js";

/** @import {FamilyView, Member} from "../types.js" */

const MOST_PLAYERS = 6;
const form = byId("tonight-form", HTMLFormElement);
const hasPhones = "phones" in form.dataset;
/** @type {FamilyView} */
let family;

/** @param {FamilyView} now */
export function askWhoElse(now) {
  family = now;
  const people = [...now.people].sort((one, other) => rank(one) - rank(other));
  byId("tonight-people").replaceChildren(
    ...people.map(personRow),
    ...(hasPhones
      ? [row("open", false, likeness({ name: "+" }), "A guest", "Gets a link to this game only")]
      : []),
    row("computer", false, html("span", { class: "face" }), "The computer", ""),
  );
  byId("tonight-problem").textContent = "";
  byId("who-else", HTMLDialogElement).showModal();
}

/** @param {Member} person */
const rank = ({ id, here }) => (id === family.me ? 0 : here ? 1 : 2);

/** @param {Member} person */
function personRow(person) {
  const { id, name, here } = person;
  const item = row(
    id,
    here || id === family.me,
    likeness(person),
    name,
    ["You", "Here now", ""][rank(person)],
  );
  /** @type {(kind: string, words: string) => HTMLElement} */
  const where = (kind, words) => {
    const checked = (kind === "person") === family.us.includes(id);
    return html("label", {}, html("input", { type: "radio", name: id, value: kind, checked }), words);
  };
  const choices = [where("relative", "Own phone"), where("person", "This screen")];
  if (hasPhones && rank(person) === 2)
    item.append(
      html("div", { class: "segments", role: "radiogroup", "aria-label": `Where ${name} plays` }, ...choices),
    );
  return item;
}

/** @type {(value: string, checked: boolean, face: Element, name: string, hint: string) => HTMLElement} */
const row = (value, checked, face, name, hint) =>
  html(
    "li",
    {},
    html(
      "label",
      { class: "choice" },
      html("input", { type: "checkbox", name: "playing", value, checked }),
      face,
      html("span", {}, name, hint && html("small", { class: "hint" }, hint)),
    ),
  );

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const answers = new FormData(form);
  const seats = answers.getAll("playing").map((id) => {
    if (id === "open" || id === "computer") return { kind: id };
    return {
      kind: id === family.me || !hasPhones ? "person" : (answers.get(`${id}`) ?? "relative"),
      person: id,
    };
  });
  if (seats.length < 2 || seats.length > MOST_PLAYERS)
    return byId("tonight-problem").replaceChildren("Two to six can play. Tick whoever is playing.");
  goToTable(byId("tonight-start"), byId("tonight-problem"), () => call("POST", "/family/tonight", { seats }));
});
addEventListener("pagehide", () => byId("who-else", HTMLDialogElement).close());

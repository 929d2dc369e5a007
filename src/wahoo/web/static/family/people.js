/** Inviting the family, and its people afterward. */
import { byId, fill, html, on, pageData } from "../common/dom.js";
import { faceChooser, likeness } from "../common/faces.js";
import { keepUp } from "../common/keeping-up.js";
import { remember } from "../common/memory.js";
import { isSure } from "../common/sure.js";
import { call, go, reporting } from "../common/transport.js";
import { address, showLink } from "./link.js";

/** @import {FamilyView, Member} from "../types.js" */

const problem = byId("problem");
const dialog = (/** @type {string} */ id) => byId(id, HTMLDialogElement);
/** @type {(form: string, name: string) => HTMLInputElement} */
const field = (form, name) => /** @type {any} */ (byId(form, HTMLFormElement).elements.namedItem(name));
/** @type {FamilyView} */
let family;
/** @type {Member | undefined} Whose dialog is open. Nobody's, for someone new. */
let chosen;
let foundsAnother = false;

/** @param {FamilyView} now */
function draw(now) {
  family = now;
  const isFounding = pageData().guests && (!now.shared || foundsAnother);
  byId("founding").hidden = !isFounding;
  byId("family").hidden = isFounding;
  byId("link").hidden = byId("more").hidden = !(now.shared && pageData().guests);
  byId("family-name").textContent = now.name || "Your family";
  fill(byId("people"), ...now.people.map(personRow));
  fill(
    byId("more-buttons"),
    ...now.people
      .filter(({ id }) => id !== now.me && now.us.includes(id))
      .map(({ id, name }) => action("switch", `Be ${name} on this device`, id)),
    action("someone-else", "Someone else uses this device"),
    ...now.others.map(({ id, name }) => action("switch", `Go to ${name}`, id)),
    action("rename", "Rename the family"),
    action("change-link", "Change the link"),
    action("another", "Start another family"),
    action("leave", "Take the family off this device"),
  );
  remember("first-page", { continues: false, shared: now.shared });
}

/** @type {(name: string, words: string, id?: string) => HTMLElement} */
const action = (name, words, id) =>
  html("button", { class: "button", "data-do": name, "data-id": id }, words);

/** @param {Member} person */
function personRow(person) {
  const { id, name, here } = person;
  const hint = id === family.me ? "You" : here ? "Here now" : "";
  const change = action("person", "Change", id);
  change.setAttribute("aria-label", `Change ${name || "your name"}`);
  return html(
    "li",
    { "data-key": id },
    likeness(person),
    html("p", {}, html("strong", {}, name), html("small", { class: "hint" }, hint)),
    change,
  );
}

/** @param {Member} [person] */
function openPerson(person) {
  chosen = person;
  field("looks", "name").value = person?.name ?? "";
  byId("face-choice").replaceChildren(faceChooser(family.faces, person?.face));
  byId("looks").querySelector(".problem")?.replaceChildren();
  const others = person ? family.people.filter((each) => each.id !== person.id) : [];
  const merges = others.map(({ id, name }) => action("merge", `The same person as ${name}`, id));
  const removal = person?.id !== family.me && action("remove", "Take them off the list");
  byId("person-more").replaceChildren();
  if (others.length)
    fill(
      byId("person-more"),
      html(
        "details",
        {},
        html("summary", {}, "On the list twice, or by mistake?"),
        html("div", { class: "stack" }, ...merges, removal),
      ),
    );
  dialog("person").showModal();
}

/** @type {Record<string, (id: string) => unknown>} */
const ACTIONS = {
  person: (id) => openPerson(family.people.find((each) => each.id === id)),
  "someone-else": () => go(`${address}?again`),
  rename() {
    field("new-name", "name").value = family.name;
    dialog("renaming").showModal();
  },
  another() {
    foundsAnother = true;
    draw(family);
    field("founding", "me").focus();
  },
  async switch(id) {
    await call("POST", "/family/switch", { id });
    go("/");
  },
  async merge(of) {
    const [double, heir] = [chosen, family.people.find(({ id }) => id === of)?.name];
    if (
      await isSure(
        `Is ${double?.name} ${heir}?`,
        `${heir} gets all their seats and wins. This cannot be undone.`,
        "Yes, merge them",
      )
    )
      draw(await call("POST", `/family/people/${double?.id}/merge`, { of }));
  },
  async remove() {
    if (
      await isSure(
        `Take ${chosen?.name} off the list?`,
        "Their wins stay in the score. If they have the link, it still works.",
        "Take them off",
      )
    )
      draw(await call("DELETE", `/family/people/${chosen?.id}`));
  },
  async "change-link"() {
    const words =
      "The old link stops working, and every other device is shut out until it opens the new one. Nothing is lost.";
    if (await isSure("Change the link?", words, "Change it")) await showLink("POST");
    byId("family-name").focus();
  },
  async leave() {
    if (
      !(await isSure(
        `Take ${family.name} off this device?`,
        "Nothing is lost. The family's link brings it back.",
        "Take it off",
      ))
    )
      return;
    draw(await call("POST", "/family/leave"));
    go("/");
  },
};

/** @type {Record<string, (answers: FormData) => Promise<void>>} By the form's id. */
const FORMS = {
  async founding(answers) {
    const [me, name, others] = [answers.get("me"), answers.get("name"), answers.getAll("other")];
    const founded = await call("POST", "/family/invitation", { me, name, others, another: foundsAnother });
    foundsAnother = false;
    draw(founded);
    byId("family-name").focus();
    await reporting(problem, showLink);
  },
  async looks(answers) {
    draw(await call("POST", `/family/people${chosen ? `/${chosen.id}` : ""}`, Object.fromEntries(answers)));
    dialog("person").close();
  },
  async "new-name"(answers) {
    await call("POST", "/family/name", Object.fromEntries(answers));
    draw(await call("GET", "/family"));
    dialog("renaming").close();
  },
};

on("click", "[data-do]", ({ dataset }) => reporting(problem, async () => ACTIONS[dataset.do](dataset.id)));
on("click", "#add-person", () => openPerson());
on("submit", "form[id]", (form, event) => {
  event.preventDefault();
  reporting(form.querySelector(".problem"), () => FORMS[form.id](new FormData(form)));
});
// There is always room for one more name.
on("input", '[name="other"]:last-child', (last) =>
  last.after(Object.assign(last.cloneNode(), { value: "" })),
);

await reporting(problem, async () => {
  draw(await call("GET", "/family"));
  field("founding", "me").value = family.people.find(({ id }) => id === family.me)?.name ?? "";
});
async function catchUp() {
  if (family?.shared && pageData().guests && !address) await reporting(problem, showLink);
}
await catchUp();
keepUp(async () => {
  draw(await call("GET", "/family"));
  await catchUp();
});

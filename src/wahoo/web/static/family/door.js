/** What the family's link opens: "Who are you?" */
import { byId, fill, html, listed, on } from "../common/dom.js";
import { faceChooser, likeness } from "../common/faces.js";
import { remember } from "../common/memory.js";
import { isSure } from "../common/sure.js";
import { call, go, here, readdress, reporting } from "../common/transport.js";

/** @import {Answer, Door} from "../types.js" */

const path = `/families/${here().pathname.split("/")[2]}`;
const [status, problem] = [byId("status"), byId("problem")];
const also = /** @type {HTMLInputElement} */ (byId("also").firstElementChild);
let brings = 0;

async function open() {
  byId("ways-on").hidden = true;
  await reporting(problem, async () => {
    /** @type {Door} */
    const door = await call("GET", path);
    if (door.us.length && !here().searchParams.has("again")) return join({ person: door.us[0] }, "");
    brings = door.brings;
    draw(door);
  });
  byId("ways-on").hidden = !problem.textContent;
  if (problem.textContent) status.textContent = "";
}

/** @param {Door} door */
function draw({ name, people, faces, us }) {
  const others = people.filter(({ id }) => us.includes(id)).map((each) => each.name);
  status.textContent = "";
  byId("family-name").textContent = name;
  fill(
    byId("names"),
    ...people.map((person) =>
      html(
        "li",
        {},
        html(
          "button",
          { class: "button", "data-person": person.id },
          likeness(person),
          html("span", {}, person.name),
        ),
      ),
    ),
  );
  fill(byId("face-choice"), faceChooser(faces));
  byId("also").hidden = !others.length;
  byId("also").lastElementChild?.replaceChildren(`${listed(others)} can still play on this device too`);
  byId("door").hidden = false;
}

/**
 * @param {Answer} answer
 * @param {string} name
 */
async function join(answer, name) {
  const wasAsked = !byId("door").hidden;
  byId("door").hidden = true;
  if (name) status.textContent = `Welcome, ${name}! Wahoo is getting your family's games ready…`;
  await reporting(problem, async () => {
    await call("POST", path, { ...answer, also: also.checked });
    remember("first-page", { continues: false, shared: true });
    readdress("/"); // or Back would lead here, and straight on again
    go("/");
  });
  if (problem.textContent) [byId("door").hidden, status.textContent] = [!wasAsked, ""];
}

on("click", "[data-person]", async (button) => {
  const name = button.lastChild.textContent;
  const games = brings > 1 ? `${brings} games` : "game";
  const words = `The ${games} that you played on this device will count as ${name}'s, for good.`;
  if (!brings || (await isSure(`Are you ${name}?`, words, "Yes, that's me")))
    join({ person: button.dataset.person }, name);
});
on("submit", "#new-person", (form, event) => {
  event.preventDefault();
  const answer = Object.fromEntries(new FormData(form));
  join(answer, `${answer.name}`);
});
on("click", "#again", open);
open();

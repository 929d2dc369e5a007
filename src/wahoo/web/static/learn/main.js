/** The lesson, from its first words to a first game. The address keeps the stars won, as in `#3`. */
import { button, byId, fill, html, pageData, sleep } from "../common/dom.js";
import { faceIcon } from "../common/faces.js";
import { playNow } from "../common/play-now.js";
import { playSound } from "../common/sounds.js";
import { call, here, readdress, reporting } from "../common/transport.js";
import { offer, say } from "./panel.js";
import { Stage } from "./stage.js";

/** @import {Lesson, RulesSpec} from "../types.js" */

// So that the second tap of a double tap finds no button.
const BETWEEN_SCENES_MS = 350;

/** @type {RulesSpec} With none in the address, they are the family's. */
const rules = pageData().rules ?? {};
const problem = byId("problem");

await reporting(problem, async () => teach(await call("POST", "/lesson", rules)));
if (problem.textContent) {
  say("The lesson could not begin.");
  offer(html("a", { class: "button primary large", href: "/learn?preset=classic" }, "Try the Classic rules"));
}

/** @param {Lesson} lesson */
async function teach(lesson) {
  const { scenes, rival } = lesson;
  const stage = new Stage(lesson);
  const first = Math.min(Number(here().hash.match(/^#(\d+)$/)?.[1] ?? 0), scenes.length);
  fill(byId("teacher"), faceIcon(rival));
  showStars(first, scenes.length);
  if (!first) {
    say("Race all your marbles around and home!", `You are red. I am ${rival.name}.`);
    await stage.showLap(tapped("Let's go"));
  }
  for (const [index, scene] of [...scenes.entries()].slice(first)) {
    byId("topic").textContent = scene.topic;
    await stage.play(scene);
    readdress(`${here().pathname}${here().search}#${index + 1}`);
    showStars(index + 1, scenes.length);
    playSound(index === scenes.length - 1 ? "win" : "turn");
    say(scene.praise, scene.note);
    await tapped("Next");
  }
  stage.showTheWin();
  byId("topic").textContent = "You did it!";
  say("You are ready. Can you beat me?");
  const play = button(`Play ${rival.name}`, begin, "primary large");
  offer(play, html("a", { class: "button quiet", href: `/rules?${lesson.query}` }, "Read all the rules"));

  async function begin() {
    if (pageData().rules) await reporting(problem, adoptRules);
    playNow(play, problem, { rules, first_game: true });
  }
}

/** Someone on their own goes on with the rules that they have learned. A family's rules stay as they are. */
async function adoptRules() {
  const family = await call("GET", "/family");
  if (!family.shared) await call("POST", "/family/rules", rules);
}

/** @param {string} label */
async function tapped(label) {
  await new Promise((done) => offer(button(label, done, "primary large")));
  offer();
  await sleep(BETWEEN_SCENES_MS);
}

/**
 * @param {number} won
 * @param {number} all
 */
function showStars(won, all) {
  const stars = byId("stars");
  while (stars.children.length < all) stars.append(html("i"));
  for (const [index, star] of [...stars.children].entries()) star.classList.toggle("won", index < won);
  stars.setAttribute("aria-valuemax", `${all}`);
  stars.setAttribute("aria-valuenow", `${won}`);
  stars.setAttribute("aria-valuetext", `${won} of ${all}`);
}

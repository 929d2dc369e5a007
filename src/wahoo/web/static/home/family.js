/** The family on its page: who is here, its rules, its news and its score. */
import { byId, fill, html, listed } from "../common/dom.js";
import { likeness } from "../common/faces.js";
import { counted, when } from "../common/words.js";
import { standings } from "../family/standings.js";

/** @import {FamilyView, Scoreboard} from "../types.js" */

const MOST_FACES = 8;
const MOST_ROWS = 6;
const TAGLINE = byId("tagline").textContent;

/** @param {FamilyView} family */
export function showFamily({ name, shared, me, people, rules, news, shut_out }) {
  const here = people.filter((person) => person.here && person.id !== me);
  const hello = `Hello, ${people.find(({ id }) => id === me)?.name}.`;
  const company = here.length
    ? `${listed(here.map((each) => each.name))} ${here.length > 1 ? "are" : "is"} here.`
    : "";
  const first = [...people].sort((one, other) => Number(other.here) - Number(one.here)).slice(0, MOST_FACES);
  byId("tagline").textContent = shared ? name : TAGLINE;
  fill(
    byId("faces"),
    html(
      "span",
      { class: "row" },
      ...first.map((each) => html("span", { class: each.here && "here" }, likeness(each))),
    ),
    html("span", {}, `${hello} ${company}`),
    html("u", {}, "People and link"),
  );
  byId("tonight-words").textContent = /\brules\b/i.test(rules.title)
    ? `by ${rules.title}`
    : `Rules: ${rules.title}`;
  fill(
    byId("shut-out"),
    shut_out && `The link of ${shut_out} has been changed. Ask one of them for the new one.`,
  );
  byId("family-news").hidden = !news.length;
  fill(byId("family-news"), ...news.map(({ at, text }) => html("li", {}, text, html("small", {}, when(at)))));
}

/** @param {Scoreboard} board The shortest span that has games. */
export function showScore({ groups }) {
  const group = groups.at(-1);
  const rows = group?.standings.filter(({ level }) => !level).slice(0, MOST_ROWS) ?? [];
  fill(
    byId("score"),
    html(
      "h2",
      { id: "score-title" },
      group?.name ?? "The score",
      !!group?.games && html("small", {}, ` ${counted(group.games, "game")}`),
    ),
    rows.length
      ? standings(rows, { brief: true })
      : html("p", {}, "No wins yet. Every game that you finish is counted here."),
    html(
      "a",
      { class: "button quiet", href: "/scores" },
      group ? "The whole scoreboard" : "Add your old tally",
    ),
  );
}

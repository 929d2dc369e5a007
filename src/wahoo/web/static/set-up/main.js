/** The set-up page. It opens with the family's rules and its last set-up, so the usual game is one tap away. */
import { Board } from "../board/board.js";
import { byId, fill, html, on, onFile } from "../common/dom.js";
import { call, go, here, readdress, reporting, upload } from "../common/transport.js";
import { carryOver } from "../home/old-set-up.js";
import {
  choices,
  chooseCard,
  gameRules,
  given,
  keepEveryoneSeated,
  options,
  ownRules,
  rulesQuery,
  SHORT,
  seatPlans,
} from "./choices.js";
import { lengthInWords, phonesOf } from "./length.js";
import { focusSeat, showSeats, watchSeats } from "./seats.js";

/** @import {Preview, Settings} from "../types.js" */

const form = byId("set-up", HTMLFormElement);
const [start, problem] = [byId("start", HTMLButtonElement), byId("problem")];
/** @type {Promise<unknown>} */
let saving = Promise.resolve();
let drawings = 0;
/** @type {Map<string, any>} */
const answers = new Map();

/** @type {(name: string) => HTMLInputElement} */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const settings = () =>
  /** @type {Required<Settings>} */ ({
    pace: field("pace").value,
    real_dice: field("real_dice").checked,
    coaching: field("coaching").checked,
    auto_play: !!field("auto_play").value,
  });

/** @type {(path: string, body: object) => Promise<any>} For questions whose answers never change. */
async function ask(path, body) {
  const question = JSON.stringify([path, body]);
  if (!answers.has(question)) answers.set(question, await call("POST", path, body));
  return answers.get(question);
}

/** @type {(fold: string, words: string) => void} What is chosen in a fold shows while it is shut. */
const sumUp = (fold, words) => byId(fold).querySelector("summary small")?.replaceChildren(words);

/** @type {(name: string, checked: unknown, offered?: unknown) => void} */
function showSwitch(name, checked, offered = true) {
  field(name).checked = !!checked;
  field(name).parentElement?.toggleAttribute("hidden", !offered);
}

function draw(news = "") {
  const [{ arms, partners, two_teams }, { pace, real_dice, coaching }] = [options(), settings()];
  showSeats();
  byId("more-seats").textContent = arms === 4 ? "More seats" : "Fewer seats";
  showSwitch("partners", partners);
  showSwitch("two_teams", two_teams, partners && arms === 6);
  const cards = given.cards.map((card, value) =>
    html(
      "label",
      { class: "choice" },
      html("input", { type: "radio", name: "rule-set", value, checked: card === choices.card }),
      html("span", {}, `${card.title} `, html("small", { class: "hint" }, card.summary)),
    ),
  );
  fill(byId("rule-sets"), ...cards);
  byId("forget").hidden = choices.card.kind !== "kept";
  byId("change-rules", HTMLAnchorElement).href = `/family/rules?${rulesQuery()}`;
  byId("questions", HTMLAnchorElement).href = partners ? "/family?partners=true" : "/family";
  sumUp("rules", choices.card.title);
  const dice = real_dice ? ", real dice" : "";
  const coach = coaching ? "coaching allowed" : "no coaching";
  sumUp("table-settings", `${pace[0].toUpperCase()}${pace.slice(1)} pace${dice}, ${coach}`);
  byId("news").textContent = news.trim();
  reporting(problem, drawGame);
}

/** The board, and the game's length, which Wahoo has to work out. */
async function drawGame() {
  const [drawing, rules, plans, chosen] = [++drawings, gameRules(), seatPlans(), settings()];
  const arms = [...plans.keys()].filter((arm) => plans[arm].kind !== "empty");
  /** @type {Preview} */
  const preview = await ask("/rules/preview", rules);
  if (drawing !== drawings) return;
  byId("idle").textContent = preview.warnings.join(" ");
  sumUp("rules", preview.title);
  const board = new Board(byId("board"), preview.board);
  board.letter({ title: preview.title, names: { ...plans.map(({ name }) => name ?? "") } });
  board.show(preview.marbles.map((holes, arm) => (arms.includes(arm) ? holes : [])));

  const estimate = await ask("/rules/estimate", { rules, arms, phones: phonesOf(plans) }).catch((error) => {
    if (drawing !== drawings) return;
    showLength({ time: "" }, preview.title);
    throw error;
  });
  if (drawing === drawings)
    showLength(lengthInWords(estimate, plans, chosen), `${preview.title}, for ${arms.length}`);
}

/** @type {(length: ReturnType<typeof lengthInWords>, basis: string) => void} */
function showLength({ time, week, tooLong }, basis) {
  const canShorten = Object.entries(SHORT).some(([name, value]) => options()[name] !== value);
  byId("minutes").textContent = time;
  byId("basis").textContent = tooLong && canShorten && !choices.short ? "Try a shorter game." : basis;
  byId("length").classList.toggle("warning", !!tooLong);
  byId("week").textContent = `Wahoo rolls for you, and stops only when you have a choice. ${week ?? ""}`;
  byId("week").hidden = !settings().auto_play;
  showSwitch("short", choices.short, choices.short || (canShorten && (settings().auto_play || tooLong)));
}

/** One at a time, so that the last change is the one that stays. Losing one stops no game. */
function save() {
  const setUp = { seats: seatPlans(), ...settings() };
  saving = saving.then(() => call("POST", "/family/set-up", setUp)).catch(() => {});
}

/** @param {string} [news] */
function changed(news) {
  draw(news);
  save();
}

/** @param {string} [news] The address holds them, for a reload or Back. */
function rulesChanged(news) {
  readdress(`/new?${rulesQuery()}`);
  changed(news);
}

watchSeats(changed);
on("click", "#rule-sets input", ({ value }) => rulesChanged(chooseCard(given.cards[value])));
on("click", "#more-seats", () => {
  const grows = options().arms === 4;
  choices.seating.arms = grows ? 6 : 4;
  rulesChanged(keepEveryoneSeated());
  if (grows) focusSeat(4);
});
on("change", "#set-up input:not([name=rule-set], [type=file])", ({ name, checked }) => {
  if (name === "short") choices.short = checked;
  if (!(name in options())) return changed();
  choices.seating[name] = checked;
  rulesChanged();
});
on("click", "#set-up a", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  saving.then(() => go(link.getAttribute("href")));
});
on("click", "#forget", () =>
  reporting(problem, async () => {
    const { card } = choices;
    await call("DELETE", `/house-rules?${new URLSearchParams({ title: card.title })}`);
    Object.assign(card, { kind: "passing", summary: "Not kept." });
    byId("change-rules").focus();
    draw(`“${card.title}” is no longer kept. To keep it again, tap “See or change these rules”.`);
  }),
);
onFile(byId("import", HTMLInputElement), (file) =>
  reporting(problem, async () => go(`/family/rules?${(await upload("/rules/import", file)).query}`)),
);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  await reporting(problem, async () => {
    const table = await call("POST", "/tables", { rules: gameRules(), seats: seatPlans(), ...settings() });
    save();
    // One evening's choice does not change the rules of a whole family.
    await Promise.allSettled([saving, given.family.shared || call("POST", "/family/rules", ownRules())]);
    go(`/t/${table.id}`);
  });
  if (!problem.textContent) return;
  start.disabled = false;
  start.focus();
});

const reload = () => go(`/new${here().search}`);
// The family's rules may have changed since the browser put this page aside.
addEventListener("pageshow", ({ persisted }) => persisted && reload());
draw(keepEveryoneSeated());
reporting(problem, async () => {
  if (await carryOver()) reload();
  else start.disabled = false;
});

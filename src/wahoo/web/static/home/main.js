/** The first page, put together. It can be used at once, since Wahoo may take a while to answer. */
import { byId, onFile, pageData } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { lastRules, playNow } from "../common/play-now.js";
import { call, go, reporting, upload } from "../common/transport.js";
import { isUnfinished, showGames } from "./game-list.js";
import { showLadder } from "./ladder.js";
import { liven } from "./living-board.js";

/** @import {Ladder, Listing} from "../types.js" */

const { game, rungs } = pageData();
const [problem, resume] = [byId("problem"), byId("continue")];

async function load() {
  /** @type {[Listing[], Listing[], Ladder]} */
  const [games, others, ladder] = await Promise.all([
    call("GET", "/tables?yours_first=true"),
    call("GET", "/computer/tables"),
    call("GET", "/ladder"),
  ]);
  const waiting = games.find(isUnfinished);
  showLadder(ladder);
  showGames(games, others, ladder, load);
  if (!waiting && document.activeElement === resume) byId("play-now").focus();
  resume.hidden = !waiting;
  byId("continue-words").textContent = waiting?.your_turn ? "it's your turn" : "your game";
  remember("first-page", { continues: Boolean(waiting) });
  return waiting;
}

byId("play-now").addEventListener("click", () => playNow(byId("play-now"), problem));

resume.addEventListener("click", async () => {
  resume.setAttribute("aria-disabled", "true");
  await reporting(problem, async () => {
    const waiting = await load();
    if (waiting) go(`/t/${waiting.id}`);
  });
  resume.removeAttribute("aria-disabled");
});

onFile(byId("record-file", HTMLInputElement), (file) =>
  reporting(problem, async () => go(`/t/${(await upload("/records?wait=true", file)).id}`)),
);

const { options, title = "" } = lastRules();
const query = Object.entries({ ...options, title }).map(([name, value]) => [name, `${value}`]);
if (options) byId("read-rules").setAttribute("href", `/rules?${new URLSearchParams(query)}`);

// As it was last time, so that no button moves from under a finger when the games arrive.
resume.hidden = !recall("first-page", { continues: false }).continues;
showLadder({ rungs, next: -1 });
liven(game);
reporting(problem, load);
addEventListener("pageshow", ({ persisted }) => persisted && reporting(problem, load));
// Someone may have moved meanwhile. A failure here leaves the list as it was.
document.addEventListener("visibilitychange", () => document.hidden || load().catch(() => {}));

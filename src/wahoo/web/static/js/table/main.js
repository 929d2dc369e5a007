/** The table page, put together. */

import { Board } from "../board/board.js";
import { Picker } from "../board/picker.js";
import { Playback } from "../board/playback.js";
import { Coach } from "../coach/in-play.js";
import { byId, pageData } from "../dom.js";
import { Refusal } from "../transport.js";
import { callAttention, stayAwake } from "./attention.js";
import { runAutopilot, stopAutopilot } from "./autopilot.js";
import { celebrate, showBanner, showRollOff } from "./banner.js";
import { Commentary } from "./commentary.js";
import { Connection } from "./connection.js";
import { Director } from "./director.js";
import { Dock } from "./dock.js";
import { listenForKeys } from "./keys.js";
import { dropPassingNotice, notify, resetLog } from "./log.js";
import { setUpMenu, showMenu, showTableSettings, watchPreferences } from "./menu.js";
import { People } from "./people.js";
import { showPlayers } from "./players.js";
import { setUpReactions, showReaction } from "./reactions.js";
import { hasGuests, seatAt, tableNotes } from "./words.js";

/** @import {Command} from "./connection.js" */
/** @import {BoardView, View} from "../types.js" */

/** @type {{id: string, board: BoardView}} */
const { id, board: plan } = pageData();
const television = document.body.classList.contains("television");
// A television holds no seat. If it is the host's, it can still start the game and the rematch.
const NO_SEAT = { arms: [], may_act: false, may_take_back: false };
const LINE_STATES = { up: "", down: "Reconnecting… Your game is safe.", gone: "This game has been deleted." };
const TURN_COMMANDS = ["roll", "move"];

/** @type {View | undefined} What is on the screen. */
let shown;
/** The step of a roll or move that is on its way. Nothing more is on offer until the table is past it. */
let sentAt = -1;
let commandsOut = 0;

const board = new Board(byId("board"), plan);
const playback = new Playback(board);
const commentary = new Commentary();
const picker = new Picker(board, {
  play: ({ move }) => send({ type: "move", move }),
  changed() {
    notify("");
    showControls();
  },
  missed: (hole) => notify(shown && hole !== undefined ? commentary.whyStill(shown, hole) : ""),
});

const coach = new Coach({ id, board, picker, television });
const dock = new Dock(send, picker, coach, showControls);
const director = new Director({
  play(event, ms, view) {
    dropPassingNotice();
    if (event.type !== "news") restControls();
    return playback.play(event, ms, () => {
      commentary.tell(event, view);
      if (["roll-off", "tie", "first"].includes(event.type)) showRollOff(view, event.text);
      if (event.type === "finished" && view.places[0].includes(event.arm ?? -1)) celebrate(view.places[0]);
    });
  },
  show,
});

/** @param {View} view */
const asSeenHere = (view) => (television ? { ...view, you: { ...view.you, ...NO_SEAT } } : view);

const connection = new Connection(id, {
  welcome(view, log) {
    resetLog(log);
    commentary.news = log.at(-1)?.text ?? "";
    sentAt = commandsOut ? sentAt : -1;
    director.cutTo(asSeenHere(view));
  },
  view: (view) => director.add(asSeenHere(view)),
  reaction(arm, reaction) {
    const seat = shown && seatAt(shown, arm);
    if (seat) showReaction(seat, reaction);
  },
  trouble: notify,
  line(state) {
    byId("connection").textContent = LINE_STATES[state];
    if (state === "gone") restControls();
  },
});

const people = new People({ id, plan, television, connection, send });

/** @param {View} view */
function show(view) {
  shown = view;
  board.show(view.marbles, view.you.arms[0]);
  board.letter({ title: view.title, names: Object.fromEntries(view.seats.map((s) => [s.arm, s.name])) });
  board.showTurn(view.turn);
  if (view.phase === "move") board.dice.show(view.turn ?? 0, view.rolled, view.dice);
  else if (view.you.may_act) board.dice.wait(view.turn ?? 0, view.dice_to_roll);
  else board.dice.clear();
  showPlayers(view);
  showBanner(view);
  showMenu(view);
  if (!commandsOut) showTableSettings(view);
  people.show(view);
  callAttention(view);
  byId("table-notes").textContent = tableNotes(view);
  byId("menu-notes").textContent = `${view.title} · ${tableNotes(view)}`;
  byId("react")?.toggleAttribute(
    "hidden",
    view.status === "lobby" || !view.you.arms.length || !hasGuests(view),
  );
  showControls();
}

function showControls() {
  if (!shown || director.busy || shown.step === sentAt) return;
  picker.offer({ ...shown, moves: shown.you.may_act ? shown.moves : [] });
  coach.show(shown);
  dock.show(shown, commentary.news);
  runAutopilot(shown, (command) => send(command, { keepNotice: true }));
}

function restControls() {
  stopAutopilot();
  picker.offer(null);
  coach.rest();
  dock.rest();
}

/** @param {Command} command */
async function send(command, { keepNotice = false } = {}) {
  const { step } = shown ?? director;
  if (TURN_COMMANDS.includes(command.type)) {
    if (step === sentAt) return;
    sentAt = step;
    restControls();
  }
  if (!keepNotice) notify("");
  people.tellProblem("");
  commandsOut++;
  try {
    const view = await connection.send(command, step);
    if (view.step === director.step + 1) director.add(view); // otherwise the socket has it in hand
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    sentAt = -1;
    if (!people.tellProblem(error.message)) notify(error.message);
    if (error.view && error.view.step > director.step) director.add(error.view);
    if (shown) showTableSettings(shown);
    showControls();
  } finally {
    commandsOut--;
  }
}

setUpMenu(id, send);
setUpReactions(id);
watchPreferences(showControls);
listenForKeys();
stayAwake();

/** The table page, put together. */

import { Board } from "../board/board.js";
import { Picker } from "../board/picker.js";
import { byId, pageData } from "../common/dom.js";
import { Coach } from "./coach/hints.js";
import { giveTips } from "./coach/tips.js";
import { Display } from "./display.js";
import { Commands } from "./feed/commands.js";
import { Connection } from "./feed/connection.js";
import { ViewQueue } from "./feed/view-queue.js";
import { returnFocusAfterDialogs } from "./focus.js";
import { listenForKeys } from "./keys.js";
import { roomToLieFlat } from "./lying-flat.js";
import { resetLog } from "./menu/log.js";
import { setUpMenu, showMenu, showTableSettings, watchPreferences } from "./menu/menu.js";
import { setUpReactions, showReaction } from "./menu/reactions.js";
import { dropPassingNotice, notify, notifyOnce } from "./notices.js";
import { People } from "./seats/people.js";
import { startAutoPlay, stopAutoPlay } from "./turn/auto-play.js";
import { Commentary } from "./turn/commentary.js";
import { Dock } from "./turn/dock.js";
import { listenForTaps } from "./turn/taps.js";
import { alertToTurn, stayAwake } from "./turn/turn-alert.js";
import { seatAt } from "./words.js";

/** @import {Command} from "./feed/connection.js" */
/** @import {BoardView, View} from "../types.js" */

/** @type {{id: string, board: BoardView}} */
const { id, board: plan } = pageData();
const television = document.body.classList.contains("television");
// A television holds no seat. If it is the host's, it can still start the game and the rematch.
const NO_SEAT = { arms: [], may_act: false, may_take_back: false };
const CONNECTION_WORDS = {
  up: "",
  down: "Reconnecting… Your game is safe.",
  gone: "This game has been deleted.",
};

/** @type {View | undefined} What is on the screen. */
let shown;

const board = new Board(byId("board"), plan);
const commentary = new Commentary();
const display = new Display(board, commentary);
const picker = new Picker(board, {
  play: ({ move }) => send({ type: "move", move }),
  changed() {
    notify("");
    showControls();
  },
  missed: (hole) => notify(shown && hole !== undefined ? commentary.whyStill(shown, hole) : ""),
});
const coach = new Coach({ id, board, picker, television });
const dock = new Dock({ send, board, picker, coach, commentary, changed: showAgain });
const queue = new ViewQueue({
  play(event, ms, view) {
    dropPassingNotice();
    if (event.type !== "news") restControls();
    return display.play(event, ms, view);
  },
  skip: () => display.playback.skip(),
  show,
});

/** @param {View} view */
const asSeenHere = (view) => (television ? { ...view, you: { ...view.you, ...NO_SEAT } } : view);

const connection = new Connection(id, {
  welcome(view, log) {
    resetLog(log);
    commentary.recall(log, view);
    if (!commands.unanswered) commands.sentAt = -1;
    queue.cutTo(asSeenHere(view));
  },
  view: (view) => queue.add(asSeenHere(view)),
  reaction(arm, reaction) {
    const seat = shown && seatAt(shown, arm);
    if (seat) showReaction(seat, reaction);
  },
  trouble: notify,
  notice: notifyOnce,
  state(state) {
    byId("connection").textContent = CONNECTION_WORDS[state];
    if (state === "gone") restControls();
  },
});
const commands = new Commands(connection, queue, {
  rest: restControls,
  refused(message) {
    if (!people.tellProblem(message)) notify(message);
    if (shown) showTableSettings(shown);
    showControls();
  },
});
const people = new People({ id, plan, television, connection, send });

/** @param {View} view */
function show(view) {
  shown = view;
  display.show(view);
  showMenu(view);
  if (!commands.unanswered) showTableSettings(view);
  people.show(view);
  alertToTurn(view);
  showControls();
}

/** After a change on this device alone. */
function showAgain() {
  if (shown && !queue.busy) show(shown);
}

function showControls() {
  if (!shown || queue.busy || shown.step === commands.sentAt) return;
  picker.offer({ ...shown, moves: shown.you.may_act ? shown.moves : [] });
  coach.show(shown);
  dock.show(shown);
  startAutoPlay(shown, (command) => send(command, { keepNotice: true }));
}

function restControls() {
  stopAutoPlay();
  picker.offer(null);
  coach.rest();
  dock.rest();
}

/** @param {Command} command */
function send(command, { keepNotice = false } = {}) {
  if (!keepNotice) notify("");
  people.tellProblem("");
  return commands.send(command, (shown ?? queue).step);
}

byId("news").textContent = ""; // the script has run, so the browser is not too old
setUpMenu(id, send);
setUpReactions(id);
if (!television) giveTips(id);
watchPreferences(showAgain);
roomToLieFlat.addEventListener("change", showAgain);
listenForTaps({ id, board, display, queue, shown: () => shown });
listenForKeys(() => shown && notify(commentary.whyAllStill(shown)));
returnFocusAfterDialogs();
stayAwake();

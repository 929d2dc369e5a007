import assert from "node:assert/strict";
import { test } from "node:test";
import { betweenSteps, deadRolls, missedInWords } from "../../src/wahoo/web/static/table/turn/commentary.js";
import { headline, timeInWords, winnerLine } from "../../src/wahoo/web/static/table/words.js";

const NAMES = ["Ann", "Bob", "Cy"];
const view = (turn, arms, more) => ({
  turn,
  status: "playing",
  seats: NAMES.map((name, arm) => ({ arm, name })),
  you: { arms, played: arms, may_act: arms.includes(turn) },
  ...more,
});
const roll = (arm) => ({ type: "roll", arm, text: `${NAMES[arm]} rolls a 3.` });
const deadRoll = (arm) => [
  roll(arm),
  { type: "stuck", arm, say: `${NAMES[arm]} has no move.`, to: { [arm]: "No move this time." } },
];
const move = (arm) => ({ type: "move", arm, say: `${NAMES[arm]} moves 3.`, to: { [arm]: "You moved 3." } });
const KNOCK_OUT = { type: "capture", arm: 0, line: "Bob got Ann", to: { 0: "Bob knocked you out." } };

test("your turn is never followed by someone else's failed roll", () => {
  const log = [roll(0), move(0), ...deadRoll(1), ...deadRoll(2)];
  assert.deepEqual(betweenSteps(log, view(0, [0])), { earlier: "", news: "" });
  assert.deepEqual(betweenSteps(log, view(0, [0, 2])), { earlier: "Cy has no move.", news: "" });
  assert.deepEqual(betweenSteps(log, view(0, [1])).news, "Cy has no move.");
});

test("what happened to you stays while the others play, until you roll", () => {
  const log = [...deadRoll(0), roll(1), move(1)];
  assert.deepEqual(betweenSteps(log, view(2, [0])), { earlier: "No move this time.", news: "Bob moves 3." });
  assert.equal(betweenSteps(log, view(0, [0])).earlier, "No move last time.");
  assert.equal(
    betweenSteps([...log, KNOCK_OUT, ...deadRoll(2)], view(0, [0])).earlier,
    "Bob knocked you out.",
  );
  assert.equal(betweenSteps([...log, roll(0), move(0)], view(1, [0])).earlier, "");
});

test("what the computer does in your seat is not said to be you", () => {
  const handedOver = view(1, [0]);
  handedOver.seats[0].stand_in = true;
  assert.equal(betweenSteps([move(0)], view(1, [0])).news, "You moved 3.");
  assert.equal(betweenSteps([move(0)], handedOver).news, "Ann moves 3.");
});

test("only whole rolls that moved nothing are counted, since the last move", () => {
  const halfPlayed = [roll(0), move(0), deadRoll(0)[1]];
  assert.equal(
    deadRolls([...deadRoll(0), ...halfPlayed, ...deadRoll(0), ...deadRoll(1), ...deadRoll(0)], 0),
    2,
  );
});

test("of what was missed, what touched you is told first", () => {
  const missed = [roll(1), KNOCK_OUT, roll(2), { ...move(2), line: "Cy has 1 of 4 home" }];
  assert.equal(missedInWords(missed, view(0, [0])), "While you were away: Bob knocked you out.");
  assert.equal(missedInWords(missed.slice(2), view(0, [0])), "While you were away: Cy has 1 of 4 home.");
  assert.equal(
    missedInWords([roll(0), roll(1), roll(2)], view(0, [0])),
    "While you were away, Bob and Cy played.",
  );
});

test("the table waits for someone only when it really does", () => {
  assert.equal(headline(view(1, [0], { waiting: null })), "Bob's turn");
  assert.equal(headline(view(1, [0], { waiting: { connected: false } })), "Waiting for Bob");
});

test("a win is yours only if you played it", () => {
  const won = view(null, [2], { places: [[0, 2]] });
  assert.equal(winnerLine(won), "You and Ann win!");
  assert.equal(winnerLine({ ...won, you: { arms: [2], played: [] } }), "Ann and Cy win!");
});

test("a wait is told in the unit that suits it", () => {
  const seconds = [0.2, 89, 30 * 60, 5 * 3600, 3 * 86_400 - 5];
  const words = seconds.map((each) => timeInWords(1000 * each));
  assert.deepEqual(words, ["0:01", "1:29", "30 minutes", "5 hours", "3 days"]);
});

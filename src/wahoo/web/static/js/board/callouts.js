/** The big moments: a knock-out, and a marble's "Wahoo!". They stay long enough to read, and hold nothing up. */
import { html, marbleIcon, wantsMotion } from "../dom.js";
import { piece, placed, toward } from "./geometry.js";

/** @import {Board} from "./board.js" */

const SHOWN_MS = { "knock-out": 2000, wahoo: 1500, setback: 2000 };
const BRISK_SHARE = 0.65;

/**
 * @param {Board} board
 * @param {keyof typeof SHOWN_MS} kind
 * @param {number} hole Where it happened. The words keep clear of it.
 * @param {{shout: string, line?: string, by?: number, of?: number, facing?: number, brisk?: boolean}} words
 *   `by` and `of` are the arms of the marbles shown, and `facing` is the degrees by which it is turned.
 *   A `brisk` one is smaller and sooner gone, since play goes on beneath it.
 */
export function callOut(board, kind, hole, { shout, line, by, of, facing = 0, brisk = false }) {
  board.effects.querySelector(".callout")?.remove();
  const down = toward({ x: 0, y: 0 }, 90 + facing, 1);
  const { x, y } = board.points[hole];
  const callout = html(
    "div",
    { class: `callout ${kind} ${x * down.x + y * down.y > 0 ? "high" : "low"} arm-${by ?? of}` },
    html(
      "div",
      {},
      html("strong", {}, shout),
      line &&
        html(
          "p",
          {},
          by !== undefined && marbleIcon(by),
          html("span", {}, line),
          of !== undefined && marbleIcon(of),
        ),
    ),
  );
  const ms = SHOWN_MS[kind] * (brisk ? BRISK_SHARE : 1);
  callout.classList.toggle("brisk", brisk);
  callout.style.rotate = `${facing}deg`;
  callout.style.setProperty("--shown", `${ms}ms`);
  board.effects.append(callout);
  setTimeout(() => callout.remove(), ms);
}

/**
 * A ring and sparks from a hole.
 * @param {Board} board
 * @param {number} hole
 * @param {number} arm Whose color they have.
 */
export function sparkle(board, hole, arm) {
  if (!wantsMotion()) return;
  const from = board.points[hole];
  /** @type {(look: string, to: string, duration: number) => void} */
  const fling = (look, to, duration) => {
    const spark = piece(from, { class: `${look} arm-${arm}` });
    board.effects.append(spark);
    const flight = { transform: [placed(from), to], opacity: [1, 1, 0] };
    spark.animate(flight, { duration, easing: "cubic-bezier(.1,.7,.3,1)" }).onfinish = () => spark.remove();
  };
  fling("burst", placed(from, 3.6), 600);
  for (let spark = 0; spark < 10; spark++)
    fling("spark", placed(toward(from, 36 * spark + 10, spark % 2 ? 17 : 26), 0.6), 800);
}

/** @param {Board} board Jolted, as by a fist on the table. */
export function jolt(board) {
  if (!wantsMotion()) return;
  const shifts = ["0 0", ".9% .5%", "-.7% -.4%", ".4% .2%", "-.2% 0", "0 0"];
  board.element.animate({ translate: shifts }, { duration: 280 });
}

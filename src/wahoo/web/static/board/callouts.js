/** The big moments: a knock-out, and a marble's "Wahoo!". They stay long enough to read, and hold nothing up. */
import { html, marbleIcon, svg, wantsMotion } from "../common/dom.js";
import { CENTER, PITCH, piece, placed, toward, written } from "./geometry.js";
import { around, disc, path } from "./strokes.js";

/** @import {Board} from "./board.js" */

const SHOWN_MS = { "knock-out": 2000, wahoo: 1500, setback: 2000 };
const BRISK_SHARE = 0.65;
/** The words lie above or below a band across the middle, of this half-width. */
const NEVER_COVERED = 1.5 * PITCH;

/**
 * @param {Board} board
 * @param {keyof typeof SHOWN_MS} kind
 * @param {number[]} holes Where it happened, and where a marble then goes. The words keep clear of them.
 * @param {{shout: string, line?: string, by?: number, of?: number, facing?: number, brisk?: boolean}} words
 *   `by` and `of` are the arms of the marbles shown, and `facing` is the degrees by which it is turned.
 *   A `brisk` one is smaller and sooner gone, since play goes on beneath it.
 */
export function callOut(board, kind, holes, { shout, line, by, of, facing = 0, brisk = false }) {
  board.effects.querySelector(".callout")?.remove();
  const down = toward(CENTER, 90 + facing, 1);
  const depths = holes.map((hole) => board.points[hole].x * down.x + board.points[hole].y * down.y);
  const depth = depths.find((each) => Math.abs(each) > NEVER_COVERED) ?? depths[0];
  const callout = html(
    "div",
    { class: `callout ${kind} ${depth > 0 ? "high" : "low"} arm-${by ?? of}` },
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
  const stars = Array.from({ length: 10 }, (_, index) => {
    const rays = around(toward(CENTER, 36 * index + 10, index % 2 ? 17 : 26), 8, (ray) =>
      ray % 2 ? 1.2 : 3.6,
    );
    return path(index % 2 ? "spark pale" : "spark", `M${rays.map(written).join("L")}Z`);
  });
  const ring = disc("burst", CENTER, 13);
  const sparks = piece(from, { class: `arm-${arm}` }, svg("svg", { viewBox: "-5 -5 10 10" }, ring, ...stars));
  board.effects.append(sparks);
  const flight = [
    { transform: placed(from, 0.25), opacity: 1, easing: "cubic-bezier(.1,.7,.3,1)" },
    { transform: placed(from, 0.95), opacity: 1, offset: 0.55 },
    { transform: placed(from), opacity: 0 },
  ];
  sparks.animate(flight, { duration: 700 }).onfinish = () => sparks.remove();
}

/** @param {Board} board Jolted, as by a fist on the table. */
export function jolt(board) {
  if (!wantsMotion()) return;
  const shifts = ["0 0", ".9% .5%", "-.7% -.4%", ".4% .2%", "-.2% 0", "0 0"];
  board.element.animate({ translate: shifts }, { duration: 280 });
}

/** What is painted on the wood, burned into it and drilled through it. */
import { svg } from "../common/dom.js";
import { CENTER, dishOf, distance, halfWidthOf, heading, PITCH, roomAtCenter, toward } from "./geometry.js";
import { around, beside, burned, circle, disc, freehand, laid, mirrored, path } from "./strokes.js";

/** @import {BoardView} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @typedef {{paint: SVGElement[], lines: string[]}} Figure Its paint, and the outlines that are burned. */

const TRACK = 4.7;
const PETALS = 12;

/**
 * Paint and cuts come apart, because only paint wears off.
 * @param {BoardView} plan
 * @param {Point[]} points
 * @param {boolean[]} inPlay By arm.
 * @param {number} bottomArm
 */
export function surface(plan, points, inPlay, bottomArm) {
  const dishes = plan.arms.map((_, arm) => dishOf(plan, arm, bottomArm));
  const room = roomAtCenter(plan);
  const corners = plan.arrows.map((hole) => points[hole]);
  const common = [
    track(points.slice(0, plan.track)),
    star(plan, room),
    ...corners.map((corner, index) => arrow(corner, corners[(index + 1) % corners.length], plan, room)),
  ];
  const arms = plan.arms.map((arm, index) => [
    base(dishes[index]),
    home(
      points[arm.door],
      arm.home.map((hole) => points[hole]),
    ),
    start(points[arm.start], points[arm.start + 1], points[arm.start + 2]),
  ]);
  const lines = [...common, ...arms.flat()].flatMap((figure) => figure.lines);
  return {
    paint: [
      ...common.flatMap((figure) => figure.paint),
      ...arms.map((figures, arm) =>
        svg(
          "g",
          { class: `painted arm-${arm} ${inPlay[arm] ? "" : "unused"}` },
          ...figures.flatMap((figure) => figure.paint),
        ),
      ),
    ],
    cuts: [
      ...burned(lines.join("") + border(plan)),
      path("leaves", leaves(plan)),
      ...dishes.map((dish) => disc("dish", dish, dish.radius)),
      ...plan.safe.map((hole) => path("safe", circle(points[hole], 3.9))),
      ...points
        .filter((_, hole) => plan.center_in_play || hole !== plan.center)
        .flatMap((point) => [disc("lip", point, 3.15), disc("bore", point, 2.65)]),
    ],
  };
}

/** @param {string} d Paint is duller than glass, so that a marble stands out on its own color. */
const colored = (d) => [path("paint", d), path("paint dulled", d)];

/**
 * @param {Point[]} loop
 * @returns {Figure}
 */
function track(loop) {
  const edges = [TRACK, -TRACK].map((width) => freehand(beside(loop, width)));
  const chevron = mirrored([
    [4.9, 0],
    [3.3, 2.7],
    [4.5, 2.7],
    [6.6, 0],
  ]);
  const way = loop.flatMap((hole, index) => {
    const next = loop[(index + 1) % loop.length];
    return index % 2 ? [freehand(laid(chevron, hole, heading(hole, next)))] : [];
  });
  return { paint: [path("milk", edges.join("")), path("ink faint", way.join(""))], lines: edges };
}

/**
 * A flower around the dish.
 * @param {ReturnType<typeof dishOf>} dish
 * @returns {Figure}
 */
function base(dish) {
  const depth = dish.roomy ? 2.7 : 1.6;
  const bulge = (/** @type {number} */ step) => Math.sqrt(1 - ((step % 10) / 5 - 1) ** 2);
  const edge = freehand(around(dish, 10 * PETALS, (step) => dish.flower - depth * (1 - bulge(step))));
  const dots = dish.roomy ? around(dish, PETALS, () => dish.flower - 2.4, 180 / PETALS) : [];
  return {
    paint: [...colored(edge + circle(dish, dish.radius)), ...dots.map((dot) => disc("milk", dot, 0.85))],
    lines: [edge],
  };
}

/**
 * A tall house, with its door on the track.
 * @param {Point} door
 * @param {Point[]} holes
 * @returns {Figure}
 */
function home(door, holes) {
  const last = holes[holes.length - 1];
  const way = heading(door, CENTER);
  const eaves = distance(door, last) + 4.6;
  const rise = Math.min(6, distance(CENTER, last) - 11);
  /** @param {number[][]} outline */
  const drawn = (outline) => freehand(laid(outline, door, way));
  const walls = drawn(
    mirrored([
      [TRACK, 6.5],
      [rise > 0 ? eaves : eaves - 0.4, rise > 0 ? 6.5 : 4.2],
    ]),
  );
  // A pale floor, so that marbles stand out from the walls of their own color.
  const floor = path(
    "milk",
    drawn(
      mirrored([
        [TRACK, 4.4],
        [eaves - 0.6, 4.4],
      ]),
    ),
  );
  if (rise <= 0) return { paint: [...colored(walls), floor], lines: [walls] };
  const gable = drawn(
    mirrored([
      [eaves, 6.5],
      [eaves + rise - 1.2, 0],
    ]),
  );
  const roof = drawn([
    ...mirrored([
      [eaves - 1.6, 7.6],
      [eaves - 0.4, 8],
      [eaves + rise + 0.8, 0],
    ]),
    [eaves + rise - 1.2, 0],
  ]);
  const chimney = drawn([
    [eaves + 2, -4.9],
    [eaves + rise - 0.4, -4.9],
    [eaves + rise - 0.4, -3],
    [eaves + 3, -3],
  ]);
  return {
    paint: [...colored(walls), floor, ...colored(gable), ...colored(chimney), path("ink", roof)],
    lines: [walls],
  };
}

/**
 * The start is a colored stretch of the track, and it and an arrow beside it point the way round.
 * @param {Point} hole
 * @param {Point} next
 * @param {Point} third
 * @returns {Figure}
 */
function start(hole, next, third) {
  const way = heading(hole, next);
  const back = [90, 112, 135, 157].map((angle) => toward(CENTER, angle, TRACK)).reverse();
  const half = [[-TRACK, 0], ...back.map(({ x, y }) => [x, y]), [3.6, TRACK], [7, 0]];
  const outline = freehand(laid(mirrored(half), hole, way));
  const shaft = mirrored([
    [0, 0.9],
    [10, 0.9],
    [9.2, 2.7],
    [15, 0],
  ]);
  // From a start next to the door the track turns at once, and the arrow lies along the way that it goes on.
  const [from, onward] = [distance(hole, third) < 1.9 * PITCH ? next : hole, heading(next, third)];
  const pointer = freehand(laid(shaft, laid([[8, 9.1]], from, onward)[0], onward));
  return { paint: colored(outline + pointer), lines: [outline, pointer] };
}

/**
 * @param {Point} corner
 * @param {Point} next
 * @param {BoardView} plan
 * @param {number} room From the center to the nearest home hole.
 * @returns {Figure}
 */
function arrow(corner, next, plan, room) {
  // A long home reaches across the arrow's way.
  const tip = room < (plan.round ? 4.2 : 2.5) * PITCH ? 13.2 : 14.5;
  const half = [
    [3, 1],
    [tip - 5, 1],
    [tip - 6.2, 3.5],
    [tip, 0],
  ];
  const shaft = freehand(laid(mirrored(half), corner, heading(corner, next)));
  return { paint: [path("ink", circle(corner, TRACK) + circle(corner, 3.7)), path("ink", shaft)], lines: [] };
}

/**
 * A compass star around the center, light on one side of each ray and dark on the other.
 * @param {BoardView} plan
 * @param {number} room
 * @returns {Figure}
 */
function star(plan, room) {
  const rays = 2 * plan.arms.length;
  const long = Math.min(plan.round ? 15 : 13, room);
  const short = Math.min(0.68 * long, room - 6);
  const outline = around(CENTER, 2 * rays, (step) => [short, 0.36 * long, long, 0.36 * long][step % 4], 90);
  const halves = outline.flatMap((point, step) =>
    step % 2 ? [] : [freehand([CENTER, point, outline[step + 1]])],
  );
  return {
    paint: [path("milk", freehand(outline)), path("ink", halves.join(""))],
    lines: [freehand(outline)],
  };
}

/** @param {BoardView} plan */
function border(plan) {
  const edge = halfWidthOf(plan) - 1.7;
  if (plan.round) return freehand(around(CENTER, 180, () => edge));
  return freehand(
    beside(
      around(CENTER, 4, () => Math.SQRT2 * (edge - 6), 45),
      6,
    ),
  );
}

/**
 * Three leaves in each corner of a square board.
 * @param {BoardView} plan
 */
function leaves(plan) {
  const corners = plan.round ? [] : around(CENTER, 4, () => Math.SQRT2 * (halfWidthOf(plan) - 4.8), 45);
  const leaf = mirrored([
    [1, 0],
    [2.4, 0.75],
    [3.9, 1.05],
    [5.4, 0.65],
    [6.6, 0],
  ]);
  return corners
    .flatMap((corner) =>
      [-38, 0, 38].map((turn) => freehand(laid(leaf, corner, heading(corner, CENTER) + turn))),
    )
    .join("");
}

/** The bar of everyone's chances, and the marks on marbles in danger. */

import { at } from "../../board/geometry.js";
import { mayRetry } from "../../coach/ask.js";
import { byId, html, sleep, svg } from "../../common/dom.js";
import { preferences } from "../../common/preferences.js";
import { call } from "../../common/transport.js";
import { namesOf } from "../words.js";

/** @import {Board} from "../../board/board.js" */
/** @import {View} from "../../types.js" */
/** @import {Outlook} from "../../types.js" */

// However fast the game runs, a screen stays well inside its household's allowance.
const PAUSE_MS = 350;

export class ChancesAndDanger {
  #id;
  #board;
  #television;
  #bar = byId("chances");
  #dangerInWords = html("p", { id: "danger", class: "visually-hidden" });
  /** @type {View | undefined} */
  #view;
  /** @type {{view: View, outlook: Outlook} | undefined} */
  #latest;
  #asking = false;

  /**
   * @param {string} id
   * @param {Board} board
   * @param {boolean} television
   */
  constructor(id, board, television) {
    this.#id = id;
    this.#board = board;
    this.#television = television;
    this.#bar.className = "chances";
    this.#bar.setAttribute("role", "img");
    board.element.after(this.#dangerInWords);
    // Marks stay through a roll, and go as soon as a marble moves.
    new MutationObserver(() => this.#drawDanger()).observe(board.marbles.layer, {
      childList: true,
      subtree: true,
      attributeFilter: ["data-hole"],
    });
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    this.#draw();
    this.#keepUp();
  }

  get #allowed() {
    return !!this.#view?.settings.coaching && this.#view.status === "playing";
  }

  get #wantsChances() {
    return this.#allowed && (this.#television || !!preferences.showChances);
  }

  get #wantsDanger() {
    return this.#allowed && !this.#television && !!preferences.showDanger;
  }

  get #isBehind() {
    if (!this.#wantsChances && !this.#wantsDanger) return false;
    return this.#latest?.view.position !== this.#view?.position;
  }

  async #keepUp() {
    if (this.#asking) return;
    this.#asking = true;
    while (this.#view && this.#isBehind) {
      const view = this.#view;
      try {
        const query = new URLSearchParams({ position: view.position ?? "" });
        this.#latest = { view, outlook: await call("GET", `/tables/${this.#id}/outlook?${query}`) };
        this.#draw();
        await sleep(PAUSE_MS);
      } catch (error) {
        if (!(await mayRetry(error))) break;
      }
    }
    this.#asking = false;
  }

  #draw() {
    const { view, outlook } = this.#latest ?? {};
    this.#bar.hidden = !this.#wantsChances || !outlook?.sides.length;
    if (view && outlook) drawBar(this.#bar, outlook, view);
    this.#drawDanger();
  }

  #drawDanger() {
    const { view, outlook } = this.#latest ?? {};
    const { marbles, notes, points } = this.#board;
    const nothingHasMoved = view?.marbles.every((holes, arm) =>
      holes.every((hole) => marbles.layer.querySelector(`[data-arm="${arm}"][data-hole="${hole}"]`)),
    );
    const danger = (this.#wantsDanger && nothingHasMoved && outlook?.danger) || [];
    notes.replaceChildren(...danger.map(({ hole }) => at(points[hole], dangerMark(hole))));
    this.#dangerInWords.textContent = danger.map(({ text }) => text).join(" ");
  }
}

/**
 * @param {HTMLElement} bar
 * @param {Outlook} outlook
 * @param {View} view
 */
function drawBar(bar, { sides, goal }, view) {
  // The same elements are kept, so that their widths glide.
  if (bar.children.length !== sides.length) bar.replaceChildren(...sides.map(() => html("span")));
  for (const [index, { arms, chance, percent }] of sides.entries()) {
    const share = /** @type {HTMLElement} */ (bar.children[index]);
    share.className = `share arm-${arms[0]}`;
    share.style.setProperty("--marks", `${arms.length}`);
    share.style.setProperty("--chance", `${chance}`);
    share.replaceChildren(...arms.map(markIcon), html("b", {}, percent));
  }
  const each = sides.map(({ arms, percent }) => `${namesOf(view, arms)} ${percent}`);
  bar.dataset.caption = `Chance of ${goal}`;
  bar.title = `${bar.dataset.caption}: ${each.join(", ")}`;
  bar.setAttribute("aria-label", bar.title);
}

/** @param {number} arm */
const markIcon = (arm) =>
  svg("svg", { class: `arm-${arm}`, viewBox: "-3 -3 6 6" }, svg("use", { href: `#mark-${arm}` }));

/** @param {number} hole */
const dangerMark = (hole) =>
  svg(
    "g",
    { class: "danger-mark", "data-danger": hole, transform: "translate(3.8 -3.8)" },
    svg("circle", { r: 3 }),
    svg("path", { d: "M0-1.6V.2M0 1.6v.01" }),
  );

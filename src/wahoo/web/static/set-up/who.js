/** The dialog that asks who takes a seat. */
import { byId, html, pageData } from "../common/dom.js";
import { computerInWords, levelInWords } from "../common/faces.js";
import { portrait } from "../common/portrait.js";

/** @type {Record<string, string>} What each computer level plays like. */
export const LEVELS = Object.fromEntries(pageData().levels);
/** @type {Record<string, string>} */
const PEOPLE = { person: "Someone here", open: "On their own phone", empty: "Nobody" };

const [dialog, people] = [byId("who", HTMLDialogElement), byId("who-people")];
const kinds = Object.keys(PEOPLE).filter((kind) => people.dataset.kinds?.includes(kind));

/** @param {string} who */
export const isOnOffer = (who) => kinds.includes(who) || who in LEVELS;

/** @param {string} who */
export const whoInWords = (who) => PEOPLE[who] ?? computerInWords(who);

/** @type {(arm: number, who: string, name: string) => HTMLElement} */
export const portraitOf = (arm, who, name) =>
  portrait(
    arm,
    who === "empty" ? undefined : { name, level: who in LEVELS ? who : null, open: who === "open" },
  );

/**
 * @param {{arm: number, color: string, who: string}} seat
 * @param {(level: string) => string} nameFor The computer that would sit there.
 * @param {(who: string) => void} chosen
 */
export function askWho(seat, nameFor, chosen) {
  /** @type {(who: string, ...words: import("../common/dom.js").Child[]) => HTMLElement} */
  const choice = (who, ...words) => {
    const click = () => {
      dialog.close();
      chosen(who);
    };
    const isNow = who === seat.who;
    return html(
      "button",
      { type: "button", class: "button", value: who, "aria-current": `${isNow}`, autofocus: isNow, click },
      portraitOf(seat.arm, who, nameFor(who)),
      html("span", {}, ...words),
    );
  };
  byId("who-title").textContent = `Who plays ${seat.color}?`;
  people.replaceChildren(...kinds.map((kind) => choice(kind, PEOPLE[kind])));
  byId("who-computers").replaceChildren(
    ...Object.entries(LEVELS).map(([level, summary]) =>
      choice(
        level,
        `${nameFor(level)} `,
        html("em", {}, levelInWords(level)),
        " ",
        html("small", { class: "hint" }, summary),
      ),
    ),
  );
  dialog.showModal();
}

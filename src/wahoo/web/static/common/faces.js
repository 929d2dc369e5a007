/** The faces of computer players. A page that shows them links `faces.css`. */
import { html } from "./dom.js";

/** @param {string} level "Random" would sound like a level that is picked at random. */
export const levelInWords = (level) => (level === "random" ? "easiest" : level);

/** @param {string} level */
export const computerInWords = (level) => `Computer, ${levelInWords(level)}`;

/**
 * A computer's face, in a ring of its arm's color. A person has none.
 * @param {{name: string, level: string | null, arm?: number}} player
 */
export const faceIcon = ({ name, level, arm }) =>
  level
    ? html("span", {
        class: arm === undefined ? "face" : `face arm-${arm}`,
        "data-name": name,
        "data-level": level,
        role: "img",
        "aria-label": "Computer",
        title: computerInWords(level),
      })
    : null;

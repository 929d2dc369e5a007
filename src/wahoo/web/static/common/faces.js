/** The faces of people and of computer players. A page that shows them links `faces.css`. */
import { html } from "./dom.js";

/** @param {string} level "Random" would sound like a level that is picked at random. */
export const levelInWords = (level) => (level === "random" ? "easiest" : level);

/** @param {string} level */
export const computerInWords = (level) => `Computer, ${levelInWords(level)}`;

/**
 * In a ring of its arm's color. A person who has chosen none has none.
 * @param {{name: string, level?: string | null, face?: string | null, arm?: number}} player
 */
export function faceIcon({ name, level, face, arm }) {
  const look = arm === undefined ? "face" : `face arm-${arm}`;
  if (!level) return face ? html("span", { class: look, "data-face": face, "aria-hidden": "true" }) : null;
  const words = { role: "img", "aria-label": "Computer", title: computerInWords(level) };
  return html("span", { class: look, "data-name": name, "data-level": level, ...words });
}

/** @param {{name: string, level?: string | null, face?: string | null}} player Their face, or their initial. */
export const likeness = (player) =>
  faceIcon(player) ??
  html("span", { class: "face initial", "aria-hidden": "true" }, [...player.name][0]?.toLocaleUpperCase());

/**
 * Radio buttons named `face`.
 * @param {string[]} faces
 * @param {string | null} [chosen]
 */
export const faceChooser = (faces, chosen) =>
  html(
    "fieldset",
    { class: "face-chooser field" },
    html("legend", {}, "Pick a face"),
    ...faces.map((face) =>
      html(
        "label",
        {},
        html("input", {
          type: "radio",
          name: "face",
          value: face,
          checked: face === chosen,
          "aria-label": face,
        }),
        faceIcon({ name: "", face }),
      ),
    ),
  );

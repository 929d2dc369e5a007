/** Who has a seat, shown in the dish of its base. A page that shows one links `portrait.css`. */
import { html, marbleIcon, svg } from "./dom.js";
import { faceIcon } from "./faces.js";

const PHONE = "M-3-8h6q2 0 2 2v12q0 2-2 2h-6q-2 0-2-2v-12q0-2 2-2M-1.2 5h2.4";

/**
 * @param {number} arm
 * @param {{name: string, level?: string | null, face?: string | null, open?: boolean} | undefined} seat Nothing, if it is empty.
 */
export function portrait(arm, seat) {
  // Round dashes of no length make the petals.
  const petals = ["edge", "color", "dots"].map((look) =>
    svg("circle", { class: `petal-${look}`, r: look === "dots" ? 19.6 : 17.5, pathLength: 12 }),
  );
  const flower = svg(
    "svg",
    { class: "flower", viewBox: "-24 -24 48 48" },
    ...petals,
    svg("circle", { class: "hollow", r: 16.6 }),
    seat?.open && svg("path", { class: "awaited", d: PHONE }),
  );
  const sitter =
    seat &&
    !seat.open &&
    (faceIcon({ name: seat.name, level: seat.level, face: seat.face }) ?? marbleIcon(arm));
  return html(
    "span",
    { class: `in-dish arm-${arm} ${seat ? "" : "vacant"}`, "aria-hidden": "true" },
    flower,
    sitter,
  );
}

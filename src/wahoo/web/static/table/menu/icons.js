/** Small line drawings that stand beside the menu's words. */
import { svg } from "../../common/dom.js";

const OUTLINES = {
  pause: "M6.5 5h3v14h-3zM14.5 5h3v14h-3z",
  people:
    "M9 4.5a3.2 3.2 0 1 0 .01 0M2.5 20c0-8 13-8 13 0zM16 5c4 0 4 6 0 6M18 14.5c2.4.8 3.5 2.8 3.5 5.5H19",
  story: "M12 6.5C9.5 4.5 6 4.3 3 5v13.5c3-.7 6.5-.5 9 1.5 2.5-2 6-2.2 9-1.5V5c-3-.7-6.5-.5-9 1.5V20",
  home: "M2.5 12 12 3.5l9.5 8.5M5.5 10v10.5h13V10M10 20.5V15h4v5.5",
  die: "M7 3.5h10q3.5 0 3.5 3.5v10q0 3.5-3.5 3.5H7Q3.5 20.5 3.5 17V7Q3.5 3.5 7 3.5M8.2 7.7a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M15.8 15.3a.5.5 0 1 0 .01 0",
  phone: "M9 2.5h6q2.5 0 2.5 2.5v14q0 2.5-2.5 2.5H9Q6.5 21.5 6.5 19V5Q6.5 2.5 9 2.5M10.7 18.2h2.6",
  star: "M12 3l2.7 5.9 6.4.7-4.8 4.3 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L2.9 9.6l6.4-.7z",
};

/** @param {keyof typeof OUTLINES} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: OUTLINES[name] }),
  );

/** The second half of a double tap must not press the button that has taken the first one's place. */

export const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 40;

/** @param {HTMLElement} area */
export function ignoreDoubleTaps(area) {
  let last = { time: -DOUBLE_TAP_MS, x: 0, y: 0 };
  let byFinger = false;
  area.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType !== "mouse";
  });
  /** @param {MouseEvent} event */
  const check = (event) => {
    const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
    if (!detail) return; // a key
    if (target instanceof Element && target.closest(".dice-pad.pair")) return; // doubles are typed so
    // A mouse counts its own clicks. An iPhone calls every tap the first.
    const again = byFinger ? Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX : detail > 1;
    if (again && time - last.time < DOUBLE_TAP_MS) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { time, x, y };
  };
  area.addEventListener("click", check, { capture: true });
}

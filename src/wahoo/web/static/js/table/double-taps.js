/** The second half of a double tap must not press the button that has taken the first one's place. */

const DOUBLE_TAP_MS = 450;

/** @param {HTMLElement} area */
export function ignoreDoubleTaps(area) {
  let lastTap = 0;
  /** @param {MouseEvent} event */
  const check = (event) => {
    if (event.target instanceof Element && event.target.closest(".dice-pad")) return; // doubles are typed so
    if (event.detail > 1 && event.timeStamp - lastTap < DOUBLE_TAP_MS) event.stopPropagation();
    else lastTap = event.timeStamp;
  };
  area.addEventListener("click", check, { capture: true });
}

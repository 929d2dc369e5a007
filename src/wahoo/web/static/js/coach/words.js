/** Numbers as the coach says them. */

export const WAKING = "The coach is waking up. The first time takes half a minute.";

/** @param {number} chance Only what is certain is 0% or 100%. */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @type {(value: number, places?: number) => string} */
export function signed(value, places = 0) {
  const size = Math.abs(value).toFixed(places);
  return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Small pieces of English. */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} seconds Since 1970. */
export function when(seconds) {
  const then = new Date(seconds * 1000);
  return then.toDateString() === new Date().toDateString()
    ? `Today, ${then.toLocaleTimeString(undefined, { timeStyle: "short" })}`
    : then.toLocaleDateString(undefined, { dateStyle: "medium" });
}

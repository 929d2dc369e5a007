/** What was changed on the summary, for this tab. The questions before it in the history do not hold that. */

const KEY = "wahoo.answers";

/**
 * @param {string} address Of the questions, with every answer. Or nothing.
 * @returns {string | null} The one that it replaces.
 */
export function swapLatestAnswers(address = "") {
  try {
    const before = sessionStorage.getItem(KEY);
    sessionStorage.setItem(KEY, address);
    return before;
  } catch {
    return null; // the browser forbids storage
  }
}

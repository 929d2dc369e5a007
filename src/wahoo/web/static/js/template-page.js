// The live preview of the drilling template. The server reads the lengths and draws; this swaps its answer in.

import { fetchPage, go, here, readdress } from "./transport.js";

const TYPING_PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (document.getElementById("template-form"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
let pause = 0;
let latest = new AbortController();

/** @returns {Promise<boolean>} whether the form's sizes make a board */
async function refresh() {
  window.clearTimeout(pause);
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const address = `/template?${new URLSearchParams(fields)}`;
  try {
    show(new DOMParser().parseFromString(await fetchPage(address, signal), "text/html"));
  } catch {
    if (!signal.aborted) {
      status.textContent = "The preview is out of date: Wahoo did not answer. Is it still running?";
      status.hidden = false;
    }
    return false;
  }
  status.hidden = true;
  readdress(address);
  return firstMistake() === null;
}

/** @param {Document} page */
function show(page) {
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(fresh.id);
    // Leaving an unchanged problem alone keeps a screen reader from repeating it.
    if (shown && shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }
  for (const fresh of page.querySelectorAll("[aria-invalid]")) {
    document
      .getElementById(fresh.id)
      ?.setAttribute("aria-invalid", String(fresh.getAttribute("aria-invalid")));
  }
}

/** @returns {HTMLElement | null} */
function firstMistake() {
  return form.querySelector('[aria-invalid="true"]');
}

form.addEventListener("input", () => {
  window.clearTimeout(pause);
  pause = window.setTimeout(refresh, TYPING_PAUSE_MS);
});

// A download is checked first, so that a mistake shows beside its field and not on another page.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (!(await refresh())) {
    firstMistake()?.focus();
  } else if (button instanceof HTMLButtonElement && button.hasAttribute("formaction")) {
    const query = here().searchParams;
    if (button.name) query.set(button.name, button.value);
    go(`${button.getAttribute("formaction")}?${query}`);
  }
});

document.getElementById("update")?.setAttribute("hidden", "");

// A page whose script has failed looks alive and does nothing, so this says what happened.
// It is no module, and keeps to old syntax, so that it also runs where the other scripts cannot.
(() => {
  /** @param {string} cause */
  function report(cause) {
    const notice = document.getElementById("failure");
    if (!notice) return addEventListener("DOMContentLoaded", () => report(cause));
    notice.hidden = false;
    /** @type {Element} */ (notice.lastElementChild).textContent = cause;
  }

  /** @param {ErrorEvent} event */
  function failed({ target, error, message, filename }) {
    if (target instanceof HTMLScriptElement) report("A part of it did not load.");
    // Without an `error` it is a browser's own remark, and extensions have files of their own.
    else if (error && /^(http|blob)/.test(filename)) report(message);
  }

  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", ({ reason }) => {
    const isFault = [TypeError, ReferenceError, RangeError, SyntaxError].some(
      (kind) => reason instanceof kind,
    );
    if (isFault) report(String(reason));
  });
})();

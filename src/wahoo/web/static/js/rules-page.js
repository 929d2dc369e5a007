// Keeps the links to the printed sheet in step with the title as it is typed.

const title = /** @type {HTMLInputElement} */ (document.getElementById("title"));

function retitleLinks() {
  for (const link of document.links) {
    if (link.pathname !== "/rules.pdf") continue;
    const address = new URL(link.href);
    address.searchParams.set("title", title.value);
    link.href = address.href;
  }
}

title.addEventListener("input", () => {
  retitleLinks();
  title.removeAttribute("aria-invalid");
  document.getElementById("title-problem")?.remove();
});

// Coming back to the page restores what was typed, but fires no input event.
window.addEventListener("pageshow", retitleLinks);

// Small additions to the text: heading anchors, copy buttons, focusable scrollers.

function addAnchors() {
  for (const heading of document.querySelectorAll("article :is(h2, h3, h4)[id]")) {
    const anchor = document.createElement("a");
    anchor.className = "anchor";
    anchor.href = "#" + encodeURI(heading.id);
    anchor.ariaLabel = "Link to this section";
    heading.append(anchor);
  }
}

function addCopyButtons() {
  if (!navigator.clipboard) return;
  for (const code of document.querySelectorAll("pre > code")) {
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "copy", textContent: "Copy", ariaLive: "polite" });
    button.addEventListener("click", async () => {
      button.textContent = await navigator.clipboard.writeText(code.textContent ?? "").then(
        () => "Copied",
        () => "Not allowed",
      );
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    code.after(button);
  }
}

// Safari lets the keyboard scroll only what can take the focus.
function makeScrollersFocusable() {
  const scrollers = document.querySelectorAll(".scroll, pre > code");
  const watcher = new ResizeObserver((changes) => {
    for (const { target: box } of changes) {
      if (box.scrollWidth > box.clientWidth || box.matches(".move-table")) box.setAttribute("tabindex", "0");
      else box.removeAttribute("tabindex");
    }
  });
  document.fonts.ready.then(() => {
    for (const box of scrollers) watcher.observe(box);
  });
}

addEventListener("DOMContentLoaded", () => {
  addAnchors();
  addCopyButtons();
  makeScrollersFocusable();
});

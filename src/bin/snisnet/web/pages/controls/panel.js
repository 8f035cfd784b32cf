// What holds controls: panels, tabs, and drawers that a small screen keeps closed.

import { div, el, setAttribute } from "../dom.js";
import { button } from "./button.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} title
 * @param {string} classes
 * @param {Child[]} children
 */
export function panel(title, classes, ...children) {
  const heading = el("h2", "caption", title);
  return el("section", { class: `panel ${classes}`, "aria-label": title }, heading, div("body", ...children));
}

/**
 * Shows one of several panels at a time. A large screen shows those with the class "pinned" always,
 * and has tabs only for the rest.
 * @param {(HTMLElement | false)[]} all
 */
export function tabs(...all) {
  const panels = all.filter((it) => it !== false);
  const buttons = panels.map((it) => {
    const classes = it.classList.contains("pinned") ? "tab pinned" : "tab";
    return button(it.getAttribute("aria-label") ?? "", () => show(it), { classes });
  });
  /** @param {HTMLElement | undefined} chosen */
  function show(chosen) {
    const isPinned = chosen?.classList.contains("pinned");
    panels.forEach((it, index) => {
      it.classList.toggle("chosen", it === chosen);
      buttons[index]?.classList.toggle("chosen", it === chosen);
      if (buttons[index]) setAttribute(buttons[index], "aria-expanded", it === chosen);
      if (isPinned) return;
      it.classList.toggle("last-unpinned", it === chosen);
      buttons[index]?.classList.toggle("last-unpinned", it === chosen);
    });
  }
  show(panels.find((it) => !it.classList.contains("pinned")));
  show(panels[0]);
  return { element: div("tabs", div("tab-bar", ...buttons), ...panels), show };
}

/**
 * A panel that a large screen always shows, and that a small one opens over the station.
 * @param {string} title
 * @param {Child[]} children
 */
export function drawer(title, ...children) {
  const element = panel(title, "drawer", ...children);
  /** @param {boolean} isOpen */
  const open = (isOpen) => {
    element.classList.toggle("open", isOpen);
    setAttribute(opener, "aria-expanded", isOpen);
  };
  const opener = button(title, () => open(!element.classList.contains("open")), {
    icon: "more",
    classes: "drawer-key",
  });
  element.prepend(button("Close", () => open(false), { icon: "close", classes: "drawer-key closer" }));
  open(false);
  return { element, opener };
}

// What a designer would object to at a glance, as far as a program can tell.

/** Runs in the page. Returns a line for each thing that is clipped, covered, small or nameless. */
export function findLayoutFaults() {
  const LEAST_TARGET = 36;
  const LEAST_FONT = 10;
  /** @type {string[]} */
  const faults = [];
  const layer = document.querySelector("dialog[open], .drawer.open") ?? document.querySelector(".stage");
  for (const element of layer?.querySelectorAll("*") ?? []) {
    const box = element.getBoundingClientRect();
    if (!(element instanceof HTMLElement) || box.width === 0) continue;
    const style = getComputedStyle(element);
    const name = (element.getAttribute("aria-label") ?? element.textContent ?? "").trim();
    /** @param {string} fault */
    const report = (fault) =>
      faults.push(`${element.localName}.${element.className} "${name.slice(0, 30)}" ${fault}`);
    const list = element.parentElement?.closest(".body, .log");
    const isScrolled = list && list.scrollHeight > list.clientHeight;

    if (box.left < 0 || box.right > innerWidth + 0.5) report("is off the side");
    if (!isScrolled && (box.top < 0 || box.bottom > innerHeight + 0.5)) report("is off the top or bottom");
    if (style.textOverflow !== "ellipsis" && !element.matches(".stick, .scope")) {
      if (element.scrollWidth > element.clientWidth + 1) report("is too narrow for its content");
      const mayScroll = element.matches(".tabs .body, dialog .body, .log");
      if (!mayScroll && element.scrollHeight > element.clientHeight + 3) report("is too low for its content");
    }
    if (name && Number.parseFloat(style.fontSize) < LEAST_FONT) report("has tiny text");
    if (!element.matches("a, button, input, [role=slider], .stick")) continue;
    if (!name) report("has no name");
    if (Math.min(box.width, box.height) < LEAST_TARGET) report("is too small to touch");
    const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!isScrolled && !element.contains(top)) report("is covered");
  }
  return faults;
}

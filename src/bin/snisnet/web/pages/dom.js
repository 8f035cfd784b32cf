// Making and changing elements. Text goes into a page only as text nodes, never as markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes The attributes, or only the classes.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
export function div(classes, ...children) {
  return el("div", classes, ...children);
}

// The setters below leave an element alone if nothing changes. That spares the browser a layout,
// and keeps a screen reader from repeating itself.

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Sets a custom property to a fraction, from which the style sheet sizes a bar.
 * @param {HTMLElement} element
 * @param {string} property
 * @param {number} fraction
 */
export function setFraction(element, property, fraction) {
  const value = Math.min(Math.max(fraction, 0), 1).toFixed(3);
  if (element.style.getPropertyValue(property) !== value) element.style.setProperty(property, value);
}

/**
 * Keeps one child of `parent` for each item, in order. A child stays for as long as its key does,
 * so a button is never replaced under a finger.
 * @template Item
 * @param {HTMLElement} parent
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => { element: HTMLElement, update?: (item: Item) => void }} make
 * @returns {(items: Item[]) => void}
 */
export function keyedList(parent, keyOf, make) {
  /** @type {Map<string | number, ReturnType<typeof make>>} */
  const rows = new Map();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, row] of rows) {
      if (keys.has(key)) continue;
      row.element.remove();
      rows.delete(key);
    }
    items.forEach((item, index) => {
      const row = rows.get(keyOf(item)) ?? make(item);
      rows.set(keyOf(item), row);
      row.update?.(item);
      const present = parent.children[index] ?? null;
      if (present !== row.element) parent.insertBefore(row.element, present);
    });
  };
}

// The keyboard, for a station's shortcuts and sticks.

/** @import { Seat } from "./seat.js" */

/** @param {() => Seat | undefined} activeSeat */
export function listenToKeyboard(activeSeat) {
  /** What each key that is down must undo when it comes up. @type {Map<string, () => void>} */
  const held = new Map();

  addEventListener("keydown", (event) => {
    const seat = activeSeat();
    if (!seat || event.defaultPrevented || belongsToBrowser(event)) return;
    const { code } = event;
    const axis = seat.axes.find(({ binding }) => binding.keys.includes(code));
    const shortcut = seat.shortcuts.find(({ key }) => key === code);
    if (axis) {
      axis.push(code, code === axis.binding.keys[0] ? -1 : 1);
      held.set(code, () => axis.push(code, 0));
    } else if (shortcut && (shortcut.repeats || !event.repeat)) {
      shortcut.press();
    }
    if (axis || shortcut) event.preventDefault();
  });

  addEventListener("keyup", ({ code }) => {
    held.get(code)?.();
    held.delete(code);
  });
}

/**
 * Whether a key is being typed into a field, is pressing a button that was reached with Tab, or is
 * part of one of the browser's own shortcuts.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser({ target, code, ctrlKey, metaKey, altKey }) {
  const pressesButton = code === "Space" && target instanceof HTMLButtonElement;
  return ctrlKey || metaKey || altKey || pressesButton || target instanceof HTMLInputElement;
}

/** @param {string} code A `KeyboardEvent.code`. */
export function keyName(code) {
  /** @type {Record<string, string>} */
  const names = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Equal: "+", Minus: "−" };
  return names[code] ?? code.replace(/^(Key|Digit)/, "");
}

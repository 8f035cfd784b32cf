// Buttons: plain ones, switches, ones that are held, and ones that must be pressed twice.

import { el, setAttribute, setText } from "../dom.js";
import { icon } from "../icons.js";
import { onDrag, onPress } from "./pointer.js";

/** @import { IconName } from "../icons.js" */
/** @import { Seat } from "../seat.js" */
/** @import { Ship } from "../state.js" */

/** @typedef {{ icon?: IconName, classes?: string, atOnce?: boolean }} Look */

/** How long a guarded button waits for its second press. */
const GUARD_MS = 3000;

/**
 * With an icon, the label is only the accessible name.
 * @param {string} label
 * @param {Look} look
 */
function blank(label, { icon: name, classes = "" }) {
  const attributes = { type: "button", class: `button ${name ? "square" : ""} ${classes}` };
  if (!name) return el("button", attributes, el("span", "text", label));
  return el("button", { ...attributes, "aria-label": label, title: label }, icon(name));
}

/**
 * @param {string} label
 * @param {() => void} press
 * @param {Look} look
 */
export function button(label, press, look = {}) {
  const element = blank(label, look);
  onPress(element, press, look.atOnce);
  return element;
}

/**
 * A button for a command, if the game has it.
 * @param {Seat} seat
 * @param {string} label
 * @param {string} name The command's.
 * @param {string} values
 */
export function commandButton(seat, label, name, values = "") {
  return seat.can(name) && button(label, () => seat.command(`${name} ${values}`));
}

/**
 * A switch with a lamp, if the game has its command. It asks for the opposite of what it shows, so
 * two guests who press at once agree.
 * @param {Seat} seat
 * @param {string} label
 * @param {string} name The command's.
 * @param {(ship: Ship) => boolean | undefined} isOn
 * @param {{ key?: string, padButton?: number, classes?: string }} options
 */
export function toggle(seat, label, name, isOn, { key, padButton, classes = "" } = {}) {
  if (!seat.can(name)) return undefined;
  const press = () => seat.command(`${name} ${isOn(seat.state.ship) ? "off" : "on"}`);
  const element = button(label, press, { classes: `toggle ${classes}` });
  seat.watch((ship) => setAttribute(element, "aria-pressed", Boolean(isOn(ship))));
  if (key) seat.shortcuts.push({ label, key, padButton, press });
  return element;
}

/**
 * A switch whose state belongs to this page alone.
 * @param {string} label
 * @param {(isOn: boolean) => void} change
 */
export function localToggle(label, change) {
  const press = () => {
    const isOn = element.getAttribute("aria-pressed") !== "true";
    setAttribute(element, "aria-pressed", isOn);
    change(isOn);
  };
  const element = button(label, press, { classes: "toggle" });
  setAttribute(element, "aria-pressed", false);
  return element;
}

/**
 * A button that acts for as long as it is held, by a pointer or with Enter or Space.
 * @param {Seat} seat
 * @param {string} label
 * @param {(isHeld: boolean) => void} change
 * @param {Look} look
 */
export function holdButton(seat, label, change, look = {}) {
  const element = blank(label, look);
  let isHeld = false;
  /** @param {boolean} now */
  const hold = (now) => {
    if (now !== isHeld) change(now);
    isHeld = now;
  };
  const release = () => hold(false);
  onDrag(seat, element, () => hold(true), release);
  element.addEventListener("keydown", ({ key }) => (key === "Enter" || key === " ") && hold(true));
  element.addEventListener("keyup", release);
  element.addEventListener("blur", release);
  seat.releases.push(release);
  return element;
}

/**
 * One of the two keys that eject the warp core. It cannot be undone, so it takes two presses.
 * @param {Seat} seat
 */
export function ejectButton(seat) {
  if (!seat.can("eject core")) return undefined;
  const label = "Eject core";
  let timer = 0;
  /** @param {boolean} isArmed */
  const arm = (isArmed) => {
    clearTimeout(timer);
    if (isArmed) timer = window.setTimeout(() => arm(false), GUARD_MS);
    element.classList.toggle("armed", isArmed);
    setText(element, isArmed ? "Press again" : label);
  };
  const press = () => {
    const wasArmed = element.classList.contains("armed");
    if (wasArmed) seat.command(`eject core ${seat.state.station}`);
    arm(!wasArmed);
  };
  const element = button(label, press, { classes: "hazard" });
  return element;
}

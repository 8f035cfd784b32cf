// A thumb stick, which springs back to the middle.

import { div, el } from "../dom.js";
import { onDrag } from "./pointer.js";

/** @import { Axis, Seat } from "../seat.js" */

/** The share of the pad's radius at which the stick is fully over. */
const FULL_THROW = 0.75;
const DEAD_ZONE = 0.1;

/**
 * @param {Seat} seat
 * @param {string} label
 * @param {Axis} across
 * @param {Axis | false} along
 * @param {[string, string]} ends What pushing it up and down does.
 */
export function stick(seat, label, across, along, ends) {
  const pad = el(
    "div",
    { class: "stick", role: "group", "aria-label": label },
    el("span", "end left", "◂"),
    el("span", "end right", "▸"),
    along && el("span", "end top", ends[0]),
    along && el("span", "end bottom", ends[1]),
    div("knob"),
  );
  /**
   * @param {number} x
   * @param {number} y
   */
  const move = (x, y) => {
    across.push(pad, response(2 * x - 1));
    if (along) along.push(pad, response(1 - 2 * y));
  };
  onDrag(seat, pad, move, () => move(0.5, 0.5));
  across.listeners.push((value) => pad.style.setProperty("--x", String(travel(value))));
  if (along) along.listeners.push((value) => pad.style.setProperty("--y", String(travel(value))));
  return div("stick-well", pad);
}

/**
 * The deflection for a thumb's offset. It is squared, so that small movements are fine ones.
 * @param {number} offset
 */
function response(offset) {
  const amount = Math.min(Math.abs(offset) / FULL_THROW, 1);
  return amount < DEAD_ZONE ? 0 : Math.sign(offset) * amount ** 2;
}

/** @param {number} deflection */
function travel(deflection) {
  return Math.sign(deflection) * Math.sqrt(Math.abs(deflection));
}

// Things that only show a value: readouts, meters and lists of facts.

import { div, el, keyedList, setAttribute, setFraction, setText } from "../dom.js";

/** @import { Seat } from "../seat.js" */
/** @import { Aboard, Ship } from "../state.js" */

/** @typedef {"good" | "warning" | "danger"} Tone */

/**
 * A label and a value. It is hidden while `read` returns nothing.
 * @param {Seat} seat
 * @param {string} label
 * @param {(ship: Ship, state: Aboard) => string | false | undefined} read
 * @param {string} classes
 */
export function readout(seat, label, read, classes = "") {
  const value = el("span", "value");
  const element = div(`readout ${classes}`, el("span", "caption", label), value);
  seat.watch((ship, state) => {
    const text = read(ship, state);
    element.hidden = !text;
    setText(value, text || "");
  });
  return element;
}

/**
 * A bar with its value in words. It is hidden while `read` returns nothing.
 * @param {Seat} seat
 * @param {string} label
 * @param {(ship: Ship) => { fraction: number, text: string, tone?: Tone } | false | undefined} read
 * @param {{ caption?: string, classes?: string }} options
 */
export function meter(seat, label, read, { caption = label, classes = "" } = {}) {
  const value = el("span", "value");
  const attributes = { class: `meter ${classes}`, role: "meter", "aria-label": label };
  const element = el("div", attributes, el("span", "caption", caption), value, div("bar"));
  seat.watch((ship) => {
    const reading = read(ship);
    element.hidden = !reading;
    if (!reading) return;
    setText(value, reading.text);
    setFraction(element, "--value", reading.fraction);
    setAttribute(element, "data-tone", reading.tone ?? "");
    setAttribute(element, "aria-valuenow", Math.round(100 * Math.min(reading.fraction, 1)));
    setAttribute(element, "aria-valuetext", reading.text);
  });
  return element;
}

/**
 * A list of labels and values. A row with no value is left out.
 * @param {Seat} seat
 * @param {(ship: Ship, state: Aboard) => Record<string, string | false | undefined>} read
 */
export function facts(seat, read) {
  const element = el("dl", "facts");
  const show = keyedList(
    element,
    (/** @type {[string, unknown]} */ [label]) => label,
    ([label]) => {
      const value = el("dd");
      return {
        element: div("fact", el("dt", "caption", label), value),
        update: ([, text]) => setText(value, String(text)),
      };
    },
  );
  seat.watch((ship, state) => show(Object.entries(read(ship, state)).filter(([, text]) => text)));
  return element;
}

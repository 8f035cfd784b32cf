// A lever for a level. It stands upright or lies flat, whichever the style sheet makes room for.

import { div, el, setAttribute, setFraction, setText } from "../dom.js";
import { FULL_LEVEL, level } from "../format.js";
import { onDrag } from "./pointer.js";

/** @import { Seat } from "../seat.js" */
/** @import { Ship } from "../state.js" */

/** After the finger lifts, the server has this long to catch up before the lever shows its value. */
const ECHO_MS = 800;
/** This much of each end counts as the end, so that a finger can reach off and full. */
const END_ZONE = 0.06;
const STEP = 13;
/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowUp: STEP,
  ArrowRight: STEP,
  ArrowDown: -STEP,
  ArrowLeft: -STEP,
  End: FULL_LEVEL,
  Home: -FULL_LEVEL,
};

/**
 * @typedef {object} SliderOptions
 * @property {string} label
 * @property {string} [caption] What is written on it, if not the label.
 * @property {string} control The command, without the level.
 * @property {(ship: Ship) => number | undefined} value
 * @property {(ship: Ship) => number | undefined} [effect] The level that is reached, drawn as a bar.
 * @property {(ship: Ship) => string} [text] The value in words, if not a percentage.
 * @property {[string, string]} [keys] The keys that lower and raise it.
 * @property {[number, number]} [padButtons]
 * @property {string} [classes]
 */

/**
 * Returns nothing if the game lacks the value.
 * @param {Seat} seat
 * @param {SliderOptions} options
 */
export function slider(seat, options) {
  const { label, caption = label, control, value, effect = value, text, classes = "" } = options;
  if (value(seat.state.ship) === undefined) return undefined;
  const reading = el("span", "value");
  const element = el(
    "div",
    {
      class: `slider ${classes}`,
      role: "slider",
      tabindex: "0",
      "aria-label": label,
      "aria-valuemin": "0",
      "aria-valuemax": String(FULL_LEVEL),
    },
    div("fill"),
    div("effect"),
    div("thumb"),
    el("span", "caption", caption),
    reading,
  );
  let shown = 0;
  let ignoresEchoUntil = 0;
  let isUpright = false;

  function draw() {
    const words = text?.(seat.state.ship) ?? level(shown);
    setFraction(element, "--value", shown / FULL_LEVEL);
    setText(reading, words);
    setAttribute(element, "aria-valuenow", shown);
    setAttribute(element, "aria-valuetext", words);
  }

  /** @param {number} wanted */
  function moveTo(wanted) {
    shown = Math.round(Math.min(Math.max(wanted, 0), FULL_LEVEL));
    ignoresEchoUntil = performance.now() + ECHO_MS;
    seat.set(control, shown);
    draw();
  }

  onDrag(
    seat,
    element,
    (x, y) => moveTo((FULL_LEVEL * ((isUpright ? 1 - y : x) - END_ZONE)) / (1 - 2 * END_ZONE)),
    () => (ignoresEchoUntil = performance.now() + ECHO_MS),
  );
  element.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    moveTo(shown + step);
  });
  options.keys?.forEach((key, raises) => {
    const press = () => moveTo(shown + (raises ? STEP : -STEP));
    const padButton = options.padButtons?.[raises];
    seat.shortcuts.push({
      label: `${label} ${raises ? "up" : "down"}`,
      key,
      padButton,
      press,
      repeats: true,
    });
  });
  new ResizeObserver(() => {
    isUpright = element.offsetHeight > element.offsetWidth;
    setAttribute(element, "aria-orientation", isUpright ? "vertical" : "horizontal");
  }).observe(element);
  seat.watch((ship) => {
    const isOurs = element.classList.contains("held") || performance.now() < ignoresEchoUntil;
    if (!isOurs) shown = value(ship) ?? 0;
    setFraction(element, "--effect", (effect(ship) ?? 0) / FULL_LEVEL);
    draw();
  });
  return element;
}

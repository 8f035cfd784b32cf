// Small charts: a shield's strength by wavelength, and the noise that comms hears.

import { div } from "../dom.js";
import { FULL_LEVEL } from "../format.js";
import { INK, Scope } from "./scope.js";

/** @import { Seat } from "../seat.js" */
/** @import { Aboard, Scan } from "../state.js" */

/** The game's dial for the phasers' wavelength runs over these numbers. */
const DIAL = { least: 10, most: 60, step: 10 };
const NOISE_SAMPLES = 300;

/**
 * Draws levels from left to right as a filled curve.
 * @param {Scope} scope
 * @param {number[]} levels
 * @param {{ left: number, right: number, top: number, bottom: number }} box
 */
function drawCurve(scope, levels, { left, right, top, bottom }) {
  const points = levels.flatMap((level, index) => [
    left + ((right - left) * index) / Math.max(levels.length - 1, 1),
    bottom + ((top - bottom) * level) / FULL_LEVEL,
  ]);
  scope.line({ fill: scope.accent(0.16) }, left, bottom, ...points, right, bottom);
  scope.line({ stroke: scope.accent(), width: 1.5 }, ...points);
  scope.line({ stroke: scope.accent(0.35) }, left, bottom, right, bottom);
}

/**
 * The line shows where the phasers are tuned, and the triangle where the shield is weakest.
 * @param {Seat} seat
 * @param {string} label
 * @param {(state: Aboard) => Scan | undefined} read
 * @param {string} ifNone What to say while there is no curve.
 */
export function shieldChart(seat, label, read, ifNone) {
  const { canvas } = new Scope(seat, label, (scope) => {
    const { shield_curve: curve, weakest_wavelength: weakest } = read(seat.state) ?? {};
    if (!curve?.some((level) => level > 0)) return scope.text(ifNone, 0, 0);
    const [right, bottom] = [scope.width / 2 - 0.8 * scope.unit, scope.height / 2 - 1.1 * scope.unit];
    const top = -scope.height / 2 + 0.3 * scope.unit;
    /** @param {number} share */
    const across = (share) => right * (2 * share - 1);
    drawCurve(scope, curve, { left: -right, right, top, bottom });
    for (let dial = DIAL.least; dial <= DIAL.most; dial += DIAL.step) {
      const x = across((dial - DIAL.least) / (DIAL.most - DIAL.least));
      scope.text(String(dial), x, bottom + 0.6 * scope.unit, { size: 0.7 });
    }
    const tuned = across(seat.state.ship.phaser_wavelength / FULL_LEVEL);
    scope.line({ stroke: INK.text, dash: [3, 3] }, tuned, top, tuned, bottom);
    if (weakest === undefined) return;
    const [x, size] = [across(weakest / FULL_LEVEL), 0.4 * scope.unit];
    scope.line({ fill: INK.warning }, x - size, top, x + size, top, x, top + 1.6 * size);
  });
  return div("chart", canvas);
}

/** @param {Seat} seat */
export function noiseChart(seat) {
  /** @type {number[]} */
  const samples = Array(NOISE_SAMPLES).fill(0);
  seat.watch(({ emf = 0 }) => samples.push(emf) && samples.shift());
  const { canvas } = new Scope(seat, "Electromagnetic noise", (scope) => {
    const [right, bottom] = [scope.width / 2, scope.height / 2 - 2];
    drawCurve(scope, samples, { left: -right, right, top: -bottom, bottom });
    scope.text("EMF", -right + 0.5 * scope.unit, -bottom + 0.7 * scope.unit, { align: "left", size: 0.7 });
  });
  return div("chart", canvas);
}

// How values are written. An unknown value is a dash.

/** @import { SystemName } from "./state.js" */

export const UNKNOWN = "–";
export const FULL_LEVEL = 255;

/** The ship's systems, in engineering's order. @type {[SystemName, string][]} */
export const SYSTEMS = [
  ["shields", "Shields"],
  ["impulse", "Impulse"],
  ["warp", "Warp"],
  ["maneuvering", "Steering"],
  ["phasers", "Phasers"],
  ["sensors", "Sensors"],
  ["comms", "Comms"],
  ["tractor", "Tractor"],
  ["life_support", "Life support"],
];

/**
 * @param {(value: number) => string} write
 * @returns {(value: number | undefined) => string}
 */
function ifKnown(write) {
  return (value) => (value === undefined ? UNKNOWN : write(value));
}

export const whole = ifKnown((value) => String(Math.round(value) + 0));
export const tenths = ifKnown((value) => value.toFixed(1));
export const percent = ifKnown((value) => `${Math.round(value)}%`);
export const fraction = ifKnown((value) => percent(100 * value));
export const level = ifKnown((value) => fraction(value / FULL_LEVEL));
export const bearing = ifKnown((value) => `${String(Math.round(value) % 360).padStart(3, "0")}°`);
export const signed = ifKnown((value) => {
  const rounded = Math.round(value);
  return `${rounded < 0 ? "−" : "+"}${Math.abs(rounded)}°`;
});
export const distance = ifKnown((value) =>
  value < 9999.5 ? whole(value) : `${(value / 1000).toFixed(value < 99950 ? 1 : 0)}k`,
);
export const duration = ifKnown((seconds) => {
  if (seconds < 100) return `${Math.round(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
});

/** @param {(number | undefined)[]} coordinates */
export function position(coordinates) {
  return coordinates
    .filter((value) => value !== undefined)
    .map(whole)
    .join(", ");
}

/** @param {string | undefined} kind A contact's. */
export function kindName(kind = "unidentified") {
  const words = kind.replace("computer_", "").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {{ name?: string, kind?: string }} contact */
export function contactName({ name, kind }) {
  return name || kindName(kind);
}

/** @param {string} system */
export function systemName(system) {
  return SYSTEMS.find(([name]) => name === system)?.[1] ?? kindName(system);
}

/** @param {number} health In percent. */
export function toneOfHealth(health) {
  if (health <= 25) return "danger";
  return health <= 70 ? "warning" : "good";
}

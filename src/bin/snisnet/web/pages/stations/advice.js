// Advice that several stations give.

import { SYSTEMS } from "../format.js";

/** @import { Advice } from "../seat.js" */
/** @import { Ship, SystemName } from "../state.js" */

/**
 * Whether a ship is as a new one is, with power for life support only.
 * @param {Ship} ship
 */
export function isUnpowered(ship) {
  return SYSTEMS.every(([name]) => name === "life_support" || !ship[name]?.power);
}

/**
 * Says whom to ask if a system cannot work.
 * @param {Ship} ship
 * @param {SystemName} system
 * @param {string} consequence Such as "The ship cannot move".
 * @returns {Advice | undefined}
 */
export function outOfOrder(ship, system, consequence) {
  if (isUnpowered(ship)) return warning(`${consequence}: there is no power. Go to Engineering and power up.`);
  if (ship[system]?.power === 0) return warning(`${consequence}. Ask Engineering for power.`);
  if (ship[`${system}_condition`]?.failing) return warning(`${consequence}. Ask Damage control for repairs.`);
  return undefined;
}

/**
 * The most damaged system, if any is damaged.
 * @param {Ship} ship
 */
export function worstSystem(ship) {
  const all = SYSTEMS.map(([name, label]) => ({
    name,
    label,
    health: ship[`${name}_condition`]?.health ?? 100,
  }));
  return all.filter(({ health }) => health < 99.5).sort((a, b) => a.health - b.health)[0];
}

/**
 * @param {string} text
 * @returns {Advice}
 */
export function warning(text) {
  return { text, tone: "warning" };
}

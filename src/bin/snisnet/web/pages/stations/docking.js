// Guiding navigation into a starbase's berth, where a docking port comes round to the ship.
//
// A port that comes within 50 units docks the ship if it faces within 37 degrees of the port's way
// with its magnets on, and otherwise throws it off. So the ship stops short, turns, and edges in.

import { DEGREE, direction } from "../scope/geometry.js";
import { warning } from "./advice.js";

/** @import { Advice } from "../seat.js" */
/** @import { Ship, Vector } from "../state.js" */

/** Distances from the berth. */
const IN_BERTH = 40;
const CLOSE = 80;
const LINING_UP = 135;
const LAST_STRETCH = 330;
/** A target that is further away than this is not the starbase whose berth is shown. */
const ELSEWHERE = 1600;
/** With the throttle closed, the game's ship drifts as far as it would fly in this time. */
const DRIFT_SECONDS = 4.5;

/**
 * What to steer for while docking.
 * @param {Ship} ship
 * @param {number} targetRange
 * @returns {{ name: string, course: Vector, toward: Vector } | undefined}
 */
export function berthOf(ship, targetRange = 0) {
  const { berth_range: range, berth_bearing: bearing = 0, berth_mark: mark = 0 } = ship;
  if (range === undefined || ship.docked || targetRange > ELSEWHERE) return undefined;
  const way = direction(bearing, mark);
  const [x, y, z] = direction(ship.berth_facing_bearing ?? 0, ship.berth_facing_mark);
  // The nearer the berth, the less the nose may lean toward it from the way that the ports face.
  const lean = range > IN_BERTH ? Math.tan((range > CLOSE ? 45 : 25) * DEGREE) : 0;
  /** @type {Vector} */
  const linedUp = [x + lean * way[0], y + lean * way[1], z + lean * way[2]];
  return { name: "Berth", course: [range, bearing, mark], toward: range > LINING_UP ? way : linedUp };
}

/**
 * @param {Ship} ship
 * @returns {Advice | undefined}
 */
export function dockingAdvice(ship) {
  if (ship.docked) return { text: "Docked. Switch the magnets off to leave." };
  const [range] = berthOf(ship, ship.selection?.range)?.course ?? [];
  if (range === undefined) return undefined;
  const drift = DRIFT_SECONDS * ship.speed_per_second;
  if (!ship.docking_magnets)
    return { text: "To dock, have Comms ask permission, and switch the magnets on." };
  if (range <= IN_BERTH && ship.docking_speed !== undefined && !ship.docking_slow) {
    return warning("This port is fast. Tap the throttle just before it arrives.");
  }
  if (range <= IN_BERTH) return { text: "Keep the dot in the middle, and wait. A port is coming round." };
  if (ship.throttle > 0 && range - LINING_UP < drift) return warning("Close the throttle, and drift.");
  if (range <= LINING_UP) return { text: "Turn to the dot. Then edge in, with short taps of the throttle." };
  if (range <= LAST_STRETCH) return { text: "Nearly there. Open the throttle for a second at a time." };
  return { text: "Follow the yellow dot to the berth, slowly." };
}

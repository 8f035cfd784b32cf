// The map that science and the captain see: north is up, and the own ship is in the middle.

import { drawDial } from "./dial.js";
import { DEGREE, direction } from "./geometry.js";
import { INK } from "./scope.js";
import { drawContacts, drawOwnShip } from "./symbols.js";

/** @import { Seat } from "../seat.js" */
/** @import { Blip } from "./motion.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @param {Scope} scope
 * @param {Seat} seat
 * @param {number} now
 * @param {number} range The distance to the rim.
 * @param {Blip[]} blips
 */
export function drawMap(scope, { state: { ship }, motion }, now, range, blips) {
  const radius = Math.max(Math.min(scope.width, scope.height) / 2 - 1.5 * scope.unit, 1);
  const scale = radius / range;
  drawDial(scope, radius);
  for (let bearing = 0; bearing < 360; bearing += 30) {
    const [x, , y] = direction(bearing);
    const reach = radius + (0.65 + 0.3 * Math.abs(x)) * scope.unit * 0.9;
    scope.text(String(bearing), reach * x, reach * y, { size: 0.7 });
  }
  drawBeam(scope, motion.beam.at(now), ship.beam_spread, Math.min(radius, ship.science_range * scale));
  const [aheadX, , aheadY] = direction(ship.heading_degrees);
  scope.line({ stroke: `${INK.text}60`, dash: [3, 5] }, 0, 0, radius * aheadX, radius * aheadY);
  drawOwnShip(scope, ship.heading_degrees);

  const placed = blips.flatMap((blip) => {
    // As in the game, a contact lies at its bearing and its full distance, whatever its height.
    const [x, y, z] = blip.offset;
    const reach = Math.hypot(x, y, z) * scale;
    if (reach > radius && !blip.selected) return [];
    const stretch = Math.min(reach, radius) / (Math.hypot(x, z) || 1);
    return [{ blip, x: x * stretch, y: z * stretch }];
  });
  const target = placed.find(({ blip }) => blip.selected);
  if (target) scope.line({ stroke: `${INK.text}50` }, 0, 0, target.x, target.y);
  scope.pen.save();
  scope.circle({}, 0, 0, radius + 1.2 * scope.unit);
  scope.pen.clip();
  const bodies = placed.filter(({ blip }) => (blip.radius ?? 0) * scale > scope.unit);
  drawContacts(scope, bodies, { scale, isMap: true });
  scope.pen.restore();
  drawContacts(
    scope,
    placed.filter((it) => !bodies.includes(it)),
    { scale, isMap: true },
  );
}

/**
 * @param {Scope} scope
 * @param {number} bearing
 * @param {number} spread
 * @param {number} radius
 */
function drawBeam(scope, bearing, spread, radius) {
  const glow = scope.pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, scope.accent(0.4));
  glow.addColorStop(1, scope.accent(0.1));
  scope.shape({ fill: glow, stroke: scope.accent(0.55) }, (pen) => {
    pen.moveTo(0, 0);
    pen.arc(0, 0, radius, (bearing - 90 - spread / 2) * DEGREE, (bearing - 90 + spread / 2) * DEGREE);
    pen.closePath();
  });
}

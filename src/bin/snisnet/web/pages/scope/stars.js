// The star map: the solar systems, and the warp lanes between them.

import { INK } from "./scope.js";

/** @import { Star } from "../state.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @param {Scope} scope
 * @param {Star[]} stars
 */
export function drawStarMap(scope, stars) {
  const [hereX, , hereZ] = (stars.find((star) => star.here) ?? stars[0])?.position ?? [0, 0, 0];
  const extent = Math.max(...stars.map(({ position: [x, , z] }) => Math.hypot(x - hereX, z - hereZ)), 1);
  const scale = (0.4 * Math.min(scope.width, scope.height)) / extent;
  /** @param {Star} star */
  const place = ({ position: [x, , z] }) => /** @type {const} */ ([(x - hereX) * scale, (z - hereZ) * scale]);
  if (stars.length === 0) scope.text("THIS GAME HAS NO STAR MAP", 0, 0);
  for (const star of stars) {
    for (const other of star.lanes.flatMap((index) => stars[index] ?? [])) {
      scope.line({ stroke: scope.accent(0.3), dash: [4, 4] }, ...place(star), ...place(other));
    }
  }
  for (const star of stars) {
    scope.circle({ fill: INK.warning }, ...place(star), 0.3 * scope.unit);
    if (star.here) scope.circle({ stroke: INK.text, width: 1.5 }, ...place(star), 0.65 * scope.unit);
    scope.label(star.name, ...place(star), star.here ? INK.text : INK.dim);
  }
}

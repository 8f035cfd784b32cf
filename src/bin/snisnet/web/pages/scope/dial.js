// The round face that radars and maps share.

import { DEGREE } from "./geometry.js";

/** @import { Scope } from "./scope.js" */

/**
 * Draws a disc with range rings, spokes and a graduated rim.
 * @param {Scope} scope
 * @param {number} radius
 * @param {number} squash The height as a share of the width, for a disc that is seen at a slant.
 */
export function drawDial(scope, radius, squash = 1) {
  const glow = scope.pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, scope.accent(0.13));
  glow.addColorStop(1, scope.accent(0.03));
  scope.circle({ fill: glow, stroke: scope.accent(0.7), width: 1.5 }, 0, 0, radius, squash);
  for (const share of [0.25, 0.5, 0.75])
    scope.circle({ stroke: scope.accent(0.16) }, 0, 0, share * radius, squash);
  /**
   * @param {number} step In degrees.
   * @param {number} from As a share of the radius.
   * @param {number} opacity
   */
  const rays = (step, from, opacity) =>
    scope.shape({ stroke: scope.accent(opacity) }, (pen) => {
      for (let degrees = 0; degrees < 360; degrees += step) {
        const [x, y] = [radius * Math.sin(degrees * DEGREE), squash * radius * Math.cos(degrees * DEGREE)];
        pen.moveTo(from * x, from * y);
        pen.lineTo(x, y);
      }
    });
  rays(30, 0.25, 0.09);
  rays(5, 0.975, 0.45);
  rays(30, 0.94, 0.8);
}

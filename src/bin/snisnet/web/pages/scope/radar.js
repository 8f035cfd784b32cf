// Navigation's radar. It is the ship's own plane seen at a slant, with the nose pointing up the screen
// and a stalk from each contact to that plane.

import { drawDial } from "./dial.js";
import { direction, onDisc, seenFrom, TURN } from "./geometry.js";
import { INK } from "./scope.js";
import { drawContacts, drawOwnShip, drawSymbol, symbolOf } from "./symbols.js";

/** @import { Seat } from "../seat.js" */
/** @import { Quaternion, Vector } from "../state.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @param {Scope} scope
 * @param {Seat} seat
 * @param {number} now
 * @param {number} range The distance to the rim.
 * @param {{ id?: string, toward: Vector } | undefined} target
 */
export function drawRadar(scope, { state: { ship }, motion }, now, range, target) {
  const margin = 0.9 * scope.unit;
  const radius = Math.max(Math.min(scope.width / 2 - margin, (scope.height / 2 - margin) / 0.62), 1);
  const squash = Math.min(Math.max((scope.height / 2 - 2 * margin) / radius, 0.55), 0.8);
  const scale = radius / range;
  const orientation = motion.ship.at(now);
  /** @param {Vector} offset */
  const place = (offset) => {
    const [ahead, up, right] = seenFrom(orientation, offset);
    const foot = -ahead * scale * squash;
    return { x: right * scale, y: foot - up * scale * Math.sqrt(1 - squash ** 2), foot };
  };

  drawDial(scope, radius, squash);
  drawBlindRing(scope, radius, squash, (ship.navigation_reach ?? range) * scale);
  scope.line({ stroke: scope.accent(0.6), dash: [4, 4] }, 0, 0, 0, -radius * squash);
  /**
   * @param {Vector} toward
   * @param {number} share
   * @param {string} stroke
   */
  const pointer = (toward, share, stroke) => {
    const length = (share * range) / (Math.hypot(...toward) || 1);
    const { x, y } = place([toward[0] * length, toward[1] * length, toward[2] * length]);
    scope.line({ stroke, width: 1.5 }, 0, 0, x, y);
  };
  pointer(direction(ship.gun_bearing, ship.gun_mark), 0.2, "#ff8f6690");
  if (ship.antenna_bearing !== undefined)
    pointer(direction(ship.antenna_bearing, ship.antenna_mark), 0.3, "#b79bff90");
  if (target) pointer(target.toward, Math.min(Math.hypot(...target.toward) / range, 1), `${INK.text}70`);

  const placed = motion
    .blips(now)
    .filter((blip) => blip.on_navigation)
    .map((blip) => ({ blip, ...place(blip.offset) }));
  const isBody = (/** @type {(typeof placed)[0]} */ { blip }) => (blip.radius ?? 0) * scale > scope.unit;
  for (const { blip, x, y, foot } of placed) {
    const stroke = `${symbolOf(blip.kind).colour}70`;
    scope.line({ stroke, dash: y > foot ? [2, 3] : [] }, x, foot, x, y);
    scope.circle({ stroke }, x, foot, 2.5, squash);
  }
  for (const { blip, x, y } of placed.filter(isBody)) drawSymbol(scope, blip, x, y, { scale });
  drawOwnShip(scope);
  drawContacts(scope, placed, { target: target?.id });
}

/**
 * Shades the ring that the sensors have too little power to see.
 * @param {Scope} scope
 * @param {number} radius
 * @param {number} squash
 * @param {number} reach
 */
function drawBlindRing(scope, radius, squash, reach) {
  if (reach >= 0.97 * radius) return;
  scope.shape({ fill: "#04070da0" }, (pen) => {
    pen.ellipse(0, 0, radius, radius * squash, 0, 0, TURN);
    pen.ellipse(0, 0, reach, reach * squash, 0, 0, TURN, true);
  });
  scope.circle({ stroke: `${INK.warning}70`, dash: [2, 5] }, 0, 0, reach, squash);
  if (reach < 0.7 * radius) scope.text("BEYOND SENSOR REACH", 0, (squash * (radius + reach)) / 2);
}

/**
 * The attitude ball, with the target's direction. The nose is on the target when the dot is central.
 * @param {Scope} scope
 * @param {Quaternion} orientation
 * @param {Vector | undefined} toward
 */
export function drawAttitude(scope, orientation, toward) {
  const radius = Math.min(scope.width, scope.height) / 2 - 2;
  const { pen } = scope;
  const [ahead, up, right] = seenFrom(orientation, [0, 1, 0]);
  scope.circle({ fill: "#0a1220" }, 0, 0, radius);
  pen.save();
  pen.clip();
  pen.rotate(Math.atan2(right, up));
  scope.shape({ fill: scope.accent(0.25), stroke: scope.accent(0.9) }, () =>
    pen.rect(-2 * radius, -2 * radius, 4 * radius, (2 + ahead) * radius),
  );
  pen.restore();
  scope.circle({ stroke: scope.accent(0.7), width: 1.5 }, 0, 0, radius);
  for (const side of [-radius, radius])
    scope.line({ stroke: INK.text, width: 2 }, 0.25 * side, 0, 0.65 * side, 0);
  scope.circle({ stroke: INK.text, width: 1.5 }, 0, 0, 0.25 * radius);
  if (!toward) return;
  const seen = seenFrom(orientation, toward);
  const [x, y] = onDisc(seen);
  // The square root spreads out the directions near the nose, where the last degrees are steered.
  const spread = (0.85 * radius) / Math.sqrt(Math.hypot(x, y) || 1);
  const style = seen[0] > 0 ? { fill: INK.warning } : { stroke: INK.warning, width: 2 };
  scope.circle(style, x * spread, y * spread, 0.14 * radius);
}

// The view along the gun, and the all-round radar beside it.

import { contactName, distance } from "../format.js";
import { DEGREE, direction, onDisc, scatter, seenFrom } from "./geometry.js";
import { INK } from "./scope.js";
import { drawBrackets, drawSymbol, isShip, symbolOf } from "./symbols.js";

/** @import { Seat } from "../seat.js" */
/** @import { Quaternion, Vector } from "../state.js" */
/** @import { Blip } from "./motion.js" */
/** @import { Scope } from "./scope.js" */

/** The game's field of view, across the shorter side. */
const FIELD = 45 * DEGREE;

/** A sky that shows how the gun turns. */
const STARS = (() => {
  const random = scatter(68);
  const star = () => ({
    toward: direction(360 * random(), Math.asin(2 * random() - 1) / DEGREE),
    size: 0.6 + 1.4 * random() ** 3,
  });
  return Array.from({ length: 1800 }, star);
})();

/**
 * @param {Scope} scope
 * @param {Seat} seat
 * @param {number} now
 * @param {string | undefined} target
 */
export function drawGunsight(scope, { motion }, now, target) {
  const gun = motion.gun.at(now);
  const half = Math.min(scope.width, scope.height) / 2;
  const focus = half / Math.tan(FIELD / 2);
  /** @param {Vector} offset */
  const project = (offset, margin = 0) => {
    const [ahead, up, right] = seenFrom(gun, offset);
    const [x, y, scale] = [(focus * right) / ahead, (-focus * up) / ahead, focus / ahead];
    const isInView =
      Math.abs(x) < scope.width / 2 + margin * scale && Math.abs(y) < scope.height / 2 + margin * scale;
    return ahead > 0 && isInView ? { x, y, scale } : undefined;
  };

  scope.shape({ fill: "#c4d3e8" }, (pen) => {
    for (const { toward, size } of STARS) {
      const at = project(toward);
      if (at) pen.rect(at.x, at.y, size, size);
    }
  });
  drawDeckPlane(scope, motion.ship.at(now), project);
  const blips = motion.blips(now);
  for (const blip of blips.filter((it) => it.on_gunsight || it.on_weapons).reverse()) {
    const at = project(blip.offset, blip.radius);
    if (at) drawInSight(scope, blip, at, blip.id === target);
  }
  drawReticle(scope, half);
  const wanted = blips.find((blip) => (target ? blip.id === target : blip.selected));
  if (wanted && !project(wanted.offset))
    drawChevron(scope, onDisc(seenFrom(gun, wanted.offset)), 0.62 * half);
}

/**
 * @param {Scope} scope
 * @param {Blip} blip
 * @param {{ x: number, y: number, scale: number }} at
 * @param {boolean} isTarget
 */
function drawInSight(scope, blip, { x, y, scale }, isTarget) {
  // Nearer things are drawn larger, as far as a marker still reads as one.
  const zoom = Math.min(Math.max(8 * scale, 1), 2.6);
  drawSymbol(scope, blip, x, y, { scale, zoom });
  if (blip.on_weapons) scope.offer(blip.id, x, y);
  if (!isShip(blip.kind) && !isTarget && !blip.selected && (symbolOf(blip.kind).isMinor || !blip.name))
    return;
  const size = (0.55 * zoom + 0.6) * scope.unit;
  const colour = isTarget || blip.selected ? INK.text : symbolOf(blip.kind).colour;
  if (isShip(blip.kind) || isTarget)
    drawBrackets(scope, x, y, blip.in_torpedo_range ? INK.danger : colour, size);
  const name = blip.selected ? `★ ${contactName(blip)}` : contactName(blip);
  scope.text(name, x, y - size - 0.6 * scope.unit, { colour });
  scope.text(distance(blip.course[0]), x, y + size + 0.7 * scope.unit, { colour });
}

/**
 * Draws the ship's own plane as a horizon, with the degrees from the nose.
 * @param {Scope} scope
 * @param {Quaternion} ship
 * @param {(offset: Vector) => { x: number, y: number } | undefined} project
 */
function drawDeckPlane(scope, [w, x, y, z], project) {
  for (let degrees = -179; degrees <= 180; degrees++) {
    const at = project(seenFrom([w, -x, -y, -z], direction(90 + degrees)));
    if (!at) continue;
    const isMajor = degrees % 15 === 0;
    scope.circle({ fill: scope.accent(isMajor ? 0.8 : 0.35) }, at.x, at.y, isMajor ? 2 : 1);
    const side = degrees < 0 ? "L" : "R";
    const words = degrees === 0 ? "NOSE" : `${side} ${Math.abs(degrees)}`;
    if (isMajor) scope.text(words, at.x, at.y + 0.8 * scope.unit, { colour: scope.accent(0.6), size: 0.7 });
  }
}

/**
 * @param {Scope} scope
 * @param {number} half
 */
function drawReticle(scope, half) {
  const stroke = scope.accent(0.9);
  scope.circle({ stroke: scope.accent(0.22) }, 0, 0, 0.62 * half);
  scope.circle({ fill: stroke }, 0, 0, 1.5);
  for (let quarter = 0; quarter < 4; quarter++) {
    const angle = quarter * 90 * DEGREE;
    const [x, y] = [half * Math.cos(angle), half * Math.sin(angle)];
    if (quarter % 2 === 0) scope.line({ stroke, width: 1.5 }, 0.08 * x, 0, 0.3 * x, 0);
    scope.line({ stroke: scope.accent(0.5) }, 0.54 * x, 0.54 * y, 0.7 * x, 0.7 * y);
    scope.shape({ stroke: scope.accent(0.6), width: 2 }, (pen) =>
      pen.arc(0, 0, 0.36 * half, angle + 20 * DEGREE, angle + 70 * DEGREE),
    );
  }
}

/**
 * Points toward a target that is out of view.
 * @param {Scope} scope
 * @param {[number, number]} toward
 * @param {number} radius
 */
function drawChevron(scope, [x, y], radius) {
  const size = 0.7 * scope.unit;
  scope.pen.save();
  scope.pen.rotate(Math.atan2(y, x));
  scope.line({ stroke: INK.warning, width: 3 }, radius, -size, radius + size, 0, radius, size);
  scope.pen.restore();
}

/**
 * The middle is along the gun, and the rim is directly behind it.
 * @param {Scope} scope
 * @param {Seat} seat
 * @param {number} now
 * @param {string | undefined} target
 */
export function drawAllRound(scope, { motion }, now, target) {
  const gun = motion.gun.at(now);
  const radius = Math.min(scope.width, scope.height) / 2 - 4;
  scope.circle({ fill: "#0a1220e0", stroke: scope.accent(0.7), width: 1.5 }, 0, 0, radius);
  scope.circle({ stroke: scope.accent(0.2) }, 0, 0, radius * Math.SQRT1_2);
  scope.circle({ stroke: scope.accent(0.5) }, 0, 0, radius * Math.sin(FIELD / 4));
  scope.line({ stroke: scope.accent(0.15) }, -radius, 0, radius, 0);
  scope.line({ stroke: scope.accent(0.15) }, 0, -radius, 0, radius);
  for (const blip of motion.blips(now).filter((it) => it.on_weapons)) {
    const [x, y] = onDisc(seenFrom(gun, blip.offset));
    drawSymbol(scope, blip, x * radius, y * radius, { zoom: 0.55 });
    if (blip.id === target || blip.selected)
      drawBrackets(scope, x * radius, y * radius, INK.text, 0.5 * scope.unit);
    if (!symbolOf(blip.kind).isMinor) scope.offer(blip.id, x * radius, y * radius);
  }
}

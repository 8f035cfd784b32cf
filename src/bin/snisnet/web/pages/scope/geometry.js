// Vectors and rotations, for drawing. In the world, x is right on a map, y is up out of it and z is
// down the map. A ship's own axes are ahead, up and right.

/** @import { Quaternion, Vector } from "../state.js" */

export const DEGREE = Math.PI / 180;
export const TURN = 2 * Math.PI;

/**
 * The unit vector for a bearing and a mark in degrees.
 * @param {number} bearing
 * @returns {Vector}
 */
export function direction(bearing, mark = 0) {
  const flat = Math.cos(mark * DEGREE);
  return [flat * Math.sin(bearing * DEGREE), Math.sin(mark * DEGREE), -flat * Math.cos(bearing * DEGREE)];
}

/**
 * A turn to the left and then upward, in radians.
 * @param {number} left
 * @returns {Quaternion}
 */
export function turn(left, up = 0) {
  return compose([Math.cos(left / 2), 0, Math.sin(left / 2), 0], [Math.cos(up / 2), 0, 0, Math.sin(up / 2)]);
}

/**
 * The first rotation, followed by the second in the rotated frame.
 * @param {Quaternion} first
 * @param {Quaternion} second
 * @returns {Quaternion}
 */
export function compose([a, b, c, d], [w, x, y, z]) {
  return [
    a * w - b * x - c * y - d * z,
    a * x + b * w + c * z - d * y,
    a * y - b * z + c * w + d * x,
    a * z + b * y - c * x + d * w,
  ];
}

/**
 * A world vector as seen by a viewer with this orientation: ahead, up and right.
 * @param {Quaternion} orientation It need not have unit length.
 * @param {Vector} vector
 * @returns {Vector}
 */
export function seenFrom([w, x, y, z], vector) {
  const size = w * w + x * x + y * y + z * z || 1;
  const [, ahead, up, right] = compose(compose([w, -x, -y, -z], [0, ...vector]), [w, x, y, z]);
  return [ahead / size, up / size, right / size];
}

/**
 * Where a direction lies on a disc of radius 1 whose middle is dead ahead and whose rim is dead
 * astern. The result has y downward, as a canvas does.
 * @param {Vector} seen
 * @returns {[number, number]}
 */
export function onDisc([ahead, up, right]) {
  const aside = Math.hypot(up, right);
  const radius = Math.sin(Math.atan2(aside, ahead) / 2);
  return aside === 0 ? [0, radius] : [(radius * right) / aside, (-radius * up) / aside];
}

/**
 * A generator of numbers from 0 to 1 that always gives the same ones for a seed.
 * @param {number} seed
 */
export function scatter(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

// Flying the ship and driving the robot as a guest does: by reading the page and pushing its stick.

import { parseNumber } from "./guest.js";
import { until } from "./programs.js";

/** @import { Guest } from "./guest.js" */

/** @param {Guest} helm */
export async function courseToTarget(helm) {
  const text = await helm.find("group", "Target").locator("span").innerText();
  const [range = 0, bearing = 0, mark = 0] = text.split("·").map(parseNumber);
  return { range, bearing, mark };
}

/**
 * Runs in the page. Returns where the yellow dot is on the attitude ball, in radii from its middle.
 * @param {HTMLCanvasElement} ball
 */
function findDot(ball) {
  const { width } = ball;
  const pixels = ball.getContext("2d")?.getImageData(0, 0, width, width).data ?? [];
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < width * width; at++) {
    if ((pixels[4 * at] ?? 0) - (pixels[4 * at + 2] ?? 0) < 100) continue;
    [x, y, count] = [x + (at % width) + 0.5, y + Math.floor(at / width) + 0.5, count + 1];
  }
  return count > 0 ? { x: (2 * x) / count / width - 1, y: (2 * y) / count / width - 1 } : undefined;
}

/**
 * Pushes the stick toward the yellow dot, as the page tells a guest to.
 * @param {Guest} helm
 */
export async function steer(helm) {
  const { x, y } = await until(() => helm.find("img", "Attitude ball").evaluate(findDot));
  await helm.touch(helm.find("group", "Steering"), 0.5 + 0.45 * x, 0.5 + 0.45 * y);
  return { range: (await courseToTarget(helm)).range, isOnCourse: Math.hypot(x, y) < 0.2 };
}

/**
 * Turns to the target, flies until it is within `distance`, and closes the throttle.
 * @param {Guest} helm
 * @param {number} distance
 */
export async function flyToTarget(helm, distance, patience = 90_000) {
  await until(async () => (await steer(helm)).isOnCourse, patience);
  await helm.slide("Throttle", 1);
  await until(async () => (await steer(helm)).range < distance, patience);
  await helm.slide("Throttle", 0);
  await helm.liftAll();
}

/**
 * Follows the page's directions until the repair robot is at the worst damage.
 * @param {Guest} guest
 */
export async function driveToDamage(guest) {
  await until(async () => {
    const way = await guest.find("group", "Worst damage").locator("span").innerText();
    const turn = Number(way.endsWith("right")) - Number(way.endsWith("left"));
    await guest.touch(guest.find("group", "Robot"), 0.5 + 0.22 * turn, way.endsWith("ahead") ? 0.15 : 0.5);
    return way.endsWith("here");
  });
  await guest.liftAll();
}

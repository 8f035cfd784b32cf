// The deck on which damage control drives its robot.

import { percent, systemName, toneOfHealth } from "../format.js";
import { DEGREE } from "./geometry.js";
import { INK } from "./scope.js";

/** @import { Aboard, Deck, OnDeck, Ship } from "../state.js" */
/** @import { Scope } from "./scope.js" */

/** Sizes in the deck's units. */
const SIZE = { grid: 100, part: 21, robot: 34, margin: 25 };
/** A housing's position is the middle of its left side. */
export const HOUSING = { width: 267, height: 178 };
/** At least this much of the deck's length is in view. */
const LEAST_VIEW = 760;

/**
 * The view follows the robot along the deck.
 * @param {Scope} scope
 * @param {Aboard} state
 * @param {Deck["robot"]} robot
 * @param {OnDeck | undefined} goal
 */
export function drawDeck(scope, { ship, deck }, robot, goal) {
  if (!deck) return;
  const { pen } = scope;
  const scale = Math.min(
    scope.width / (deck.width + 2 * SIZE.margin),
    scope.height / LEAST_VIEW,
    scope.unit / 26,
  );
  const [halfWidth, halfLength] = [(scale * deck.width) / 2, (scale * deck.length) / 2];
  const slack = Math.max(halfLength + scope.unit - scope.height / 2, 0);
  const middle = Math.min(Math.max(robot.y * scale, -slack), slack);
  pen.save();
  pen.translate(0, -middle);
  scope.shape({ fill: scope.accent(0.04), stroke: scope.accent(0.6), width: 2 }, () =>
    pen.rect(-halfWidth, -halfLength, 2 * halfWidth, 2 * halfLength),
  );
  scope.shape({ stroke: scope.accent(0.08) }, () => {
    const step = SIZE.grid * scale;
    for (let x = -halfWidth; x < halfWidth; x += step) pen.rect(x, -halfLength, 0, 2 * halfLength);
    for (let y = -halfLength; y < halfLength; y += step) pen.rect(-halfWidth, y, 2 * halfWidth, 0);
  });
  if (goal) {
    const ends = [robot.x, robot.y, goal.x, goal.y].map((it) => it * scale);
    scope.line({ stroke: INK.warning, dash: [4, 6], width: 1.5 }, ...ends);
  }
  drawFittings(scope, ship, deck, scale);
  pen.translate(robot.x * scale, robot.y * scale);
  pen.rotate(robot.heading * DEGREE);
  drawRobot(scope, SIZE.robot * scale);
  pen.restore();
}

/**
 * @param {Scope} scope
 * @param {Ship} ship
 * @param {Deck} deck
 * @param {number} scale
 */
function drawFittings(scope, ship, { housings = {}, sockets = {}, parts = {} }, scale) {
  const [width, height] = [HOUSING.width * scale, HOUSING.height * scale];
  const size = SIZE.part * scale;
  for (const { x, y, system } of Object.values(housings)) {
    const health = system === "repair_station" ? 100 : (ship[`${system}_condition`]?.health ?? 100);
    const isDamaged = health < 99.5;
    const intact = system === "repair_station" ? scope.accent() : "#6d86a3";
    const colour = isDamaged ? INK[health > 25 ? "warning" : "danger"] : intact;
    scope.shape({ fill: "#0f1b2c", stroke: colour, width: 1.5 }, (pen) =>
      pen.rect(x * scale, y * scale - height / 2, width, height),
    );
    const words = `${systemName(system)} ${isDamaged ? percent(health) : ""}`.trim();
    const style = { colour: isDamaged ? colour : INK.text, size: Math.min(width / scope.unit / 8.2, 0.9) };
    scope.text(words, x * scale + width / 2, y * scale + 0.3 * height, style);
  }
  for (const { x, y } of Object.values(sockets)) {
    scope.circle({ stroke: INK.dim, dash: [3, 3] }, x * scale, y * scale, 1.15 * size);
  }
  for (const { x, y, health } of Object.values(parts)) {
    const tone = toneOfHealth(health);
    // The ring's length shows the health, as its colour does.
    scope.circle({ fill: `${INK[tone]}40` }, x * scale, y * scale, size);
    scope.shape({ stroke: INK[tone], width: 2.5 }, (pen) =>
      pen.arc(x * scale, y * scale, size, -90 * DEGREE, (3.6 * health - 90) * DEGREE),
    );
    if (health < 99.5) scope.text("!", x * scale, y * scale, { colour: INK.text });
  }
}

/**
 * Draws the robot at the origin, with its gripper upward.
 * @param {Scope} scope
 * @param {number} size
 */
function drawRobot(scope, size) {
  scope.circle({ fill: scope.accent(0.1) }, 0, 0, 2.4 * size);
  for (const side of [-size, size]) {
    scope.line({ stroke: INK.dim, width: 0.45 * size }, side, -0.7 * size, side, size);
    scope.line(
      { stroke: INK.text, width: 2 },
      0.3 * side,
      -0.7 * size,
      0.7 * side,
      -1.3 * size,
      0.3 * side,
      -1.8 * size,
    );
  }
  scope.shape({ fill: scope.accent(), stroke: INK.ground }, (pen) =>
    pen.rect(-0.7 * size, -0.8 * size, 1.4 * size, 1.7 * size),
  );
  scope.circle({ fill: INK.ground }, 0, -0.25 * size, 0.28 * size);
}

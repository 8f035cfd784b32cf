// How contacts are drawn. Each kind has its own shape, so that colour is never the only sign.

import { DEGREE, scatter, TURN } from "./geometry.js";
import { INK } from "./scope.js";

/** @import { Blip } from "./motion.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @typedef {object} Symbol
 * @property {string} colour
 * @property {number} size The radius, in font sizes.
 * @property {number[]} [outline] Pairs of x and y. Without one, it is a circle.
 * @property {boolean} [isMinor] Whether it is too common to be named on a scope.
 */

const ARROW = [0, -1.15, 0.85, 0.9, 0, 0.4, -0.85, 0.9];
const DIAMOND = [0, -1, 1, 0, 0, 1, -1, 0];
const HEXAGON = [0, -1, 0.87, -0.5, 0.87, 0.5, 0, 1, -0.87, 0.5, -0.87, -0.5];
const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1];
const ROCK = [-0.9, -0.4, 0, -1, 1, -0.3, 0.6, 0.9, -0.6, 0.8];
const SPARK = [0, -1, 0.25, -0.25, 1, 0, 0.25, 0.25, 0, 1, -0.25, 0.25, -1, 0, -0.25, -0.25];
const HOURGLASS = [-0.8, -1, 0.8, -1, -0.8, 1, 0.8, 1];
const PENNANT = [0, 0, 0, -1.8, 1.2, -1.35, 0, -0.9];

/** @type {Record<string, Symbol>} */
const SYMBOLS = {
  ship: { colour: "#7ee0ff", size: 0.45, outline: DIAMOND },
  computer_ship: { colour: "#ffb066", size: 0.45, outline: DIAMOND },
  starbase: { colour: INK.good, size: 0.58, outline: HEXAGON },
  planet: { colour: "#7aa7ff", size: 0.55 },
  asteroid: { colour: "#7f8da0", size: 0.2, outline: ROCK, isMinor: true },
  warpgate: { colour: "#d0a3ff", size: 0.45, outline: SQUARE },
  wormhole: { colour: "#d0a3ff", size: 0.45, outline: HOURGLASS },
  black_hole: { colour: "#d0a3ff", size: 0.5 },
  torpedo: { colour: INK.danger, size: 0.5, outline: SPARK, isMinor: true },
  missile: { colour: INK.danger, size: 0.55, outline: SPARK, isMinor: true },
  laser: { colour: "#fff3a8", size: 0.33, outline: SPARK, isMinor: true },
  waypoint: { colour: INK.warning, size: 0.5, outline: PENNANT },
};
/** @type {Symbol} */
const OTHER = { colour: "#b9c6d6", size: 0.25, outline: SQUARE, isMinor: true };

/** @param {string | undefined} kind */
export function symbolOf(kind) {
  return SYMBOLS[kind ?? ""] ?? OTHER;
}

/** @param {string | undefined} kind */
export function isShip(kind) {
  return kind === "ship" || kind === "computer_ship";
}

/**
 * @param {Scope} scope
 * @param {Parameters<Scope["shape"]>[0]} style
 * @param {number[]} outline
 * @param {{ x: number, y: number, size: number, degrees?: number }} place
 */
function polygon(scope, style, outline, { x, y, size, degrees = 0 }) {
  const [cos, sin] = [size * Math.cos(degrees * DEGREE), size * Math.sin(degrees * DEGREE)];
  scope.shape(style, (pen) => {
    for (let at = 0; at < outline.length; at += 2) {
      const [u = 0, v = 0] = outline.slice(at, at + 2);
      pen.lineTo(x + u * cos - v * sin, y + u * sin + v * cos);
    }
    pen.closePath();
  });
}

/**
 * Draws the own ship in the middle of a scope.
 * @param {Scope} scope
 */
export function drawOwnShip(scope, degrees = 0) {
  const place = { x: 0, y: 0, size: 0.55 * scope.unit, degrees };
  polygon(scope, { fill: INK.text, stroke: INK.ground }, ARROW, place);
  scope.reserve(0, 0, 1.2 * scope.unit);
}

/**
 * Draws a contact's symbol. It is solid once the contact is scanned.
 * @param {Scope} scope
 * @param {Blip} blip
 * @param {number} x
 * @param {number} y
 * @param {{ scale?: number, isMap?: boolean, zoom?: number }} view `scale` is pixels to a world
 *   unit. On a map, a ship points where it is heading.
 */
export function drawSymbol(scope, blip, x, y, { scale = 0, isMap = false, zoom = 1 } = {}) {
  if (!blip.kind) return drawCloud(scope, blip, x, y, scale);
  const { colour, size, outline } = symbolOf(blip.kind);
  const radius = zoom * size * scope.unit;
  const style = { stroke: colour, fill: colour + (blip.scanned && outline ? "b0" : "30"), width: 1.5 };
  const body = (blip.radius ?? 0) * scale;
  if (body > radius) scope.circle({ stroke: `${colour}90`, fill: `${colour}14` }, x, y, body);
  else if (!outline) scope.circle(style, x, y, radius);
  else if (isMap && isShip(blip.kind) && blip.heading !== undefined) {
    polygon(scope, style, ARROW, { x, y, size: radius, degrees: blip.heading });
  } else polygon(scope, style, outline, { x, y, size: radius });
}

/**
 * @param {Scope} scope
 * @param {Blip} blip
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function drawCloud(scope, blip, x, y, scale) {
  const random = scatter(Number(blip.id));
  const spread = Math.min(Math.max((blip.blur ?? 0) * scale, 0.25 * scope.unit), 3 * scope.unit);
  scope.shape({ fill: scope.accent(0.6) }, (pen) => {
    for (let dot = 0; dot < 6; dot++) {
      const [angle, reach] = [TURN * random(), spread * random()];
      pen.rect(x + reach * Math.cos(angle), y + reach * Math.sin(angle), 1.5, 1.5);
    }
  });
}

/**
 * Draws the four corners that mark a target.
 * @param {Scope} scope
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 */
export function drawBrackets(scope, x, y, colour, size = 0.95 * scope.unit) {
  scope.shape({ stroke: colour, width: 2 }, (pen) => {
    for (const u of [-size, size]) {
      for (const v of [-size, size]) {
        pen.moveTo(x + u / 2, y + v);
        pen.lineTo(x + u, y + v);
        pen.lineTo(x + u, y + v / 2);
      }
    }
  });
}

/**
 * Draws contacts that have been placed on a scope, and names those that matter.
 * @param {Scope} scope
 * @param {{ blip: Blip, x: number, y: number }[]} placed
 * @param {Parameters<typeof drawSymbol>[4] & { target?: string }} view
 */
export function drawContacts(scope, placed, view) {
  /** @param {Blip} blip */
  const isTarget = (blip) => (view.target ? blip.id === view.target : Boolean(blip.selected));
  /** @param {{ blip: Blip }} it */
  const rank = ({ blip }) => 2 * Number(isTarget(blip)) + Number(blip.kind === "starbase");
  // What matters most is drawn on top, and has the first choice of a place for its name.
  const rising = [...placed].reverse().sort((a, b) => rank(a) - rank(b));
  for (const { blip, x, y } of rising) {
    drawSymbol(scope, blip, x, y, view);
    if (isTarget(blip)) drawBrackets(scope, x, y, INK.text);
    if (blip.kind) scope.offer(blip.id, x, y);
    if (!symbolOf(blip.kind).isMinor) scope.reserve(x, y, scope.unit);
  }
  for (const { blip, x, y } of rising.reverse()) {
    if (!blip.name || (!isTarget(blip) && symbolOf(blip.kind).isMinor)) continue;
    const colour = isTarget(blip) ? INK.text : symbolOf(blip.kind).colour;
    scope.label(blip.name, x, y, colour, (isTarget(blip) ? 1.3 : 0.9) * scope.unit);
  }
}

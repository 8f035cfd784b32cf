// A canvas that follows its element's size, with the few strokes that every scope is made of.

import { el } from "../dom.js";
import { TURN } from "./geometry.js";

/** @import { Seat } from "../seat.js" */

export const INK = {
  text: "#dce8f5",
  dim: "#8ea3ba",
  ground: "#04070d",
  good: "#5fe3a1",
  warning: "#ffc857",
  danger: "#ff6b6b",
};

/** More pixels than this cost a phone's battery and show nothing more. */
const MAX_PIXEL_RATIO = 2;
/** A finger picks what is within this many CSS pixels. */
const FINGER_REACH = 36;

export class Scope {
  width = 0;
  height = 0;
  /** The page's font size, by which everything on a scope is sized. */
  unit = 14;
  #hue = "200";
  #font = "sans-serif";
  /** What has been drawn in this frame that can be tapped. @type {{ id: string, x: number, y: number }[]} */
  #targets = [];
  /** The boxes that this frame's labels take. @type {[number, number, number, number][]} */
  #labels = [];

  /**
   * @param {Seat} seat
   * @param {string} label
   * @param {(scope: Scope, now: number) => void} draw It draws with the origin in the middle.
   */
  constructor(seat, label, draw) {
    this.canvas = el("canvas", { role: "img", "aria-label": label });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
    seat.painters.push((now) => {
      if (this.width === 0 || this.height === 0) return;
      const ratio = this.canvas.width / this.width;
      this.pen.setTransform(ratio, 0, 0, ratio, this.canvas.width / 2, this.canvas.height / 2);
      this.pen.clearRect(-this.width, -this.height, 2 * this.width, 2 * this.height);
      this.#targets = [];
      this.#labels = [];
      draw(this, now);
    });
  }

  #resize() {
    const style = getComputedStyle(this.canvas);
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    [this.width, this.height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    [this.canvas.width, this.canvas.height] = [this.width * ratio, this.height * ratio];
    this.unit = Number.parseFloat(style.fontSize);
    this.#hue = style.getPropertyValue("--hue");
    this.#font = style.fontFamily;
  }

  /** The station's colour. */
  accent(opacity = 1) {
    return `hsl(${this.#hue} 90% 70% / ${opacity})`;
  }

  /**
   * Strokes or fills the path that `trace` makes.
   * @param {{ stroke?: string, fill?: string | CanvasGradient, width?: number, dash?: number[] }} style
   * @param {(pen: CanvasRenderingContext2D) => void} trace
   */
  shape({ stroke, fill, width = 1, dash = [] }, trace) {
    const { pen } = this;
    pen.beginPath();
    trace(pen);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill();
    }
    if (!stroke) return;
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineJoin: "round" });
    pen.setLineDash(dash);
    pen.stroke();
  }

  /**
   * @param {Parameters<Scope["shape"]>[0]} style
   * @param {number[]} points Pairs of x and y.
   */
  line(style, ...points) {
    this.shape(style, (pen) => {
      for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
    });
  }

  /**
   * @param {Parameters<Scope["shape"]>[0]} style
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  circle(style, x, y, radius, squash = 1) {
    const size = Math.max(radius, 0);
    this.shape(style, (pen) => pen.ellipse(x, y, size, size * squash, 0, 0, TURN));
  }

  /**
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {{ colour?: string, align?: CanvasTextAlign, size?: number }} style
   */
  text(words, x, y, { colour = INK.dim, align = "center", size = 0.8 } = {}) {
    const font = `500 ${size * this.unit}px ${this.#font}`;
    Object.assign(this.pen, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    this.pen.fillText(words, x, y);
  }

  /**
   * Writes beside a point, on a side that is free of other labels. If none is, it writes nothing.
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {string} colour
   */
  label(words, x, y, colour, gap = 0.9 * this.unit) {
    this.pen.font = `500 ${0.8 * this.unit}px ${this.#font}`;
    const [width, height] = [this.pen.measureText(words).width, this.unit];
    const places = /** @type {const} */ ([
      [x + gap, y],
      [x - gap - width, y],
      [x - width / 2, y - gap - height / 2],
      [x - width / 2, y + gap + height / 2],
    ]);
    const free = places.find(
      ([left, middle]) =>
        Math.abs(left + width / 2) + width / 2 < this.width / 2 &&
        Math.abs(middle) + height / 2 < this.height / 2 &&
        this.#labels.every(
          ([l, t, r, b]) =>
            left > r || left + width < l || middle - height / 2 > b || middle + height / 2 < t,
        ),
    );
    if (!free) return;
    this.reserve(free[0] + width / 2, free[1], width, height);
    this.text(words, free[0], free[1], { colour, align: "left" });
  }

  /**
   * Keeps labels out of a box around a point.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   */
  reserve(x, y, width, height = width) {
    this.#labels.push([x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
  }

  /**
   * Lets what was just drawn at a point be tapped.
   * @param {string} id
   * @param {number} x
   * @param {number} y
   */
  offer(id, x, y) {
    this.#targets.push({ id, x, y });
  }

  /** @param {(id: string | undefined, x: number, y: number) => void} tap Gets the nearest offer. */
  onTap(tap) {
    this.canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
      const [x, y] = [offsetX - this.width / 2, offsetY - this.height / 2];
      const reach = this.#targets.map((it) => ({ id: it.id, gap: Math.hypot(it.x - x, it.y - y) }));
      const [nearest] = reach.filter(({ gap }) => gap < FINGER_REACH).sort((a, b) => a.gap - b.gap);
      tap(nearest?.id, x, y);
    });
  }
}

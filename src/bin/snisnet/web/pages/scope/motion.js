// Smooth motion between the game's ticks, which come ten times a second.

import { compose, DEGREE, turn } from "./geometry.js";

/** @import { Aboard, Contact, Quaternion, Vector } from "../state.js" */

/** @typedef {Contact & { id: string, offset: Vector }} Blip A contact where it is drawn now. */

const TICK_MS = 100;
/** A glide is a little longer than a tick, so that a late tick does not stop the motion. */
const GLIDE_MS = 125;
/** A contact's error of prediction shrinks by the factor e in this time. */
const CORRECTION_MS = 150;
/** Contacts stop this long after the last tick. */
const COAST_MS = 500;

/**
 * Numbers that glide to each new value.
 * @template {number[]} Values
 */
export class Glide {
  /** @type {Values | undefined} */
  #from;
  /** @type {Values} */
  #to;
  #start = 0;

  /** @param {Values} values */
  constructor(values) {
    this.#to = values;
  }

  /**
   * @param {Values} values
   * @param {number} now
   */
  set(values, now) {
    this.#from = this.#from ? this.at(now) : values;
    this.#to = values;
    this.#start = now;
  }

  /** @param {number} now */
  at(now) {
    const left = 1 - Math.min(Math.max((now - this.#start) / GLIDE_MS, 0), 1);
    return /** @type {Values} */ (
      this.#to.map((to, index) => to + left * ((this.#from?.[index] ?? to) - to))
    );
  }
}

/** An angle in degrees that glides the short way round. */
export class AngleGlide {
  #glide = new Glide(/** @type {[number]} */ ([0]));

  /**
   * @param {number} degrees
   * @param {number} now
   */
  set(degrees, now) {
    this.#glide.set([degrees + 360 * Math.round((this.at(now) - degrees) / 360)], now);
  }

  /** @param {number} now */
  at(now) {
    return this.#glide.at(now)[0];
  }
}

/** One contact, moved on from its last report. */
class Track {
  /** @type {Vector} */
  #error = [0, 0, 0];
  #correctedAt = 0;

  /**
   * @param {Contact} contact
   * @param {number} reportedAt
   */
  constructor(contact, reportedAt) {
    this.contact = contact;
    this.track = contact.track;
    this.reportedAt = reportedAt;
  }

  /**
   * @param {Contact} contact
   * @param {number} reportedAt
   * @param {number} now
   */
  update(contact, reportedAt, now) {
    this.contact = contact;
    if (contact.track === this.track) return;
    const [x, y, z] = this.at(now);
    [this.track, this.reportedAt, this.#error] = [contact.track, reportedAt, [0, 0, 0]];
    const [newX, newY, newZ] = this.at(now);
    [this.#error, this.#correctedAt] = [[x - newX, y - newY, z - newZ], now];
  }

  /**
   * @param {number} now
   * @returns {Vector}
   */
  at(now) {
    const [, x, y, z, vx, vy, vz] = this.track;
    const seconds = (now - this.reportedAt) / 1000;
    const share = Math.exp(Math.min(this.#correctedAt - now, 0) / CORRECTION_MS);
    const [dx, dy, dz] = this.#error;
    return [x + vx * seconds + dx * share, y + vy * seconds + dy * share, z + vz * seconds + dz * share];
  }
}

/** The ship, its gun and its contacts at any moment. */
export class Motion {
  ship = new Glide(/** @type {Quaternion} */ ([1, 0, 0, 0]));
  gun = new Glide(/** @type {Quaternion} */ ([1, 0, 0, 0]));
  beam = new AngleGlide();
  /** @type {Map<string, Track>} */
  #tracks = new Map();
  #tick = -1;
  #tickedAt = 0;

  /**
   * @param {Aboard} state
   * @param {number} now
   */
  update({ ship, tick = 0, contacts = {} }, now) {
    if (tick !== this.#tick) [this.#tick, this.#tickedAt] = [tick, now];
    // The flat game of 2013 has only a heading.
    const orientation = ship.orientation ?? turn((90 - ship.heading_degrees) * DEGREE);
    glideShortWay(this.ship, orientation, now);
    glideShortWay(this.gun, compose(orientation, turn(ship.gun_yaw, ship.gun_pitch)), now);
    this.beam.set(ship.beam_bearing, now);
    for (const id of this.#tracks.keys()) if (!(id in contacts)) this.#tracks.delete(id);
    for (const [id, contact] of Object.entries(contacts)) {
      const reportedAt = now - (tick - contact.track[0]) * TICK_MS;
      const track = this.#tracks.get(id) ?? new Track(contact, reportedAt);
      track.update(contact, reportedAt, now);
      this.#tracks.set(id, track);
    }
  }

  /**
   * The contacts, nearest first.
   * @param {number} now
   * @returns {Blip[]}
   */
  blips(now) {
    const time = Math.min(now, this.#tickedAt + COAST_MS);
    const blips = [...this.#tracks].map(([id, track]) => ({ ...track.contact, id, offset: track.at(time) }));
    return blips.sort((a, b) => a.course[0] - b.course[0]);
  }
}

/**
 * A quaternion and its negative are the same rotation, and only the nearer one glides the short way.
 * @param {Glide<Quaternion>} glide
 * @param {Quaternion} target
 * @param {number} now
 */
function glideShortWay(glide, [w, x, y, z], now) {
  const [a, b, c, d] = glide.at(now);
  glide.set(a * w + b * x + c * y + d * z < 0 ? [-w, -x, -y, -z] : [w, x, y, z], now);
}

// A page's place at one station. The station's controls read the state and give commands through it.

import { Motion } from "./scope/motion.js";

/** @import { Connection } from "./connection.js" */
/** @import { Aboard, Happening, Ship } from "./state.js" */

/**
 * A key and a gamepad button that do something.
 * @typedef {object} Shortcut
 * @property {string} label
 * @property {string} key A `KeyboardEvent.code`.
 * @property {number} [padButton] An index in the standard gamepad's buttons.
 * @property {boolean} [repeats] Whether holding it down repeats it.
 * @property {() => void} press
 */

/** @typedef {{ text: string, tone?: "warning" | "danger" }} Advice */

/**
 * What a station's module exports.
 * @typedef {object} Station
 * @property {string} title
 * @property {string} duty One line for the list of stations.
 * @property {string[]} guide The steps that the help shows.
 * @property {(seat: Seat) => HTMLElement[]} build
 * @property {(state: Aboard) => Advice} advise What the guest should know or do now.
 */

/** The gateway lets go of a silent page's sticks, so a stick that is still held is sent again. */
const REPEAT_MS = 400;

/** One direction of a stick. Fingers, keys and a gamepad may all push it. */
export class Axis {
  value = 0;
  /** @type {((value: number) => void)[]} */
  listeners = [];
  /** @type {Map<unknown, number>} */
  #pushes = new Map();
  #send;
  #repeater = 0;

  /**
   * @param {{ label: string, keys: [string, string], padAxis?: number, padSign?: number }} binding
   *   The keys push it to -1 and to 1.
   * @param {(value: number) => void} send
   */
  constructor(binding, send) {
    this.binding = binding;
    this.#send = send;
  }

  /**
   * @param {unknown} source
   * @param {number} amount From -1 to 1. With 0, the source lets go.
   */
  push(source, amount) {
    if (amount === 0) this.#pushes.delete(source);
    else this.#pushes.set(source, amount);
    const sum = [...this.#pushes.values()].reduce((a, b) => a + b, 0);
    const value = Math.round(Math.min(Math.max(sum, -1), 1) * 100) / 100;
    if (value === this.value) return;
    this.value = value;
    this.#send(value);
    clearInterval(this.#repeater);
    if (value !== 0) this.#repeater = window.setInterval(() => this.#send(value), REPEAT_MS);
    for (const listener of this.listeners) listener(value);
  }

  release() {
    this.#pushes.clear();
    this.push(this, 0);
  }
}

export class Seat {
  motion = new Motion();
  /** @type {Shortcut[]} */
  shortcuts = [];
  /** @type {Axis[]} */
  axes = [];
  /** Each of these makes a control let go. @type {(() => void)[]} */
  releases = [];
  /** Each of these draws a frame. @type {((now: number) => void)[]} */
  painters = [];
  /** @type {((happening: Happening) => void)[]} */
  reactions = [];
  /** @type {((ship: Ship, state: Aboard) => void)[]} */
  #watchers = [];
  #connection;

  /**
   * @param {Connection} connection
   * @param {Aboard} state
   */
  constructor(connection, state) {
    this.#connection = connection;
    this.state = { ...state };
    this.motion.update(state, performance.now());
  }

  /** @param {Aboard} state */
  update(state) {
    // The copy keeps the last ship for the painters when the connection's state loses it.
    this.state = { ...state };
    this.motion.update(state, performance.now());
    for (const watcher of this.#watchers) watcher(state.ship, state);
  }

  /**
   * Calls `watcher` now and with each new state.
   * @param {(ship: Ship, state: Aboard) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.state.ship, this.state);
  }

  /**
   * Whether this station has a command in this game.
   * @param {string} name
   */
  can(name) {
    return this.state.commands.includes(name);
  }

  /** @param {string[]} commands */
  command(...commands) {
    for (const command of commands) this.#connection.command(command);
  }

  /**
   * @param {string} control
   * @param {string | number} value
   */
  set(control, value) {
    this.#connection.set(control, value);
  }

  /**
   * @param {string} control A command that takes a deflection.
   * @param {Axis["binding"]} binding
   */
  axis(control, binding) {
    const axis = new Axis(binding, (value) => this.set(control, value));
    this.axes.push(axis);
    return axis;
  }

  /** Lets go of everything that is held. */
  release() {
    for (const release of this.releases) release();
    for (const axis of this.axes) axis.release();
  }
}

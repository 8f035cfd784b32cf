// The WebSocket to the gateway. It keeps a copy of the state, and reconnects for as long as it takes.

/** @import { Happening, State, StationName } from "./state.js" */

/** @typedef {"unreachable" | "expired" | "full"} Trouble */

/**
 * @typedef {object} Listener
 * @property {(state: State, happenings: Happening[]) => void} onState
 * @property {(reason: string) => void} onRefusal A command was not carried out.
 * @property {(trouble: Trouble) => void} onTrouble It lasts until the next state.
 */

/** The gateway sends at least five states a second. */
const SILENCE_MS = 3000;
const RETRY_MS = 1000;
/** The gateway stops sending when too many states are unacknowledged, so no backlog builds up. */
const STATES_PER_ACKNOWLEDGEMENT = 5;
/** Settings leave at most this often, however many fingers are moving. */
const SETTING_PERIOD_MS = 20;
const TRY_AGAIN_LATER = 1013;

export class Connection {
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {StationName | undefined} */
  #station;
  /** @type {Record<string, any>} */
  #state = {};
  #unacknowledged = 0;
  #watchdog = 0;
  /** The newest value of each setting that has yet to leave. @type {Map<string, string | number>} */
  #settings = new Map();
  #isPausing = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#open();
  }

  /** @param {StationName | undefined} station */
  sitAt(station) {
    this.#flushSettings();
    this.#station = station;
    this.#send({ station: station ?? null });
  }

  /**
   * Gives a command at once, after the settings that were made before it. While there is no
   * connection it is dropped, so that it cannot take effect late.
   * @param {string} command
   */
  command(command) {
    this.#flushSettings();
    this.#send({ command });
  }

  /**
   * Moves a control. A value that has not left yet is replaced.
   * @param {string} control A command without its last value.
   * @param {string | number} value
   */
  set(control, value) {
    this.#settings.set(control, value);
    if (!this.#isPausing) this.#sendOldestSetting();
  }

  #sendOldestSetting() {
    const [oldest] = this.#settings;
    this.#isPausing = oldest !== undefined;
    if (!oldest) return;
    this.#settings.delete(oldest[0]);
    this.#send({ command: oldest.join(" ") });
    setTimeout(() => this.#sendOldestSetting(), SETTING_PERIOD_MS);
  }

  #flushSettings() {
    for (const setting of this.#settings) this.#send({ command: setting.join(" ") });
    this.#settings.clear();
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${location.search}`);
    socket.onopen = () => this.sitAt(this.#station);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#reconnect(code === TRY_AGAIN_LATER);
    this.#socket = socket;
    this.#unacknowledged = 0;
    this.#restartWatchdog();
  }

  /** A socket that sleep or a lost Wi-Fi has cut off may never report that it is closed. */
  #restartWatchdog() {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#reconnect(false), SILENCE_MS);
  }

  /** @param {{ state?: object, patch?: object, happenings?: Happening[], refused?: string }} message */
  #receive({ state, patch, happenings = [], refused }) {
    this.#restartWatchdog();
    if (refused !== undefined) return this.#listener.onRefusal(refused);
    this.#state = state ? merge({}, state) : merge(this.#state, patch);
    if (++this.#unacknowledged === STATES_PER_ACKNOWLEDGEMENT) {
      this.#send({ seen: this.#unacknowledged });
      this.#unacknowledged = 0;
    }
    this.#listener.onState(/** @type {State} */ (this.#state), happenings);
  }

  /** @param {boolean} isFull */
  async #reconnect(isFull) {
    clearTimeout(this.#watchdog);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    this.#listener.onTrouble(isFull ? "full" : "unreachable");
    // A browser does not say why a WebSocket was refused, and it delays each one that follows a
    // failure. So a plain request goes first.
    for (let wait = isFull ? RETRY_MS : RETRY_MS / 10; ; wait = RETRY_MS) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const status = await statusOfLink();
      if (status === 200) return this.#open();
      this.#listener.onTrouble(status === 403 ? "expired" : "unreachable");
    }
  }
}

async function statusOfLink() {
  const request = new AbortController();
  setTimeout(() => request.abort(), SILENCE_MS);
  const response = await fetch(location.href, { signal: request.signal }).catch(() => undefined);
  return response?.status;
}

/**
 * Applies a JSON merge patch, as RFC 7386 defines it.
 * @param {any} target
 * @param {any} patch
 * @returns {any}
 */
function merge(target, patch) {
  if (!isObject(patch)) return patch;
  const result = isObject(target) ? target : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = merge(result[key], value);
  }
  return result;
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

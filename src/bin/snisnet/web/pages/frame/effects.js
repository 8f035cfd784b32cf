// What is felt on every screen: red alert, hits, jumps and the computer's words.

import { div, el, setAttribute, setText } from "../dom.js";

/** @import { Happening, State } from "../state.js" */

/**
 * @typedef {object} Cue
 * @property {string} [words]
 * @property {string} [tone]
 * @property {"hit" | "charging" | "warp"} [effect] The style sheet animates the page for it.
 * @property {number} [milliseconds] How long the effect lasts, unless the game says.
 * @property {number[]} [vibration]
 */

/** @type {Record<string, Cue>} */
const CUES = {
  hit: { words: "We are hit", tone: "danger", effect: "hit", milliseconds: 600, vibration: [120] },
  collision: { words: "Collision", tone: "danger", effect: "hit", milliseconds: 600, vibration: [200] },
  friction: { words: "The hull is burning in the atmosphere", tone: "danger", vibration: [40] },
  proximity: { words: "Collision ahead", tone: "warning" },
  reboot: { words: "Systems rebooting", tone: "warning", effect: "hit", milliseconds: 600 },
  red_alert: { words: "Red alert", tone: "danger", vibration: [200, 100, 200] },
  warp_countdown: { words: "Warp drive engaged", effect: "charging", milliseconds: 8500 },
  warp_failed: { words: "The warp drive has too little charge", tone: "warning" },
  warp: { words: "Warp", effect: "warp", vibration: [60, 40, 60, 40, 400] },
  wormhole: { words: "Wormhole", effect: "warp", vibration: [60, 40, 60, 40, 400] },
  speech: {},
};

const BANNER_MS = 2000;
const BANNER_MS_PER_CHARACTER = 45;
const SHORTEST_WARP_MS = 1200;

export class Effects {
  #banner = el("p", { class: "banner", role: "alert", hidden: "" });
  #bannerTimer = 0;
  /** @type {Map<string, number>} */
  #timers = new Map();
  element = div("effects", div("streaks"), div("flash"), div("alert-frame"), this.#banner);

  /**
   * @param {State} state
   * @param {Happening[]} happenings
   */
  update(state, happenings) {
    document.body.classList.toggle("red-alert", Boolean(state.ship?.red_alert));
    for (const { event, on, text, milliseconds = 0 } of happenings) {
      const cue = CUES[event];
      if (!cue || on === false) continue;
      this.announce(cue.words ?? `Computer: ${text}`, cue.tone);
      if (cue.effect) this.#play(cue.effect, cue.milliseconds ?? Math.max(milliseconds, SHORTEST_WARP_MS));
      // A browser complains if a page vibrates before it has been touched.
      if (cue.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(cue.vibration);
    }
  }

  /** @param {string} words */
  announce(words, tone = "") {
    setText(this.#banner, words);
    setAttribute(this.#banner, "data-tone", tone);
    this.#banner.hidden = false;
    clearTimeout(this.#bannerTimer);
    const time = BANNER_MS + BANNER_MS_PER_CHARACTER * words.length;
    this.#bannerTimer = window.setTimeout(() => (this.#banner.hidden = true), time);
  }

  /**
   * An effect that is running is not started again, so rapid hits cannot make the screen strobe.
   * @param {string} effect
   * @param {number} milliseconds
   */
  #play(effect, milliseconds) {
    if (this.#timers.has(effect)) return;
    const end = () => {
      document.body.classList.remove(effect);
      this.#timers.delete(effect);
    };
    document.body.classList.add(effect);
    this.#timers.set(effect, window.setTimeout(end, milliseconds));
  }
}

// What covers a station while it cannot be played, and says why.

import { div, el, setAttribute, setText } from "../dom.js";

/** @import { Trouble } from "../connection.js" */
/** @import { Game, State } from "../state.js" */

/** @typedef {{ title: string, detail: string, tone?: string }} Notice */

/** @type {Record<Trouble, Notice>} */
const TROUBLES = {
  unreachable: {
    title: "Reconnecting",
    detail: "The host cannot be reached. Check that you are on its Wi-Fi.",
  },
  expired: { title: "This link has expired", detail: "Ask the host for the new link or its QR code." },
  full: { title: "The bridge is full", detail: "This page joins as soon as another leaves." },
};

/** @type {Record<Exclude<Game["phase"], "aboard">, Notice>} */
const PHASES = {
  joining: { title: "Coming aboard", detail: "The game is taking the ship in." },
  waiting: { title: "Waiting for the crew", detail: "The station opens when the ship is in the game." },
  lost: { title: "The game is not there", detail: "The station opens again when its server is back." },
  moving: { title: "In transit", detail: "The ship is going to another server." },
  silent: { title: "The game has gone quiet", detail: "Its server has stopped sending." },
};

/**
 * Why there is no ship to play, if there is none.
 * @param {State} state
 * @returns {Notice | undefined}
 */
export function describeAbsence({ game, ship }) {
  if (game.phase !== "aboard") return PHASES[game.phase];
  if (!ship || ship.alive) return undefined;
  const when = ship.respawn_seconds ? `in ${ship.respawn_seconds} s` : "shortly";
  return { title: "Ship destroyed", detail: `A new ship launches ${when}.`, tone: "danger" };
}

export class Curtain {
  #title = el("h2");
  #detail = el("p");
  #reason = el("p", "note");
  element = el(
    "div",
    { class: "curtain", role: "alert" },
    div("beacon"),
    this.#title,
    this.#detail,
    this.#reason,
  );
  isDown = true;

  constructor() {
    this.#show({ title: "Connecting", detail: "" });
  }

  /** @param {Trouble} trouble */
  showTrouble(trouble) {
    this.#show(TROUBLES[trouble]);
  }

  /**
   * @param {State} state
   * @param {boolean} isAtStation A station can be chosen while there is no ship.
   */
  showState(state, isAtStation) {
    this.#show(isAtStation ? describeAbsence(state) : undefined, state.game.reason);
  }

  /** @param {Notice | undefined} notice */
  #show(notice, reason = "") {
    this.isDown = notice !== undefined;
    this.element.hidden = !notice;
    if (!notice) return;
    // An open dialog would lie above the curtain.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    setText(this.#title, notice.title);
    setText(this.#detail, notice.detail);
    setText(this.#reason, reason);
    setAttribute(this.element, "data-tone", notice.tone ?? "");
  }
}

// The lines that were heard on comms, with the newest at the bottom.

import { div, el, keyedList } from "../dom.js";
import { onPress } from "./pointer.js";

/** @import { Seat } from "../seat.js" */
/** @import { LogLine } from "../state.js" */

/** A choice in the menu of a starbase or of the mining robot, such as "  2: REQUEST TOWING". */
const MENU_CHOICE = /^\s*(\d{1,2}):\s+(\S.*)/;

/**
 * At a station that can talk, each choice of a menu is a button.
 * @param {Seat} seat
 */
export function log(seat) {
  const lines = el("div", { class: "lines", role: "log", "aria-label": "Comms log" });
  /** @type {string | undefined} */
  let lastSender;
  const show = keyedList(
    lines,
    (/** @type {[string, LogLine]} */ [key]) => key,
    ([, { sender, body }]) => {
      // The game puts a dash for the sender of a line that continues the one before.
      const isNewSender = sender !== lastSender && sender !== "-";
      lastSender = sender;
      return {
        element: div(
          isNewSender ? "line first" : "line",
          isNewSender && sender && el("span", "sender", sender),
          content(seat, body),
        ),
      };
    },
  );
  seat.watch((_, state) => show(Object.entries(state.log ?? {})));
  return div("log", lines);
}

/**
 * @param {Seat} seat
 * @param {string} body
 */
function content(seat, body) {
  const [, number, words] = MENU_CHOICE.exec(body) ?? [];
  if (!number || !seat.can("say")) return el("span", "said", body);
  const choice = el("button", { type: "button", class: "button choice" }, el("b", {}, number), " ", words);
  onPress(choice, () => {
    seat.command(`say ${number}`);
    // In the reversed column, 0 is the newest line, after which the answer will come.
    choice.closest(".log")?.scrollTo(0, 0);
  });
  return choice;
}

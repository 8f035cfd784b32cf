// The bar above every station: its name, what to do now, and how the ship is.

import { button } from "../controls/button.js";
import { meter } from "../controls/readout.js";
import { div, el, setAttribute, setText } from "../dom.js";
import { fraction, percent, toneOfHealth } from "../format.js";
import { icon } from "../icons.js";
import { STATIONS } from "../stations/all.js";
import { helpDialog } from "./help.js";

/** @import { Advice, Seat } from "../seat.js" */
/** @import { Ship, StationName } from "../state.js" */

/**
 * @param {Seat} seat
 * @param {StationName} name
 */
export function header(seat, name) {
  const { title, advise } = STATIONS[name];
  const subtitle = el("small");
  const words = el("span");
  const advice = el("p", { class: "advice", role: "status" }, icon("info"), icon("warning"), words);
  const help = helpDialog(seat, STATIONS[name]);
  seat.watch((ship, state) => {
    const { text, tone = "" } = emergency(ship) ?? advise(state);
    setText(words, text);
    setAttribute(advice, "data-tone", tone);
    const guests = state.guests[name] ?? 1;
    setText(subtitle, ship.red_alert ? "Red alert" : ship.name + (guests > 1 ? ` · ${guests} here` : ""));
  });
  return el(
    "header",
    {},
    el(
      "a",
      { class: "title", href: "#", title: "Change station" },
      icon(name),
      div("names", el("h1", {}, title, icon("down")), subtitle),
    ),
    advice,
    div("vitals", shieldMeter(seat), supplyMeter(seat, "Fuel", "fuel")),
    button("Help", () => help.showModal(), { icon: "help", classes: "quiet help-key" }),
    help,
  );
}

/**
 * What every station must be told.
 * @param {Ship} ship
 * @returns {Advice | undefined}
 */
function emergency({ lamps, missile_lock }) {
  if (missile_lock)
    return { text: "A missile is locked on us. Engineering can drop flares.", tone: "danger" };
  if (lamps?.low_oxygen)
    return { text: "Oxygen is low. Life support needs power or repair.", tone: "danger" };
  return undefined;
}

/** @param {Seat} seat */
export function shieldMeter(seat) {
  return meter(seat, "Shields", ({ shield_percent: strength = 0 }) => ({
    fraction: strength / 100,
    text: percent(strength),
    tone: strength < 10 ? "danger" : undefined,
  }));
}

/**
 * @param {Seat} seat
 * @param {string} label
 * @param {"fuel" | "oxygen"} supply
 */
export function supplyMeter(seat, label, supply) {
  return meter(seat, label, (ship) => {
    const left = ship[supply];
    if (left === undefined) return false;
    return { fraction: left, text: fraction(left), tone: left < 0.25 ? toneOfHealth(250 * left) : undefined };
  });
}

// The first screen: the stations, and which of them are taken.

import { div, el, setText } from "../dom.js";
import { icon } from "../icons.js";
import { STATION_NAMES, STATIONS } from "../stations/all.js";
import { describeAbsence } from "./curtain.js";

/** @import { State } from "../state.js" */

export class Picker {
  #ship = el("h1", {}, "Bridge");
  #status = el("p", { role: "status" });
  #cards = STATION_NAMES.map((name) => {
    const { title, duty } = STATIONS[name];
    const guests = el("span", "guests");
    const attributes = { class: "card", href: `#${name}`, "data-station": name };
    const element = el("a", attributes, icon(name), el("h2", {}, title), guests, el("p", {}, duty));
    return { name, element, guests };
  });
  element = el(
    "main",
    "picker",
    div("welcome", el("span", "caption", "Welcome aboard"), this.#ship, this.#status),
    el("nav", { "aria-label": "Stations" }, ...this.#cards.map(({ element }) => element)),
  );

  /** @param {State} state */
  update(state) {
    setText(this.#ship, state.ship?.name || "Bridge");
    setText(this.#status, describeAbsence(state)?.title ?? "Choose your station");
    for (const { name, element, guests } of this.#cards) {
      const count = state.guests[name] ?? 0;
      element.classList.toggle("taken", count > 0);
      setText(guests, ["Free", "Taken"][count] ?? `Taken by ${count}`);
    }
  }
}

/** The QR code of the link, for guests who are not aboard yet. */
export function invitation() {
  const source = new URL("../invitation.svg", import.meta.url).pathname;
  return el("img", { class: "invitation", src: source, alt: "QR code of the link to this bridge" });
}

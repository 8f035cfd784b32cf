// The captain's view, for a television: a tactical map, the ship's condition and the log.

import { log } from "../controls/log.js";
import { panel, tabs } from "../controls/panel.js";
import { readout } from "../controls/readout.js";
import { div, el, setAttribute, setText } from "../dom.js";
import * as format from "../format.js";
import { supplyMeter } from "../frame/header.js";
import { invitation } from "../frame/picker.js";
import { icon } from "../icons.js";
import { drawMap } from "../scope/map.js";
import { Scope } from "../scope/scope.js";
import { symbolOf } from "../scope/symbols.js";
import { isUnpowered, warning, worstSystem } from "./advice.js";
import { STATION_NAMES, STATIONS } from "./all.js";
import { healthMeters } from "./condition.js";

/** @import { Seat, Station } from "../seat.js" */
/** @import { Aboard } from "../state.js" */

/** The map takes the least of these radii that shows the target and the nearest few contacts. */
const RADII = [3000, 6000, 12000, 25000, 50000, 100000, 200000];
const EMPTY_RADIUS = 12000;
const CONTACTS_IN_VIEW = 4;
/** The map's radius settles by the factor e in this time. */
const ZOOM_MS = 600;

/** @type {Station} */
export const captain = {
  title: "Captain",
  duty: "The whole picture, for a television.",
  guide: [
    "This view has no controls. It shows what the crew's sensors see, and zooms by itself.",
    "Have Engineering power up, Science find a starbase, Navigation fly there, and Comms ask to dock.",
    "Guests join by scanning the code under Crew.",
  ],
  build(seat) {
    const condition = panel(
      "Condition",
      "pinned condition",
      div(
        "figures",
        readout(seat, "Torpedoes", (ship) => format.whole(ship.torpedoes_total)),
        readout(seat, "Missiles", ({ missiles }) => missiles !== undefined && String(missiles)),
        readout(seat, "Funds", ({ wallet }) => wallet !== undefined && format.whole(wallet)),
      ),
      healthMeters(seat, supplyMeter(seat, "Oxygen", "oxygen")),
    );
    return [map(seat), tabs(condition, panel("Log", "pinned heard", log(seat)), crew(seat)).element];
  },
  advise({ ship }) {
    const worst = worstSystem(ship);
    if (isUnpowered(ship)) return warning("The ship has no power. Have Engineering power up.");
    if (ship.docked) return { text: "Docked." };
    if (worst && worst.health < 50) return warning(`Heavy damage: ${worst.label}.`);
    if (ship.lamps?.low_fuel) return warning("Fuel is low.");
    if (ship.lamps?.shields_down) return warning("The shields are down.");
    return { text: ship.speed_per_second < 1 ? "Holding position." : "Under way." };
  },
};

/** @param {Aboard} state */
function radiusFor({ contacts = {} }) {
  const all = Object.values(contacts);
  const ranges = all.filter(({ kind }) => !symbolOf(kind).isMinor).map(({ course }) => course[0]);
  const nearest = ranges.sort((a, b) => a - b).slice(0, CONTACTS_IN_VIEW);
  if (nearest.length === 0) return EMPTY_RADIUS;
  const wanted = Math.max(...nearest, all.find(({ selected }) => selected)?.course[0] ?? 0);
  return RADII.find((radius) => radius > 1.1 * wanted) ?? Math.max(...RADII);
}

/** @param {Seat} seat */
function map(seat) {
  let radius = radiusFor(seat.state);
  let lastFrame = 0;
  const scope = new Scope(seat, "Tactical map", (scope, now) => {
    const wanted = radiusFor(seat.state);
    radius = wanted + (radius - wanted) * Math.exp((lastFrame - now) / ZOOM_MS);
    lastFrame = now;
    drawMap(scope, seat, now, radius, seat.motion.blips(now));
  });
  return div(
    "scope",
    div(
      "glass",
      scope.canvas,
      div(
        "corner top left",
        readout(seat, "Heading", (ship) => format.bearing(ship.heading_degrees), "large"),
      ),
      div(
        "corner top right",
        readout(seat, "Speed", (ship) => format.whole(ship.speed_per_second), "large"),
      ),
      div(
        "corner bottom left",
        readout(seat, "Radius", (_, state) => format.distance(radiusFor(state)), "large"),
      ),
      div(
        "corner bottom right",
        readout(
          seat,
          "Target",
          ({ selection }) => selection?.range !== undefined && format.distance(selection.range),
          "large",
        ),
      ),
    ),
  );
}

/** @param {Seat} seat */
function crew(seat) {
  const posts = STATION_NAMES.filter((name) => name !== "captain").map((name) => {
    const status = el("small");
    const element = el(
      "li",
      { "data-station": name },
      icon(name),
      el("span", {}, STATIONS[name].title),
      status,
    );
    seat.watch((_, { guests }) => {
      setAttribute(element, "class", guests[name] ? "taken" : "");
      setText(status, guests[name] ? "Taken" : "Free");
    });
    return element;
  });
  return panel("Crew", "pinned crew", el("ul", "posts", ...posts), invitation());
}

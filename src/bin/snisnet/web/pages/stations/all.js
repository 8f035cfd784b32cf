// The stations, in the order in which they are offered.

import { captain } from "./captain.js";
import { comms } from "./comms.js";
import { damcon } from "./damcon.js";
import { engineering } from "./engineering.js";
import { navigation } from "./navigation.js";
import { science } from "./science.js";
import { weapons } from "./weapons.js";

/** @import { StationName } from "../state.js" */

export const STATIONS = { navigation, weapons, engineering, science, comms, damcon, captain };
export const STATION_NAMES = /** @type {StationName[]} */ (Object.keys(STATIONS));

/** @param {string} text */
export function stationNamed(text) {
  return STATION_NAMES.find((name) => name === text);
}

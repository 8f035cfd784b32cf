// The page: it shows the station that the address names, or else the list of stations.
// The station is in the address so that a reload returns to it.

import { Connection } from "./connection.js";
import { el } from "./dom.js";
import { Curtain } from "./frame/curtain.js";
import { Effects } from "./frame/effects.js";
import { header } from "./frame/header.js";
import { missionDialog } from "./frame/mission.js";
import { Picker } from "./frame/picker.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { Seat } from "./seat.js";
import { STATIONS, stationNamed } from "./stations/all.js";

/** @import { Aboard, Happening, State, StationName } from "./state.js" */

const stage = el("div", "stage");
const picker = new Picker();
const curtain = new Curtain();
const effects = new Effects();
document.body.append(stage, curtain.element, effects.element);

/** @type {StationName | undefined} */
let station;
/** @type {Seat | undefined} */
let seat;
/** @type {string | undefined} */
let version;

const connection = new Connection({
  onState: show,
  onRefusal: (reason) => effects.announce(reason, "warning"),
  onTrouble: (trouble) => {
    curtain.showTrouble(trouble);
    suspendIfCovered();
  },
});

function followAddress() {
  seat?.release();
  seat = undefined;
  station = stationNamed(location.hash.slice(1));
  connection.sitAt(station);
  document.body.dataset.station = station ?? "none";
  document.title = station ? STATIONS[station].title : "Bridge";
  stage.replaceChildren(...(station ? [] : [picker.element]));
}

/**
 * @param {State} state
 * @param {Happening[]} happenings
 */
function show(state, happenings) {
  version ??= state.version;
  if (version !== state.version) location.reload();
  curtain.showState(state, station !== undefined);
  suspendIfCovered();
  effects.update(state, happenings);
  if (!station) picker.update(state);
  if (!station || state.station !== station || !state.ship) return;
  const aboard = /** @type {Aboard} */ (state);
  // A server that comes back may be of the other generation, which has other controls.
  if (seat?.state.commands.join() !== aboard.commands.join()) takeSeat(station, aboard);
  seat?.update(aboard);
  for (const react of seat?.reactions ?? []) happenings.forEach(react);
}

/**
 * @param {StationName} name
 * @param {Aboard} state
 */
function takeSeat(name, state) {
  seat?.release();
  seat = new Seat(connection, state);
  const controls = el("main", `station ${name}`, ...STATIONS[name].build(seat));
  stage.replaceChildren(header(seat, name), controls, missionDialog(seat));
}

function suspendIfCovered() {
  if (curtain.isDown && !stage.inert) seat?.release();
  stage.inert = curtain.isDown;
}

/** @param {number} now */
function paint(now) {
  requestAnimationFrame(paint);
  if (curtain.isDown) return;
  for (const painter of seat?.painters ?? []) painter(now);
}

const activeSeat = () => (curtain.isDown || document.querySelector("dialog[open]") ? undefined : seat);
listenToKeyboard(activeSeat);
listenToGamepads(activeSeat);
addEventListener("hashchange", followAddress);
for (const name of ["blur", "pagehide"]) addEventListener(name, () => seat?.release());
document.addEventListener("visibilitychange", () => seat?.release());
followAddress();
requestAnimationFrame(paint);

// Navigation: steering, the throttle, the warp drive and docking.

import { button, commandButton, ejectButton, holdButton, toggle } from "../controls/button.js";
import { field } from "../controls/field.js";
import { drawer } from "../controls/panel.js";
import { facts, readout } from "../controls/readout.js";
import { slider } from "../controls/slider.js";
import { stick } from "../controls/stick.js";
import { div, el, setText } from "../dom.js";
import * as format from "../format.js";
import { missionButton } from "../frame/mission.js";
import { PAD } from "../gamepad.js";
import { direction } from "../scope/geometry.js";
import { Glide } from "../scope/motion.js";
import { drawAttitude, drawRadar } from "../scope/radar.js";
import { Scope } from "../scope/scope.js";
import { drawStarMap } from "../scope/stars.js";
import { Axis } from "../seat.js";
import { outOfOrder, warning } from "./advice.js";
import { berthOf, dockingAdvice } from "./docking.js";

/** @import { Seat, Station } from "../seat.js" */
/** @import { Aboard, Vector } from "../state.js" */

const ZOOM_STEP = 24;
/** A thumb that only means to turn may stray this far. */
const LEAST_THRUST = 0.2;

/** @type {Station} */
export const navigation = {
  title: "Navigation",
  duty: "Fly the ship, warp and dock.",
  guide: [
    "A new ship has no power. Engineering must power up before it can move.",
    "Push the throttle up, and steer with the stick. Plus and minus zoom the radar.",
    "Science's selection is your target, or tap a contact. Steer until the yellow dot is in the middle of the ball.",
    "To warp, raise the warp lever, wait for the charge, and engage. The drive needs power of its own.",
    "To dock, have Comms ask the starbase for permission. Switch the magnets on, follow the dot slowly, and do as the top line says.",
  ],
  build(seat) {
    const more = moreControls(seat);
    const switches = div(
      "switches row",
      toggle(seat, "Magnets", "magnets", (ship) => ship.docking_magnets, { key: "KeyM", padButton: PAD.x }),
      more.opener,
    );
    return [radar(seat), helm(seat), drives(seat), switches, more.element];
  },
  advise({ ship, commands, contacts = {} }) {
    const { lamps = {} } = ship;
    const stuck =
      outOfOrder(ship, "impulse", "The ship cannot move") ??
      outOfOrder(ship, "maneuvering", "The ship cannot turn") ??
      (ship.warp_lever > 0 ? outOfOrder(ship, "warp", "The warp drive cannot charge") : undefined);
    const docking = dockingAdvice(ship);
    if (stuck && !ship.docked) return stuck;
    if (docking) return docking;
    if (lamps.no_fuel) return warning("The fuel is gone. Comms can ask a starbase for a tow.");
    if (lamps.low_sensor_power) return warning("The radar is blind. Ask Engineering for sensor power.");
    if (lamps.core_ejected) return warning("The warp core is gone. Dock for a new one.");
    if (commands.includes("thrust"))
      return { text: "The throttle runs the reactor. Push the stick ahead to move." };
    if (ship.throttle === 0) return { text: "Push the throttle up to move, and steer with the stick." };
    const hasTarget = ship.selection?.range !== undefined || Object.keys(contacts).length === 0;
    return {
      text: hasTarget
        ? "Steer the yellow dot to the middle of the ball."
        : "Tap a contact, or ask Science for a target.",
    };
  },
};

/**
 * What to fly to: the contact that was tapped, or else science's selection. Near a starbase, it is
 * that starbase's berth.
 * @param {Aboard} state
 * @param {string | undefined} tapped
 * @returns {{ id?: string, name: string, course: Vector, toward?: Vector } | undefined}
 */
function targetOf({ ship, contacts, scan }, tapped) {
  const contact = tapped === undefined ? undefined : contacts?.[tapped];
  const berth = berthOf(ship, contact?.course[0] ?? ship.selection?.range);
  if (berth) return berth;
  if (contact) return { id: tapped, name: format.contactName(contact), course: contact.course };
  const { range, bearing = 0, mark = 0 } = ship.selection ?? {};
  if (range === undefined) return undefined;
  const name = ship.selected_waypoint === undefined ? scan?.name : `Waypoint ${ship.selected_waypoint}`;
  return { name: name || "Target", course: [range, bearing, mark] };
}

/** @param {Seat} seat */
function radar(seat) {
  /** @type {string | undefined} */
  let tapped;
  let selection = "";
  const range = new Glide(/** @type {[number]} */ ([1]));
  const name = el("b");
  const course = el("span");
  seat.watch((ship, state) => {
    range.set([ship.navigation_radius], performance.now());
    const nowSelected = `${ship.selected_object} ${ship.selected_waypoint}`;
    if (nowSelected !== selection) [selection, tapped] = [nowSelected, undefined];
    const target = targetOf(state, tapped);
    const [distance, bearing, mark] = target?.course ?? [];
    setText(name, target?.name ?? "No target");
    setText(
      course,
      target ? `${format.distance(distance)} · ${format.bearing(bearing)} · ${format.signed(mark)}` : "",
    );
  });
  const aim = () => {
    const target = targetOf(seat.state, tapped);
    if (!target) return undefined;
    const [distance, bearing, mark] = target.course;
    return {
      id: target.id,
      toward: /** @type {Vector} */ (
        (target.toward ?? direction(bearing, mark)).map((it) => it * Math.max(distance, 1))
      ),
    };
  };
  const scope = new Scope(seat, "Radar", (scope, now) => {
    if (seat.state.ship.starmap) drawStarMap(scope, seat.state.stars ?? []);
    else drawRadar(scope, seat, now, range.at(now)[0], aim());
  });
  scope.onTap((id) => (tapped = id));
  const ball = new Scope(seat, "Attitude ball", (ball, now) =>
    drawAttitude(ball, seat.motion.ship.at(now), aim()?.toward),
  );
  return div(
    "scope",
    div(
      "glass",
      scope.canvas,
      div(
        "corner top left",
        readout(seat, "Heading", (ship) => format.bearing(ship.heading_degrees), "large"),
        readout(seat, "Mark", ({ mark }) => mark !== undefined && format.signed(mark)),
      ),
      div(
        "corner top right",
        readout(seat, "Speed", (ship) => format.whole(ship.speed_per_second), "large"),
        readout(seat, "Altitude", ({ altitude }) => altitude !== undefined && format.distance(altitude)),
        readout(seat, "Alignment", ({ docking_alignment: it }) => it !== undefined && format.tenths(it)),
        readout(seat, "Approach", ({ docking_speed: it }) => it !== undefined && format.tenths(it)),
      ),
      div(
        "corner bottom left",
        readout(seat, "Radius", (ship) => format.distance(ship.navigation_radius)),
        zoomButtons(seat),
      ),
      div("corner bottom right inset", ball.canvas),
      missionButton(seat),
    ),
    el("p", { class: "strip", role: "group", "aria-label": "Target" }, name, course),
  );
}

/** @param {Seat} seat */
function zoomButtons(seat) {
  if (seat.state.ship.navigation_zoom === undefined) return false;
  const zoomIn = () => seat.command(`zoom navigation up ${ZOOM_STEP}`);
  const zoomOut = () => seat.command(`zoom navigation down ${ZOOM_STEP}`);
  seat.shortcuts.push(
    { label: "Zoom out", key: "Minus", padButton: PAD.leftBumper, press: zoomOut, repeats: true },
    { label: "Zoom in", key: "Equal", padButton: PAD.rightBumper, press: zoomIn, repeats: true },
  );
  return div(
    "row",
    button("Zoom out", zoomOut, { icon: "minus" }),
    button("Zoom in", zoomIn, { icon: "plus" }),
  );
}

/** @param {Seat} seat */
function helm(seat) {
  const yaw = seat.axis("steer yaw", { label: "Turn", keys: ["ArrowLeft", "ArrowRight"], padAxis: 0 });
  if (!seat.can("pitch"))
    return div("helm column", stick(seat, "Steering", yaw, thrust(seat), ["Ahead", "Astern"]));
  const pitch = seat.axis("steer pitch", {
    label: "Pitch",
    keys: ["ArrowDown", "ArrowUp"],
    padAxis: 1,
    padSign: -1,
  });
  const roll = seat.axis("steer roll", { label: "Roll", keys: ["KeyQ", "KeyE"], padAxis: 2 });
  return div(
    "helm column",
    stick(seat, "Steering", yaw, pitch, ["Up", "Down"]),
    div(
      "row",
      holdButton(seat, "Roll left", (isHeld) => roll.push("left", isHeld ? -0.7 : 0), { icon: "rollLeft" }),
      el("span", "caption", "Roll"),
      holdButton(seat, "Roll right", (isHeld) => roll.push("right", isHeld ? 0.7 : 0), { icon: "rollRight" }),
    ),
  );
}

/**
 * In 2013's game the throttle only drives the reactor, and the ship moves by pushes: one on each tick.
 * @param {Seat} seat
 */
function thrust(seat) {
  const axis = new Axis(
    { label: "Thrust", keys: ["ArrowDown", "ArrowUp"], padAxis: 1, padSign: -1 },
    () => {},
  );
  seat.axes.push(axis);
  seat.watch(() => {
    if (Math.abs(axis.value) > LEAST_THRUST) seat.command(`thrust ${axis.value > 0 ? "ahead" : "astern"}`);
  });
  return axis;
}

/** @param {Seat} seat */
function drives(seat) {
  const engage = () => seat.command("engage");
  seat.shortcuts.push({ label: "Engage warp", key: "KeyJ", padButton: PAD.y, press: engage });
  return div(
    "drives",
    slider(seat, {
      label: "Throttle",
      control: "throttle",
      value: (ship) => ship.throttle,
      effect: (ship) => ship.impulse?.power_flow ?? ship.throttle,
      keys: ["KeyS", "KeyW"],
      padButtons: [PAD.leftTrigger, PAD.rightTrigger],
    }),
    toggle(seat, "Reverse", "reverse", (ship) => ship.reverse, { key: "KeyR", padButton: PAD.b }) ||
      commandButton(seat, "Astern", "thrust", "astern"),
    slider(seat, {
      label: "Warp",
      control: "warp",
      value: (ship) => ship.warp_lever,
      effect: (ship) => ship.warp_charge,
      text: (ship) => format.tenths(ship.warp_factor),
      keys: ["KeyA", "KeyD"],
      classes: "violet",
    }),
    button("Engage", engage, { classes: "violet primary" }),
  );
}

/** @param {Seat} seat */
function moreControls(seat) {
  return drawer(
    "Flight systems",
    div(
      "keys-grid",
      commandButton(seat, "Orbit", "orbit", "toggle"),
      toggle(seat, "Lights", "lights", (ship) => ship.exterior_lights),
      toggle(seat, "Star map", "starmap", (ship) => ship.starmap),
      ejectButton(seat),
    ),
    seat.can("computer") && field("Tell the computer", (text) => seat.command(`computer ${text}`)),
    facts(seat, (ship) => ({
      Position: format.position([ship.x, ship.y, ship.z]),
      "Yaw, pitch, roll":
        ship.yaw_rate !== undefined &&
        `${[ship.yaw_rate, ship.pitch_rate, ship.roll_rate].map(format.signed).join(" ")} /s`,
      Arrival: ship.selection?.eta_seconds !== undefined && format.duration(ship.selection.eta_seconds),
      "Warp needed": ship.selection?.warp_needed !== undefined && format.tenths(ship.selection.warp_needed),
    })),
  );
}

// Science: scanning contacts, choosing the crew's target, and waypoints.

import { button, holdButton, localToggle, toggle } from "../controls/button.js";
import { field } from "../controls/field.js";
import { panel, tabs } from "../controls/panel.js";
import { facts, readout } from "../controls/readout.js";
import { slider } from "../controls/slider.js";
import { div, el, keyedList, setAttribute, setText } from "../dom.js";
import * as format from "../format.js";
import { missionButton } from "../frame/mission.js";
import { PAD } from "../gamepad.js";
import { shieldChart } from "../scope/charts.js";
import { DEGREE } from "../scope/geometry.js";
import { drawMap } from "../scope/map.js";
import { Glide } from "../scope/motion.js";
import { Scope } from "../scope/scope.js";
import { outOfOrder } from "./advice.js";
import { contactList } from "./contact-list.js";

/** @import { Seat, Station } from "../seat.js" */
/** @import { Aboard, Contact } from "../state.js" */

/** The long-range view reaches this many times as far as the beam. */
const LONG_RANGE = 4;
const SPREAD = { step: 10, least: 5, most: 85 };

/** @type {Station} */
export const science = {
  title: "Science",
  duty: "Scan space and pick targets.",
  guide: [
    "Specks on the map are unidentified. Tap the map to point the beam at them, or switch the sweep on.",
    "A narrow beam identifies things that are far away. Raise the range to see further.",
    "Tap a contact to select it. Navigation and Weapons then see it as their target.",
    "To find a starbase, switch to the long range and sweep. Starbases and planets show from four times as far.",
    "The Target page shows a ship's shields. Tell Weapons the wavelength at the yellow mark.",
  ],
  build(seat) {
    const target = panel("Target", "pinned target", ...details(seat));
    const pages = tabs(
      panel(
        "Contacts",
        "",
        contactList(seat, "Nothing is identified yet.", isListed, (id) => select(seat, id)),
      ),
      target,
      panel("Beam", "pinned beam", ...beamControls(seat)),
      seat.can("add waypoint") && panel("Waypoints", "", ...waypoints(seat)),
    );
    const next = () => seat.command("select next");
    seat.shortcuts.push({ label: "Select the next contact", key: "KeyN", padButton: PAD.y, press: next });
    return [map(seat), pages.element];
  },
  advise({ ship, contacts = {} }) {
    const blind = outOfOrder(ship, "sensors", "The sensors are weak");
    if (blind) return blind;
    if (ship.selection?.range !== undefined) return { text: "Navigation and Weapons can see your target." };
    if (Object.values(contacts).some(isListed))
      return { text: "Tap a contact to make it the crew's target." };
    return { text: "Raise the range, and tap the map to point the beam." };
  },
};

/** @param {Contact} contact */
function isListed({ scanned, kind }) {
  return Boolean(scanned) && !["laser", "torpedo", "waypoint"].includes(kind ?? "");
}

/**
 * Selects a contact, or clears the selection if it is that contact.
 * @param {Seat} seat
 * @param {string} id
 */
function select(seat, id) {
  seat.command(`select ${seat.state.contacts?.[id]?.selected ? "none" : id}`);
}

/** @param {Seat} seat */
function map(seat) {
  let isLongRange = false;
  const range = new Glide(/** @type {[number]} */ ([1]));
  const shownRange = () => seat.state.ship.science_range * (isLongRange ? LONG_RANGE : 1);
  seat.watch(() => range.set([shownRange()], performance.now()));
  const scope = new Scope(seat, "Map", (scope, now) => {
    const blips = seat.motion
      .blips(now)
      .filter((it) => isLongRange || it.on_science || it.kind === "waypoint");
    drawMap(scope, seat, now, range.at(now)[0], blips);
  });
  scope.onTap((id, x, y) => {
    const contact = seat.state.contacts?.[id ?? ""];
    if (id && (contact?.scanned || contact?.kind === "waypoint")) seat.command(`select ${id}`);
    if (seat.state.ship.science_sweep) return;
    seat.command(`beam bearing ${Math.round(Math.atan2(x, -y) / DEGREE + 360) % 360}`);
  });
  const far = localToggle("Far", (isOn) => (isLongRange = isOn));
  setAttribute(far, "title", "Long range");
  return div(
    "scope",
    div(
      "glass",
      scope.canvas,
      div(
        "corner top left",
        readout(seat, "Radius", () => format.distance(shownRange()), "large"),
      ),
      div(
        "corner top right",
        readout(seat, "Beam", (ship) => format.bearing(ship.beam_bearing), "large"),
      ),
      div("corner bottom left", far),
      div(
        "corner bottom right",
        toggle(seat, "Sweep", "sweep", (ship) => ship.science_sweep, { key: "KeyR", padButton: PAD.x }),
      ),
      missionButton(seat),
    ),
  );
}

/** @param {Seat} seat */
function beamControls(seat) {
  const axis = seat.axis("beam steer", {
    label: "Turn the beam",
    keys: ["ArrowLeft", "ArrowRight"],
    padAxis: 0,
  });
  /** @param {number} step */
  const widen = (step) => () => {
    const spread = Math.min(Math.max(seat.state.ship.beam_spread + step, SPREAD.least), SPREAD.most);
    seat.command(`beam spread ${Math.round(spread)}`);
  };
  seat.shortcuts.push(
    {
      label: "Narrower",
      key: "ArrowDown",
      padButton: PAD.leftBumper,
      press: widen(-SPREAD.step),
      repeats: true,
    },
    { label: "Wider", key: "ArrowUp", padButton: PAD.rightBumper, press: widen(SPREAD.step), repeats: true },
  );
  return [
    slider(seat, {
      label: "Range",
      control: "zoom science",
      value: (ship) => ship.science_zoom,
      text: (ship) => format.distance(ship.science_range),
      keys: ["KeyS", "KeyW"],
      padButtons: [PAD.leftTrigger, PAD.rightTrigger],
    }),
    div(
      "steppers",
      div(
        "stepper",
        holdButton(seat, "Turn the beam left", (isHeld) => axis.push("left", isHeld ? -0.6 : 0), {
          icon: "left",
        }),
        readout(seat, "Bearing", (ship) => format.bearing(ship.beam_bearing)),
        holdButton(seat, "Turn the beam right", (isHeld) => axis.push("right", isHeld ? 0.6 : 0), {
          icon: "right",
        }),
      ),
      div(
        "stepper",
        button("Narrower", widen(-SPREAD.step), { icon: "minus" }),
        readout(seat, "Width", (ship) => `${format.whole(ship.beam_spread)}°`),
        button("Wider", widen(SPREAD.step), { icon: "plus" }),
      ),
    ),
  ];
}

/**
 * @param {number | undefined} value
 * @param {(value: number) => string} write
 */
function ifAny(value, write) {
  return value !== undefined && write(value);
}

/** @param {Aboard} state */
function factsOfTarget({ ship: { selection = {} }, scan = {} }) {
  const cargo = (scan.cargo_bays ?? [])
    .filter(({ quantity }) => quantity >= 0.5)
    .map(({ item, quantity }) => `${format.whole(quantity)} of no. ${item}`);
  return {
    Range: ifAny(selection.range, format.distance),
    Bearing: ifAny(selection.bearing, format.bearing),
    Mark: ifAny(selection.mark, format.signed),
    Closing: ifAny(selection.closing_rate, (rate) => `${format.whole(rate)}/s`),
    Arrival: ifAny(selection.eta_seconds, format.duration),
    "Warp needed": ifAny(selection.warp_needed, format.tenths),
    Faction: scan.faction,
    Class: scan.ship_class,
    Registration: ifAny(scan.registration, format.whole),
    Bounty: scan.bounty && "Offered",
    "Life forms": ifAny(scan.lifeforms, format.whole),
    Cargo: cargo.join(", "),
    Carbon: ifAny(scan.carbon, format.percent),
    Silicates: ifAny(scan.silicates, format.percent),
    "Nickel, iron": ifAny(scan.nickel_iron, format.percent),
    "Precious metals": ifAny(scan.precious_metals, format.percent),
    Government: scan.government,
    Technology: scan.technology,
    Economy: scan.economy,
    Security: scan.security,
  };
}

/** @param {Seat} seat */
function details(seat) {
  const [name, kind, notes] = [el("b"), el("span"), el("p", "said")];
  const chart = shieldChart(seat, "The target's shields by wavelength", (state) => state.scan, "No shields");
  const actions = div(
    "row actions",
    seat.can("tractor") && button("Tow", () => seat.command("tractor selected")),
    seat.can("tractor") && button("Let go", () => seat.command("tractor none")),
    seat.can("mine") && button("Mine", () => seat.command("mine selected")),
  );
  seat.watch(({ selected_waypoint: row }, { scan }) => {
    const waypoint = row === undefined ? "No target" : `Waypoint ${row}`;
    setText(name, scan ? format.contactName(scan) : waypoint);
    setText(kind, scan ? format.kindName(scan.kind) : "");
    setText(notes, [scan?.description, scan?.mission_text].filter(Boolean).join("\n"));
    chart.hidden = !scan?.shield_curve?.some((level) => level > 0);
  });
  return [
    el("p", "strip", name, kind),
    chart,
    facts(seat, (_, state) => factsOfTarget(state)),
    notes,
    actions,
  ];
}

/** @param {Seat} seat */
function waypoints(seat) {
  const list = div("list");
  const show = keyedList(
    list,
    (/** @type {[string, Contact]} */ [id]) => id,
    ([id, { name = "" }]) => {
      const course = el("span", "value");
      const choose = button(name, () => select(seat, id), { classes: "entry" });
      choose.append(course);
      return {
        element: div(
          "row",
          choose,
          button(`Remove ${name}`, () => seat.command(`clear ${id}`), { icon: "close" }),
        ),
        update: ([
          ,
          {
            course: [range, bearing],
            selected = false,
          },
        ]) => {
          setText(course, `${format.distance(range)} · ${format.bearing(bearing)}`);
          setAttribute(choose, "aria-pressed", selected);
        },
      };
    },
  );
  seat.watch((_, { contacts = {} }) =>
    show(Object.entries(contacts).filter(([, it]) => it.kind === "waypoint")),
  );
  /** @param {(number | undefined)[]} point */
  const add = (point) => seat.command(`add waypoint ${format.position(point)}`);
  const atTarget = button("Mark target", () => add(seat.state.scan?.position ?? []));
  seat.watch((_, { scan }) => (atTarget.disabled = !scan?.position));
  const here = () => add([seat.state.ship.x, seat.state.ship.y, seat.state.ship.z]);
  return [
    div("row", button("Mark here", here), atTarget),
    field("Coordinates: x y z", (text) => seat.command(`add waypoint ${text}`)),
    list,
    facts(seat, (ship) => ({
      Position: format.position([ship.x, ship.y, ship.z]),
      System: ship.solar_system,
    })),
  ];
}

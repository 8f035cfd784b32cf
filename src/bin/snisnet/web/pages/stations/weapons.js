// Weapons: aiming the gun, and firing phasers, torpedoes and missiles.

import { button, holdButton } from "../controls/button.js";
import { panel } from "../controls/panel.js";
import { readout } from "../controls/readout.js";
import { slider } from "../controls/slider.js";
import { stick } from "../controls/stick.js";
import { div, el, setFraction, setText } from "../dom.js";
import * as format from "../format.js";
import { missionButton } from "../frame/mission.js";
import { PAD } from "../gamepad.js";
import { shieldChart } from "../scope/charts.js";
import { drawAllRound, drawGunsight } from "../scope/gunsight.js";
import { Scope } from "../scope/scope.js";
import { isShip } from "../scope/symbols.js";
import { outOfOrder, warning } from "./advice.js";
import { contactList } from "./contact-list.js";

/** @import { Seat, Station } from "../seat.js" */
/** @import { Contact, Ship } from "../state.js" */

/** @type {Station} */
export const weapons = {
  title: "Weapons",
  duty: "Aim the gun and open fire.",
  guide: [
    "Tap a contact, or press Next target, to swing the gun onto it. Hold Follow to keep it there.",
    "The stick aims by hand. The small radar shows all round the gun: its rim is behind you.",
    "Phasers recharge by themselves. Red brackets mean that a ship is within a torpedo's reach.",
    "When Science selects a ship, tune the wavelength to the yellow mark on its shield curve.",
    "In the real game the gun cannot point below the ship. Ask Navigation to roll.",
  ],
  build(seat) {
    const gunner = new Gunner(seat);
    const targets = contactList(seat, "No ship is on the radar.", isTarget, (id) => gunner.aimAt(id));
    return [
      sight(seat, gunner),
      panel("Targets", "targets", targets),
      aiming(seat, gunner),
      triggers(seat),
      tuning(seat),
    ];
  },
  advise({ ship, contacts = {} }) {
    const stuck = outOfOrder(ship, "phasers", "The phasers cannot charge");
    if (stuck) return stuck;
    if (ship.in_secure_area) return warning("This is policed space. Firing here brings the police.");
    const ships = Object.values(contacts).filter((it) => it.on_weapons && isShip(it.kind));
    if (ships.some((it) => it.in_phaser_range)) return { text: "A ship is in range. Hold Follow, and fire." };
    return {
      text:
        ships.length > 0
          ? "No ship is in range. Ask Navigation to close in."
          : "There is no ship on the radar.",
    };
  },
};

/** @param {Contact} contact */
function isTarget({ on_weapons, selected, kind }) {
  return Boolean(on_weapons && (selected || isShip(kind)));
}

/** The target that this page has chosen. */
class Gunner {
  /** @type {string | undefined} */
  target;
  isFollowing = false;
  #seat;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    seat.watch((_, { contacts = {} }) => {
      if (this.target !== undefined && !(this.target in contacts)) this.target = undefined;
      if (this.isFollowing && this.target) this.aimAt(this.target);
    });
  }

  /** @param {string | undefined} id */
  aimAt(id) {
    if (id === undefined) return;
    this.target = id;
    this.#seat.set("aim at", id);
  }

  /** Takes science's selection first, and then each ship in turn, from the nearest. */
  aimAtNext() {
    const all = this.#seat.motion.blips(performance.now()).filter(isTarget);
    all.sort((a, b) => Number(b.selected ?? false) - Number(a.selected ?? false));
    this.aimAt(all[(all.findIndex(({ id }) => id === this.target) + 1) % all.length]?.id);
  }

  /** @param {boolean} isFollowing */
  follow(isFollowing) {
    this.isFollowing = isFollowing;
    if (isFollowing && this.target === undefined) this.aimAtNext();
  }
}

/** @param {Contact} contact */
function reachOf({ in_torpedo_range, in_phaser_range }) {
  if (in_torpedo_range) return "in range";
  return in_phaser_range ? "phasers only" : "out of range";
}

/**
 * @param {Seat} seat
 * @param {Gunner} gunner
 */
function sight(seat, gunner) {
  const view = new Scope(seat, "Gunsight", (scope, now) => drawGunsight(scope, seat, now, gunner.target));
  const radar = new Scope(seat, "All-round radar", (scope, now) =>
    drawAllRound(scope, seat, now, gunner.target),
  );
  for (const scope of [view, radar]) scope.onTap((id) => gunner.aimAt(id));
  const [name, range] = [el("b"), el("span")];
  seat.watch((_, { contacts }) => {
    const target = contacts?.[gunner.target ?? ""];
    setText(name, target ? format.contactName(target) : "No target");
    setText(range, target ? `${format.distance(target.course[0])} · ${reachOf(target)}` : "");
  });
  return div(
    "scope",
    div(
      "glass",
      view.canvas,
      div(
        "corner top left",
        readout(seat, "Gun", (ship) => format.bearing(ship.gun_bearing), "large"),
        readout(seat, "Mark", ({ gun_mark }) => gun_mark !== undefined && format.signed(gun_mark)),
      ),
      div("corner bottom right inset wide", radar.canvas),
      missionButton(seat),
    ),
    el("p", { class: "strip", role: "group", "aria-label": "Target" }, name, range),
  );
}

/**
 * @param {Seat} seat
 * @param {Gunner} gunner
 */
function aiming(seat, gunner) {
  const yaw = seat.axis("gun steer yaw", {
    label: "Turn the gun",
    keys: ["ArrowLeft", "ArrowRight"],
    padAxis: 0,
  });
  const pitch =
    seat.can("gun pitch") &&
    seat.axis("gun steer pitch", {
      label: "Raise the gun",
      keys: ["ArrowDown", "ArrowUp"],
      padAxis: 1,
      padSign: -1,
    });
  const next = () => gunner.aimAtNext();
  const follow = () => (gunner.target ? gunner.aimAt(gunner.target) : next());
  seat.shortcuts.push(
    { label: "Next target", key: "KeyN", padButton: PAD.y, press: next },
    { label: "Follow", key: "KeyF", padButton: PAD.leftTrigger, press: follow, repeats: true },
  );
  return div(
    "helm column",
    stick(seat, "Gun", yaw, pitch, ["Up", "Down"]),
    div(
      "row",
      button("Next target", next),
      holdButton(seat, "Follow", (isHeld) => gunner.follow(isHeld)),
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {Omit<import("../seat.js").Shortcut, "press">} shortcut
 * @param {string[]} commands
 * @param {(ship: Ship) => { readiness: number, text: string }} read
 */
function trigger(seat, shortcut, commands, read) {
  const press = () => seat.command(...commands);
  const status = el("span", "value");
  const element = button(shortcut.label, press, { classes: "trigger", atOnce: true });
  element.append(status);
  seat.shortcuts.push({ ...shortcut, press });
  seat.watch((ship) => {
    const { readiness, text } = read(ship);
    setFraction(element, "--value", readiness);
    setText(status, text);
  });
  return element;
}

/** @param {Seat} seat */
function triggers(seat) {
  const phasers = { label: "Phasers", key: "Space", padButton: PAD.rightTrigger };
  const torpedo = { label: "Torpedo", key: "KeyT", padButton: PAD.rightBumper };
  const missile = { label: "Missile", key: "KeyM", padButton: PAD.leftBumper };
  return div(
    "triggers column",
    trigger(seat, phasers, ["fire phasers"], ({ phaser_charge: charge }) => ({
      readiness: charge / format.FULL_LEVEL,
      text: `${format.level(charge)} charged`,
    })),
    trigger(seat, torpedo, ["fire torpedo", "load torpedo"], (ship) => {
      const idle = ship.can_load_torpedo ? "press to load" : "none";
      const tube = ship.torpedoes_loading > 0 ? "loading" : idle;
      return {
        readiness: ship.torpedoes_loaded > 0 ? 1 : 0.3 * ship.torpedoes_loading,
        text: `${format.whole(ship.torpedoes_total)} · ${ship.torpedoes_loaded > 0 ? "ready" : tube}`,
      };
    }),
    seat.state.ship.missiles !== undefined &&
      trigger(seat, missile, ["fire missile"], ({ missiles = 0 }) => ({
        readiness: missiles,
        text: `${missiles} left`,
      })),
  );
}

/** @param {Seat} seat */
function tuning(seat) {
  return div(
    "tuning",
    shieldChart(
      seat,
      "The shields of science's selection",
      (state) => state.scan,
      "No shield scan from Science",
    ),
    slider(seat, {
      label: "Wavelength",
      control: "wavelength",
      value: (ship) => ship.phaser_wavelength,
      effect: () => 0,
      text: (ship) => format.whole(ship.wavelength_dial),
      keys: ["KeyA", "KeyD"],
      padButtons: [PAD.x, PAD.b],
    }),
  );
}

// Engineering: power and coolant for each system.

import { button, commandButton, ejectButton, localToggle, toggle } from "../controls/button.js";
import { drawer } from "../controls/panel.js";
import { facts, meter } from "../controls/readout.js";
import { slider } from "../controls/slider.js";
import { div, el, setAttribute } from "../dom.js";
import * as format from "../format.js";
import { supplyMeter } from "../frame/header.js";
import { missionButton } from "../frame/mission.js";
import { PAD } from "../gamepad.js";
import { shieldChart } from "../scope/charts.js";
import { isUnpowered, warning, worstSystem } from "./advice.js";
import { healthMeter } from "./condition.js";

/** @import { Seat, Station } from "../seat.js" */
/** @import { SystemName } from "../state.js" */

const PRESETS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
/** The bar for amps is full at this. */
const MOST_AMPS = 200;
/** The supply gives 100 volts until it is overloaded. */
const SAGGING_VOLTS = 90;

/** @type {Station} */
export const engineering = {
  title: "Engineering",
  duty: "Power the ship. Start here.",
  guide: [
    "Press Power up. Until then the ship cannot move, see or shoot.",
    "Each system has a yellow slider for power and a blue one for coolant. The bright bar is what really flows.",
    "A system with too little coolant heats up, and then takes damage.",
    "Power up leaves the warp drive, comms and the tractor off. Give them power when the crew needs them.",
    "The supply is limited. If the volts sag, take power from something else.",
  ],
  build(seat) {
    const more = moreControls(seat);
    const systems = format.SYSTEMS.filter(([name]) => seat.state.ship[name]);
    return [
      div("supply row", ...gauges(seat)),
      div("orders row", powerUp(seat), flares(seat), missionButton(seat), more.opener),
      div("systems", ...systems.map(([name, label]) => system(seat, name, label))),
      more.element,
    ];
  },
  advise({ ship, commands }) {
    const [, hot] = format.SYSTEMS.find(([name]) => ship[`${name}_condition`]?.overheating) ?? [];
    const worst = worstSystem(ship);
    const start = commands.includes("preset") ? "Press Power up." : "Raise the power sliders.";
    if (isUnpowered(ship)) return warning(`The ship has no power. ${start}`);
    if (hot) return { text: `Overheating: ${hot}. Add coolant, or cut its power.`, tone: "danger" };
    if (ship.lamps?.low_fuel) return warning("Fuel is low. Dock at a starbase.");
    if (ship.warp_lever > 0 && !ship.warp?.power)
      return warning("Navigation wants to warp. Give Warp power and coolant.");
    if (ship.berth_range !== undefined && !ship.docked && ship.shields?.power) {
      return { text: "A starbase may want the shields' power cut before we dock." };
    }
    if ((ship.volts ?? 100) < SAGGING_VOLTS)
      return warning("The supply is overloaded. Take power from something.");
    if (worst && worst.health < 50) return warning(`Heavy damage: ${worst.label}. Tell Damage control.`);
    return { text: "Watch the heat. Give a hot system more coolant." };
  },
};

/**
 * @param {Seat} seat
 * @param {SystemName} name
 * @param {string} label
 */
function system(seat, name, label) {
  const word = name.replace("_", "-");
  /** @type {Parameters<typeof meter>[2]} */
  const readHeat = (ship) => {
    const heat = ship[name]?.heat;
    if (heat === undefined) return false;
    const fraction = heat / format.FULL_LEVEL;
    const warmth = fraction > 0.8 ? "warning" : undefined;
    return {
      fraction,
      text: format.level(heat),
      tone: ship[`${name}_condition`]?.overheating ? "danger" : warmth,
    };
  };
  const element = el(
    "section",
    { class: "system", "aria-label": label },
    el("h2", {}, label),
    slider(seat, {
      label: `${label} power`,
      caption: "Power",
      control: `power ${word}`,
      value: (ship) => ship[name]?.power,
      effect: (ship) => ship[name]?.power_flow ?? ship[name]?.power,
      classes: "power",
    }),
    slider(seat, {
      label: `${label} coolant`,
      caption: "Cool",
      control: `coolant ${word}`,
      value: (ship) => ship[name]?.coolant,
      effect: (ship) => ship[name]?.coolant_flow,
      classes: "coolant",
    }),
    meter(seat, `${label} heat`, readHeat, { caption: "Heat", classes: "heat" }),
    healthMeter(seat, name, label, "Health"),
  );
  seat.watch((ship) => {
    const { overheating, failing } = ship[`${name}_condition`] ?? {};
    setAttribute(element, "data-tone", overheating || failing ? "danger" : "");
  });
  return element;
}

/** @param {Seat} seat */
function gauges(seat) {
  /**
   * @param {string} label
   * @param {"reactor_output" | "reactor_heat"} name
   */
  const levelMeter = (label, name) =>
    meter(
      seat,
      label,
      ({ [name]: it }) => it !== undefined && { fraction: it / format.FULL_LEVEL, text: format.level(it) },
    );
  return [
    meter(
      seat,
      "Amps",
      ({ amps }) => amps !== undefined && { fraction: amps / MOST_AMPS, text: format.whole(amps) },
    ),
    meter(seat, "Volts", ({ volts }) => {
      if (volts === undefined) return false;
      return {
        fraction: volts / 100,
        text: format.whole(volts),
        tone: volts < SAGGING_VOLTS ? "warning" : undefined,
      };
    }),
    supplyMeter(seat, "Oxygen", "oxygen"),
    levelMeter("Reactor", "reactor_output"),
    levelMeter("Reactor heat", "reactor_heat"),
  ];
}

/** @param {Seat} seat */
function powerUp(seat) {
  if (!seat.can("preset")) return false;
  const press = () => seat.command("preset 1");
  const element = button("Power up", press, { classes: "primary" });
  seat.shortcuts.push({ label: "Power up", key: "KeyP", padButton: PAD.y, press });
  seat.watch((ship) => element.classList.toggle("beckons", isUnpowered(ship)));
  return element;
}

/** @param {Seat} seat */
function flares(seat) {
  if (!seat.can("fire")) return false;
  const element =
    seat.state.ship.missile_lock !== undefined && commandButton(seat, "Flares", "fire", "flare");
  if (!element) return false;
  seat.shortcuts.push({ label: "Flares", key: "KeyF", padButton: PAD.x, press: () => element.click() });
  seat.watch((ship) => element.classList.toggle("beckons", Boolean(ship.missile_lock)));
  return element;
}

/** @param {Seat} seat */
function presets(seat) {
  if (!seat.can("preset")) return false;
  let isSaving = false;
  const save = localToggle("Save as", (isOn) => (isSaving = isOn));
  const keys = PRESETS.map((number) => {
    const key = button(String(number), () => {
      seat.command(`${isSaving ? "save " : ""}preset ${number}`);
      if (isSaving) save.click();
    });
    setAttribute(key, "aria-label", `Preset ${number}`);
    return key;
  });
  return div("presets", ...keys, save);
}

/** @param {Seat} seat */
function moreControls(seat) {
  return drawer(
    "Presets and shields",
    presets(seat),
    div(
      "column",
      slider(seat, { label: "Shield lever", control: "shields", value: (ship) => ship.shield_lever }),
      div(
        "row",
        toggle(seat, "Silence", "silence", (ship) => ship.alarms_silenced),
        ejectButton(seat),
      ),
    ),
    shieldChart(seat, "Our shields by wavelength", (state) => state.shields, "The shields are down"),
    facts(seat, (ship) => ({
      "Fuel lasts": ship.fuel_seconds !== undefined && format.duration(ship.fuel_seconds),
      Temperature: ship.temperature !== undefined && format.whole(ship.temperature),
      Alarm: ship.lamps && (ship.lamps.alarm ? "Sounding" : "Quiet"),
    })),
  );
}

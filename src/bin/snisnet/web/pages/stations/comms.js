// Comms: talking to starbases and ships, red alert, the main screen and ciphers.

import { button, toggle } from "../controls/button.js";
import { field } from "../controls/field.js";
import { log } from "../controls/log.js";
import { panel, tabs } from "../controls/panel.js";
import { facts, readout } from "../controls/readout.js";
import { slider } from "../controls/slider.js";
import { div, el, setText } from "../dom.js";
import * as format from "../format.js";
import { missionButton } from "../frame/mission.js";
import { PAD } from "../gamepad.js";
import { noiseChart } from "../scope/charts.js";
import { warning } from "./advice.js";
import { contactList } from "./contact-list.js";

/** @import { Seat, Station } from "../seat.js" */

/** The lines that the game's server answers. */
const REPORTS = { Inventory: "/inventory", Manifest: "/manifest", Passengers: "/passengers", Help: "/help" };
const SCREENS = {
  Space: "main",
  Navigation: "navigation",
  Weapons: "weapons",
  Engineering: "engineering",
  Science: "science",
  Comms: "comms",
  Damage: "damcon",
};
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @type {Station} */
export const comms = {
  title: "Comms",
  duty: "Hail starbases and sound the alert.",
  guide: [
    "Tap a starbase under Hail to call it. The list has what Science has identified.",
    "A starbase answers with a menu in the log. Tap a choice. For permission to dock, Engineering must first cut the shields' power.",
    "Type in the field to talk. Crews hear each other only on the same channel.",
    "Red alert is felt on every screen.",
  ],
  build(seat) {
    const pages = tabs(
      seat.can("hail") && hailing(seat),
      seat.can("channel") && reports(seat),
      mainScreen(seat),
      seat.can("guess") && cipher(seat),
    );
    const status = div(
      "status row",
      toggle(seat, "Red alert", "red-alert", (ship) => ship.red_alert, {
        key: "KeyR",
        padButton: PAD.y,
        classes: "hazard",
      }),
      readout(seat, "Channel", ({ channel }) => channel !== undefined && String(channel)),
      seat.state.ship.emf !== undefined && noiseChart(seat),
      missionButton(seat),
    );
    const radio = div(
      "radio column",
      div("scope", log(seat)),
      field("Say something", (text) => seat.command(`say ${text}`)),
    );
    return [radio, status, pages.element];
  },
  advise({ ship, commands, log = {} }) {
    if (ship.lamps?.scan_detected) return warning("Somebody is scanning us.");
    if (!commands.includes("hail")) return { text: "Type a line to talk to the other ships." };
    if (ship.docked) return { text: "Docked. Hail the starbase for fuel, repairs and trade." };
    return {
      text:
        Object.keys(log).length > 0
          ? "Tap a numbered choice in the log to answer."
          : "Tap a starbase to hail it.",
    };
  },
};

/** @param {Seat} seat */
function hailing(seat) {
  /** @param {string | undefined} name */
  const hail = (name) => seat.command(`hail ${name}`);
  return panel(
    "Hail",
    "pinned hail",
    contactList(
      seat,
      "Science has identified nobody yet.",
      () => true,
      (_, { name }) => hail(name),
    ),
    field("Hail by name", hail),
  );
}

/** @param {Seat} seat */
function reports(seat) {
  const keys = Object.entries(REPORTS).map(([label, line]) =>
    button(label, () => seat.command(`say ${line}`)),
  );
  return panel(
    "Ship",
    "",
    div("keys-grid", ...keys),
    div(
      "row",
      field("Channel", (text) => seat.command(`channel ${text}`), { inputMode: "numeric" }),
      field("Computer", (text) => seat.command(`computer ${text}`)),
    ),
    facts(seat, (ship) => ({ Stardate: format.tenths(ship.stardate), Funds: format.whole(ship.wallet) })),
  );
}

/** @param {Seat} seat */
function mainScreen(seat) {
  const keys = Object.entries(SCREENS).map(([label, name]) =>
    button(label, () => seat.command(`screen ${name}`)),
  );
  return panel(
    "Screen",
    "",
    el("p", "note", "What the game's own main screen shows."),
    div(
      "keys-grid",
      ...keys,
      toggle(seat, "Radio text", "comms-screen", (ship) => ship.comms_on_screen),
    ),
    slider(seat, { label: "Zoom", control: "zoom main", value: (ship) => ship.main_zoom }),
  );
}

/** @param {Seat} seat */
function cipher(seat) {
  const [text, frequency] = [el("p", "said cipher"), el("p", "note")];
  const inputs = LETTERS.map((letter) =>
    el("input", {
      "aria-label": `Guess for ${letter}`,
      maxlength: "1",
      autocomplete: "off",
      autocapitalize: "characters",
    }),
  );
  inputs.forEach((input, index) => {
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => {
      const guess = [...(seat.state.cipher?.guess ?? "").padEnd(LETTERS.length, "_")];
      guess[index] = /^[a-z]$/i.test(input.value) ? input.value.toUpperCase() : "_";
      seat.command(`guess ${guess.join("")}`);
    });
  });
  const key = div(
    "cipher-key",
    ...inputs.map((input, index) => el("label", "caption", LETTERS[index], input)),
  );
  const reset = button("Clear the guesses", () => seat.command("guess none"));
  seat.watch((_, { cipher }) => {
    key.hidden = reset.hidden = !cipher?.text;
    setText(text, cipher?.text ? `${cipher.text}\n${cipher.deciphered}` : "");
    setText(
      frequency,
      cipher?.text ? `Most common first: ${cipher.by_frequency}` : "No enciphered message has come.",
    );
    inputs.forEach((input, index) => {
      if (input !== document.activeElement) input.value = cipher?.guess[index]?.replace("_", "") ?? "";
    });
  });
  return panel("Cipher", "", text, frequency, key, reset);
}

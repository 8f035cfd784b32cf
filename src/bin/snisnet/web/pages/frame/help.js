// A station's help: what to do there, and its keys.

import { button } from "../controls/button.js";
import { div, el } from "../dom.js";
import { PAD_AXIS_NAMES, PAD_BUTTON_NAMES } from "../gamepad.js";
import { keyName } from "../keyboard.js";

/** @import { Seat, Station } from "../seat.js" */

/**
 * Call this after the station is built, since its controls declare the keys.
 * @param {Seat} seat
 * @param {Station} station
 */
export function helpDialog(seat, { title, guide }) {
  const rows = [
    ...seat.axes.map(({ binding }) =>
      row(binding.label, binding.keys, PAD_AXIS_NAMES[binding.padAxis ?? -1]),
    ),
    ...seat.shortcuts.map(({ label, key, padButton }) =>
      row(label, [key], PAD_BUTTON_NAMES[padButton ?? -1]),
    ),
    row("Any control", ["Tab", "Enter"], "D-pad, A"),
  ];
  const columns = ["Does", "Keyboard", "Gamepad"].map((name) => el("th", "caption", name));
  const dialog = el(
    "dialog",
    { "aria-label": `Help for ${title}` },
    el("h2", {}, title),
    div(
      "body",
      el("ol", "guide", ...guide.map((step) => el("li", {}, step))),
      el("p", "note", "Turn off this device's auto-lock, so that its screen stays on."),
      el("table", "keys", el("tr", {}, ...columns), ...rows),
    ),
    div(
      "row",
      document.fullscreenEnabled && button("Full screen", () => toggleFullScreen(dialog)),
      button("Close", () => dialog.close(), { classes: "primary" }),
    ),
  );
  return dialog;
}

/**
 * @param {string} label
 * @param {string[]} keys
 * @param {string | undefined} onGamepad
 */
function row(label, keys, onGamepad) {
  const caps = keys.map((key) => el("kbd", {}, keyName(key)));
  return el("tr", {}, el("td", {}, label), el("td", {}, ...caps), el("td", {}, onGamepad));
}

/** @param {HTMLDialogElement} dialog */
function toggleFullScreen(dialog) {
  dialog.close();
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser may refuse, and the page works just as well then.
  change.catch(() => {});
}

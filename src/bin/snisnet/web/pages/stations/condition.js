// The health of the ship's systems, as damage control and the captain see it.

import { meter } from "../controls/readout.js";
import { div } from "../dom.js";
import { percent, SYSTEMS, toneOfHealth } from "../format.js";

/** @import { Seat } from "../seat.js" */
/** @import { SystemName } from "../state.js" */

/**
 * @param {Seat} seat
 * @param {SystemName} system
 * @param {string} label
 */
export function healthMeter(seat, system, label, caption = label) {
  /** @type {Parameters<typeof meter>[2]} */
  const read = (ship) => {
    const health = ship[`${system}_condition`]?.health;
    return (
      health !== undefined && { fraction: health / 100, text: percent(health), tone: toneOfHealth(health) }
    );
  };
  return meter(seat, `${label} health`, read, { caption, classes: "health" });
}

/**
 * @param {Seat} seat
 * @param {HTMLElement[]} more
 */
export function healthMeters(seat, ...more) {
  return div("meters", ...SYSTEMS.map(([name, label]) => healthMeter(seat, name, label)), ...more);
}

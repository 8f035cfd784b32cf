import assert from "node:assert/strict";
import { test } from "node:test";
import { findLayoutFaults } from "./support/faults.js";
import { SCREENS, STATIONS } from "./support/guest.js";
import { until } from "./support/programs.js";
import { newGuest, poweredShip } from "./support/suite.js";

test("every view fits every screen, with each of its tabs and drawers open", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await newGuest();
  const { page } = guest;
  await guest.sit(link, "science");
  await guest.press(/HAVEN/);
  await until(() => crewmate.ship.selection.range);
  crewmate.command(`say ${"W".repeat(70)}`);
  crewmate.command("add waypoint 90000 0 90000");

  /** @type {string[]} */
  const faults = [];
  /** @param {string} where */
  const inspect = async (where) => {
    faults.push(...(await page.evaluate(findLayoutFaults)).map((fault) => `${where}: ${fault}`));
  };
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    await page.goto(`${link}#`);
    await guest.sees("Choose your station");
    await inspect(`the list on a ${screen}`);
    for (const station of STATIONS) {
      await guest.sit(link, station);
      await inspect(`${station} on a ${screen}`);
      for (const key of await page
        .locator(".tab, .drawer-key:not(.closer)")
        .filter({ visible: true })
        .all()) {
        await guest.tap(key);
        await inspect(`${station} on a ${screen}, after ${await key.textContent()}`);
      }
      await guest.tap(page.locator(".help-key"));
      await inspect(`${station}'s help on a ${screen}`);
    }
  }
  assert.deepEqual(faults, []);
});

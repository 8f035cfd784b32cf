// What every file of tests starts with: one browser, and a clean slate for each test.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { Guest, launchBrowser } from "./guest.js";
import { Crewmate, startGateway, startPatrol, stopPrograms, until } from "./programs.js";

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {Guest[]} */
const guests = [];

before(async () => {
  browser = await launchBrowser();
});

afterEach(async () => {
  const gone = guests.splice(0);
  await Promise.all([stopPrograms(), ...gone.map((guest) => guest.leave())]);
  assert.deepEqual(
    gone.flatMap((guest) => guest.faults),
    [],
  );
});

after(() => browser.close());

/** @param {Parameters<typeof Guest.arrive>[1]} options */
export async function newGuest(options = {}) {
  const guest = await Guest.arrive(browser, options);
  guests.push(guest);
  return guest;
}

/** Patrol, a gateway, and a crewmate who has powered the ship. */
export async function poweredShip() {
  const patrol = await startPatrol();
  const crewmate = new Crewmate(patrol.address);
  crewmate.command("preset 1");
  await until(() => crewmate.ship.impulse?.power);
  return { patrol, crewmate, ...(await startGateway(patrol.address)) };
}

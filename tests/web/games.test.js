// The pages with 2013's game, and with a recording of the original server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { findLayoutFaults } from "./support/faults.js";
import { STATIONS } from "./support/guest.js";
import { Crewmate, startGateway, startServer, until } from "./support/programs.js";
import { newGuest } from "./support/suite.js";

test("2013's game is flown with the controls that it has", async () => {
  const server = await startServer("serve", "--seed", "1");
  const [{ link }, crewmate] = [await startGateway(server), new Crewmate(server)];
  const guest = await newGuest();
  for (const station of STATIONS) {
    await guest.sit(link, station);
    assert.deepEqual(await guest.page.evaluate(findLayoutFaults), [], station);
    assert.doesNotMatch(await guest.page.locator(".stage").innerText(), /NaN|undefined/, station);
  }
  await guest.sit(link, "engineering");
  assert.equal(await guest.page.getByRole("slider", { name: /coolant/ }).count(), 0);
  await guest.slide("Impulse power", 1);
  await guest.slide("Steering power", 1);
  await guest.sit(link, "navigation");
  assert.equal(await guest.find("button", "Magnets").count(), 0);
  const heading = await guest.read("Heading");
  await guest.slide("Throttle", 1);
  await guest.touch(guest.find("group", "Steering"), 0.8, 0.2);
  await until(async () => (await guest.read("Speed")) > 0 && (await guest.read("Heading")) !== heading);
  await until(() => crewmate.ship.throttle === 255);
});

test("a replay of the original server is watched at every station", async () => {
  const capture = fileURLToPath(new URL("../data/snis068/stations.s2c.bin", import.meta.url));
  const { link } = await startGateway(await startServer("replay", capture, "--loop"));
  const guest = await newGuest();
  for (const station of STATIONS) {
    await guest.sit(link, station);
    assert.doesNotMatch(await guest.page.locator(".stage").innerText(), /NaN|undefined/, station);
  }
  await guest.page.locator(".line").first().waitFor({ state: "attached" });
});

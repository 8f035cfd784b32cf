import assert from "node:assert/strict";
import { test } from "node:test";
import { driveToDamage, flyToTarget } from "./support/pilot.js";
import { startGateway, startPatrol, until } from "./support/programs.js";
import { newGuest } from "./support/suite.js";

test("a crew on phones powers up, finds the starbase, docks, fights and repairs", async () => {
  const { link } = await startGateway((await startPatrol()).address);
  const helm = await newGuest();
  await helm.page.goto(link);
  await helm.tap(helm.find("link", /Navigation/));
  await helm.sees("there is no power");

  const mate = await newGuest();
  await mate.page.goto(link);
  await until(async () => /taken/i.test(await mate.find("link", /Navigation/).innerText()));
  assert.match(await mate.find("link", /Engineering/).innerText(), /free/i);
  await mate.tap(mate.find("link", /Engineering/));
  await mate.press("Power up");
  await helm.sees("Push the throttle up");

  await mate.sit(link, "science");
  await mate.press(/HAVEN/);
  await mate.sit(link, "comms");
  await mate.press(/HAVEN/);
  await mate.sees("CLEAR TO DOCK");
  await helm.press("Magnets");
  await flyToTarget(helm, 1400);
  await mate.sees("DOCKED");
  await helm.sees("Docked.");
  await helm.press("Magnets");
  await mate.sees("GOOD HUNTING");

  await mate.sit(link, "science");
  await mate.press("Sweep");
  await mate.press(/RAIDER/);
  await helm.sees(/RAIDER/);
  await mate.sit(link, "weapons");
  await flyToTarget(helm, 3000);
  await helm.sees("We are hit");
  await helm.sit(link, "captain");
  await mate.touch(mate.find("button", "Follow"));
  await until(async () => {
    await mate.press(/Torpedo/);
    if (/([6-9]\d|100)%/.test(await mate.find("button", /Phasers/).innerText())) await mate.press(/Phasers/);
    return helm.page.getByText("IS DESTROYED").count();
  });
  await mate.liftAll();

  await mate.sit(link, "damcon");
  await mate.sees("Drive to the damage");
  const health = async () => Number(await helm.find("meter", "Shields health").getAttribute("aria-valuenow"));
  const before = await health();
  assert.ok(before < 100);
  await driveToDamage(mate);
  await until(async () => {
    await mate.press("Grip");
    return (await health()) === 100;
  });
});

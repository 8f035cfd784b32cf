import assert from "node:assert/strict";
import { test } from "node:test";
import { pause, until } from "./support/programs.js";
import { newGuest, poweredShip } from "./support/suite.js";

/** @param {import("./support/programs.js").Crewmate} crewmate */
const stopsTurning = (crewmate) => until(() => Math.abs(crewmate.ship.yaw_rate) < 0.5);

test("two fingers move two levers, and a second guest sees both", async () => {
  const { link, crewmate } = await poweredShip();
  const one = await (await newGuest()).sit(link, "navigation");
  const other = await (await newGuest()).sit(link, "navigation");
  await one.sees("2 here");
  const [throttle, warp] = [one.find("slider", "Throttle"), one.find("slider", "Warp")];
  await one.touch(throttle, 0.5, 0.9, 0);
  await one.touch(warp, 0.5, 0.5, 1);
  await one.touch(throttle, 0.5, 0.01, 0);
  await one.press("Reverse");
  await until(() => crewmate.ship.throttle === 255 && crewmate.ship.reverse);
  assert.ok(Math.abs(crewmate.ship.warp_lever - 128) <= 2);

  // A lever that is held ignores the server, and follows it again once it is let go.
  crewmate.command("throttle 7");
  await until(async () => (await other.find("slider", "Throttle").getAttribute("aria-valuenow")) === "7");
  await pause(1000);
  assert.equal(await throttle.getAttribute("aria-valuenow"), "255");
  await one.liftAll();
  await until(async () => (await throttle.getAttribute("aria-valuenow")) === "7");
});

test("a stick is let go when its finger, its window or its page goes", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await newGuest();
  for (const interrupt of [
    () => guest.liftAll(),
    () => guest.liftAll("touchCancel"),
    () => guest.page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => guest.page.goto(`${link}#weapons`),
    () => guest.leave(),
  ]) {
    await guest.liftAll();
    await guest.sit(link, "navigation");
    await guest.touch(guest.find("group", "Steering"), 0.9, 0.5);
    await until(() => crewmate.ship.yaw_rate < -10);
    await interrupt();
    await stopsTurning(crewmate);
  }
});

test("a keyboard steers, moves levers, and stays out of a text field", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await (await newGuest({ hasTouch: false })).sit(link, "navigation");
  const { keyboard } = guest.page;
  await keyboard.down("ArrowLeft");
  await until(() => crewmate.ship.yaw_rate > 10);
  await keyboard.up("ArrowLeft");
  await stopsTurning(crewmate);
  await keyboard.press("w");
  await until(() => crewmate.ship.throttle === 13);
  await guest.find("slider", "Warp").press("End");
  await guest.find("button", "Magnets").press("Enter");
  await until(() => crewmate.ship.warp_lever === 255 && crewmate.ship.docking_magnets);

  await guest.sit(link, "comms");
  await guest.find("textbox", "Say something").pressSequentially("roger\n");
  await crewmate.program.find(/(roger)/);
  assert.equal(crewmate.ship.red_alert, false);
  await guest.find("button", "Red alert").click();
  await until(() => crewmate.ship.red_alert);
});

test("a gamepad steers, presses shortcuts, and reaches any control", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await (await newGuest()).sit(link, "navigation");
  // Chromium cannot emulate a gamepad, so this stands in for the one that the browser would report.
  const pad = await guest.page.evaluateHandle(() => {
    const pad = {
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      reads: 0,
    };
    Object.assign(navigator, { getGamepads: () => ++pad.reads && [null, pad] });
    dispatchEvent(new Event("gamepadconnected"));
    return pad;
  });
  /** @param {number} index */
  const press = (index) =>
    pad.evaluate(async (pad, index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index] = { pressed };
        for (const seen = pad.reads; pad.reads === seen; ) await new Promise((next) => setTimeout(next));
      }
    }, index);
  await pad.evaluate((pad) => pad.axes.fill(1, 0, 1));
  await until(() => crewmate.ship.yaw_rate < -10);
  await pad.evaluate((pad) => pad.axes.fill(0.1, 0, 1));
  await stopsTurning(crewmate);
  await pad.evaluate((pad) => pad.axes.fill(1, 0, 1));
  await until(() => crewmate.ship.yaw_rate < -10);
  await guest.find("button", "Help").click();
  await pad.evaluate((pad) => pad.axes.fill(0, 0, 1));
  await stopsTurning(crewmate);
  await guest.page.keyboard.press("Escape");
  const [x, down, left] = [2, 13, 14];
  await press(x);
  await until(() => crewmate.ship.docking_magnets);

  await guest.sit(link, "engineering");
  const before = crewmate.ship.shields.power;
  await until(async () => {
    await press(down);
    return guest.find("slider", "Shields power").evaluate((it) => it === document.activeElement);
  });
  await press(left);
  await until(() => crewmate.ship.shields.power === before - 13);
});

test("every control of every station gives a command that the gateway takes", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await newGuest({ viewport: { width: 1024, height: 768 } });
  /** @type {string[]} */
  const refusals = [];
  let states = 0;
  guest.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { refused } = JSON.parse(String(payload));
      if (refused) refusals.push(refused);
      states++;
    }),
  );
  for (const station of ["engineering", "navigation", "science", "weapons", "comms", "damcon"]) {
    await guest.sit(link, station);
    const visible = (/** @type {string} */ selector) =>
      guest.page.locator(selector).filter({ visible: true });
    const tapped = new Set();
    for (const tab of [undefined, ...(await visible(".tab").all())]) {
      if (tab) await guest.tap(tab);
      for (const control of await visible("main :is(.button:not(.tab, .entry), .slider, .stick)").all()) {
        const name = (await control.getAttribute("aria-label")) ?? (await control.textContent());
        if (!tapped.has(name)) await guest.tap(control, 0.7, 0.3);
        tapped.add(name);
      }
    }
    assert.ok(tapped.size >= 4, station);
    if (station === "engineering") crewmate.command("preset 1");
    if (station === "navigation") crewmate.command("select nearest");
  }
  const seen = states;
  await until(() => states > seen + 5);
  assert.deepEqual(refusals, []);
  const { ship } = crewmate;
  assert.ok(
    ship.throttle && ship.phaser_wavelength && ship.science_sweep && ship.red_alert && ship.robot_auto,
  );
  assert.equal(ship.waypoint_count > 0, true);
});

test("science selects a scanned contact, and cannot queue up selections", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await (await newGuest()).sit(link, "science");
  await guest.tap(guest.page.locator(".entry").first());
  await until(() => crewmate.ship.selection.range);
  // These are within a page's rate, but each would hold every page's commands for three ticks.
  await guest.page.evaluate(() => {
    for (let count = 0; count < 30; count++) dispatchEvent(new KeyboardEvent("keydown", { code: "KeyN" }));
  });
  await guest.page.getByText("too many commands at once").waitFor();
});

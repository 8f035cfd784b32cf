// What happens in the course of an evening: reloads, outages, restarts, and other players' text.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import jsqr from "jsqr";
import { STATIONS } from "./support/guest.js";
import { Crewmate, startGateway, startPatrol, until } from "./support/programs.js";
import { newGuest, poweredShip } from "./support/suite.js";

test("a page says what is absent, and returns to its station", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "snisnet-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const kept = ["--token-file", join(folder, "token")];
  let patrol = await startPatrol();
  let gateway = await startGateway(patrol.address, [...kept, "--port", "0"]);
  const { link } = gateway;
  const guest = await newGuest();
  /** @param {string} level */
  const showsThrottle = (level) =>
    guest.page.locator(`.stage:not([inert]) [aria-label=Throttle][aria-valuenow="${level}"]`).waitFor();

  await guest.page.goto(`${link}#navigation`);
  await guest.sees("Waiting for the crew");
  const crewmate = new Crewmate(patrol.address);
  crewmate.command("throttle 11");
  await showsThrottle("11");
  await guest.page.reload();
  await showsThrottle("11");

  // A stopped process closes nothing and answers nothing, as when the Wi-Fi has gone.
  gateway.program.child.kill("SIGSTOP");
  await guest.sees("Reconnecting");
  crewmate.command("throttle 22");
  gateway.program.child.kill("SIGCONT");
  await showsThrottle("22");

  patrol.program.child.kill("SIGSTOP");
  await guest.sees("The game has gone quiet");
  await patrol.program.stop();
  await guest.sees("The game is not there");
  patrol = await startPatrol(patrol.port);
  crewmate.command("throttle 33");
  await showsThrottle("33");

  const samePort = ["--port", new URL(link).port];
  await gateway.program.stop();
  await guest.sees("Reconnecting");
  gateway = await startGateway(patrol.address, [...kept, ...samePort]);
  await showsThrottle("33");
  await gateway.program.stop();
  await startGateway(patrol.address, samePort);
  await guest.sees("This link has expired");
});

test("red alert and a warp are felt at every station", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await (await newGuest()).sit(link, "damcon");
  for (const command of ["red-alert on", "power warp full", "coolant warp full", "warp full"])
    crewmate.command(command);
  for (const station of STATIONS) {
    await guest.sit(link, station);
    await guest.page.locator(".title", { hasText: "Red alert" }).waitFor();
    await guest.page.locator(".alert-frame").waitFor();
  }
  await until(() => crewmate.ship.warp_charge > 30);
  crewmate.command("engage");
  await guest.sees("Warp drive engaged");
  await guest.page.locator(".streaks").waitFor();
});

test("another player's markup stays text, and the browser would refuse to run it", async () => {
  const { link, crewmate } = await poweredShip();
  const guest = await (await newGuest()).sit(link, "comms");
  const markup = "<img src=x onerror=alert(1)><b>hi</b>";
  crewmate.command(`say ${markup}`);
  await guest.sees(markup);
  assert.equal(await guest.page.locator(".log img, .log b").count(), 0);
  const inject = guest.page.evaluate(
    (markup) => document.body.insertAdjacentHTML("beforeend", markup),
    markup,
  );
  await assert.rejects(inject, /TrustedHTML/);
  guest.faults.length = 0;
});

test("both QR codes hold the link, and the first load is small", async () => {
  const { link, program } = await poweredShip();
  const guest = await newGuest();
  let bytes = 0;
  await guest.session.send("Network.enable");
  guest.session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await guest.sit(link, "captain");
  assert.ok(bytes > 50_000 && bytes < 300_000, `${bytes} bytes`);

  const SIDE = 200;
  const pixels = await guest.page
    .locator(".invitation")
    .evaluate(async (/** @type {HTMLImageElement} */ image, side) => {
      await image.decode();
      const pen = new OffscreenCanvas(side, side).getContext("2d");
      pen?.drawImage(image, 0, 0, side, side);
      return [...(pen?.getImageData(0, 0, side, side).data ?? [])];
    }, SIDE);
  assert.equal(decode(pixels, SIDE, SIDE), link);

  const rows = program.lines.filter((line) => line.includes("█"));
  const [width, height] = [4 * (rows[0]?.length ?? 0), 8 * rows.length];
  const printed = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const light = (y % 8 < 4 ? "█▀" : "█▄").includes(rows[y >> 3]?.[x >> 2] ?? " ") ? 255 : 0;
    return [light, light, light, 255];
  });
  assert.equal(decode(printed.flat(), width, height), link);
});

/**
 * @param {number[]} pixels
 * @param {number} width
 * @param {number} height
 */
function decode(pixels, width, height) {
  return jsqr.default(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: "dontInvert" })
    ?.data;
}

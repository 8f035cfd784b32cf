// A guest with a touch screen, in Chromium. Controls are found as a screen reader finds them.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { PATIENCE_MS, until } from "./programs.js";

/** @import { Browser, CDPSession, Locator, Page } from "playwright-core" */

export const SCREENS = {
  phone: { width: 360, height: 740 },
  "phone-sideways": { width: 740, height: 360 },
  tablet: { width: 768, height: 1024 },
  "tablet-sideways": { width: 1024, height: 768 },
  laptop: { width: 1366, height: 650 },
};
export const STATIONS = ["navigation", "weapons", "engineering", "science", "comms", "damcon", "captain"];

export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Without a graphics card, sixty frames a second would take the whole processor. */
function drawFewFrames() {
  window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 250);
}

export class Guest {
  /** The page's exceptions, and what the browser has refused it. @type {string[]} */
  faults = [];
  /** @type {Map<number, { id: number, x: number, y: number }>} */
  #fingers = new Map();

  /**
   * @param {Page} page
   * @param {CDPSession} session
   */
  constructor(page, session) {
    this.page = page;
    this.session = session;
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on(
      "console",
      (message) => /Policy|Trusted/.test(message.text()) && this.faults.push(message.text()),
    );
  }

  /**
   * @param {Browser} browser
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async arrive(browser, options = {}) {
    const device = {
      viewport: SCREENS.phone,
      hasTouch: true,
      reducedMotion: /** @type {const} */ ("reduce"),
    };
    const context = await browser.newContext({ ...device, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(drawFewFrames);
    const page = await context.newPage();
    return new Guest(page, await context.newCDPSession(page));
  }

  /**
   * Goes to a station by its address, and waits until it can be played.
   * @param {string} link
   * @param {string} station
   */
  async sit(link, station) {
    await this.page.goto(`${link}#${station}`);
    await this.page.locator(`.stage:not([inert]) main.${station}`).waitFor();
    return this;
  }

  /**
   * @param {Parameters<Page["getByRole"]>[0]} role
   * @param {string | RegExp} name
   */
  find(role, name) {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  /** @param {string | RegExp} words */
  sees(words) {
    return this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  /**
   * The number in a readout.
   * @param {string} label
   */
  async read(label) {
    const readout = this.page.locator(".readout, .fact", {
      has: this.page.getByText(label, { exact: true }),
    });
    return parseNumber(await readout.locator(".value, dd").first().innerText());
  }

  /**
   * Puts a finger on a control, or moves it there, at fractions of the control's width and height.
   * @param {Locator} control
   */
  async touch(control, x = 0.5, y = 0.5, id = 0) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    await control.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const box = await until(() => control.boundingBox());
    this.#fingers.set(id, { id, x: box.x + x * box.width, y: box.y + y * box.height });
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }

  /** @param {"touchEnd" | "touchCancel"} type */
  async liftAll(type = "touchEnd") {
    if (this.#fingers.size > 0)
      await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
    this.#fingers.clear();
  }

  /**
   * Taps with a finger of its own, while any others stay down.
   * @param {Locator} control
   */
  async tap(control, x = 0.5, y = 0.5) {
    const id = 9;
    await this.touch(control, x, y, id);
    const touchPoints = [...this.#fingers.values()].filter((finger) => finger.id === id);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    this.#fingers.delete(id);
  }

  /** @param {string | RegExp} name */
  press(name) {
    return this.tap(this.find("button", name));
  }

  /**
   * Taps a slider at a share of its travel.
   * @param {string} name
   * @param {number} share
   */
  async slide(name, share) {
    const slider = this.find("slider", name);
    const along = 0.05 + 0.9 * share;
    const isUpright = (await until(() => slider.getAttribute("aria-orientation"))) === "vertical";
    await this.tap(slider, isUpright ? 0.5 : along, isUpright ? 1 - along : 0.5);
  }

  leave() {
    return this.page.context().close();
  }
}

/** @param {string} text Such as "−12°" or "14.2k". */
export function parseNumber(text) {
  return Number.parseFloat(text.replace("−", "-")) * (text.trim().endsWith("k") ? 1000 : 1);
}

// Running the tool and patrol, on loopback only.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const TOOL = process.env.SNISNET_TOOL ?? "snisnet";
const PATROL = process.env.SNISNET_PATROL ?? "patrol";
/** These keep a search for servers on this machine, and away from the usual ports. */
const PRIVATE = ["--loopback", "--lobby-port", "1", "--sslp-port", String(20000 + (process.pid % 10000))];
/** It only ends a hang. */
export const PATIENCE_MS = 90_000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Waits until `probe` gives something true, and returns that.
 * @template T
 * @param {() => T | Promise<T>} probe
 */
export async function until(probe, patience = PATIENCE_MS) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await pause(50)) {
    const result = await probe();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${probe}`);
}

/** @type {Set<Program>} */
const running = new Set();

export class Program {
  /** @type {string[]} */
  lines = [];

  /**
   * @param {string} path
   * @param {string[]} words
   */
  constructor(path, words) {
    this.child = spawn(path, words, { stdio: ["pipe", "pipe", "ignore"] });
    this.ended = once(this.child, "exit");
    this.output = createInterface(this.child.stdout).on("line", (line) => this.lines.push(line));
    running.add(this);
  }

  /**
   * The first group of the first line that matches.
   * @param {RegExp} pattern
   */
  find(pattern) {
    return until(() => this.lines.map((line) => pattern.exec(line)?.[1]).find(Boolean) ?? "");
  }

  async stop() {
    running.delete(this);
    this.child.kill("SIGKILL");
    await this.ended;
  }
}

export function stopPrograms() {
  return Promise.all([...running].map((program) => program.stop()));
}

export async function startPatrol(port = "0") {
  const program = new Program(PATROL, ["127.0.0.1", port, "0", `Test ${process.pid}`]);
  const actualPort = await program.find(/is on port (\d+)/);
  return { program, port: actualPort, address: `127.0.0.1:${actualPort}` };
}

/**
 * Starts `serve` or `replay`, and returns its address.
 * @param {string[]} words
 */
export function startServer(...words) {
  const flags = ["--bind", "127.0.0.1:0", "--no-lobby", "--no-advertise"];
  return new Program(TOOL, [...words, ...flags]).find(/listening on (\S+)/);
}

/**
 * @param {string} server
 * @param {string[]} flags
 */
export async function startGateway(server, flags = ["--create", "--port", "0"]) {
  const program = new Program(TOOL, [
    "web",
    server,
    "--ship",
    "Kestrel",
    "--bind",
    "127.0.0.1",
    ...flags,
    ...PRIVATE,
  ]);
  return { program, link: await program.find(/(http:\S+)/) };
}

/** A station beside the gateway, through which a test sees what the game's server really holds. */
export class Crewmate {
  /** @type {Record<string, any>} */
  ship = {};

  /** @param {string} server */
  constructor(server) {
    this.program = new Program(TOOL, ["console", server, "--ship", "Kestrel", "--create", ...PRIVATE]);
    this.program.output.on("line", (line) => {
      const event = JSON.parse(line);
      if (event.event === "ship") Object.assign(this.ship, event);
    });
  }

  /** @param {string} line */
  command(line) {
    this.program.child.stdin.write(`${line}\n`);
  }
}

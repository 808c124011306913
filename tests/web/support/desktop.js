// The desktop's programs, from the folder that SG_PROGRAMS names, or else from the release build.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { Trace } from "./trace.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const programs = resolve(process.env.SG_PROGRAMS ?? join(root, "build/release/bin"));

/** @typedef {import("node:test").TestContext} Test */

/** @param {Test} test */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "second-guess-"));
  test.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** @param {string[]} args */
export function lab(...args) {
  return JSON.parse(execFileSync(join(programs, "second-guess-lab"), [...args, "--json"], { encoding: "utf8" }));
}

/**
 * @param {Test} test
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
function start(test, program, args, variables) {
  const child = spawn(join(programs, program), args, { env: { ...process.env, ...variables } });
  test.after(() => child.kill("SIGKILL"));
  const trace = new Trace();
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => trace.take(line));
  return { child, trace };
}

/**
 * Starts the room server with the page, and returns its port.
 * @param {Test} test
 * @param {string[]} args
 */
export async function startServer(test, ...args) {
  const site = join(root, "build/web");
  const { trace } = start(test, "second-guess-server", ["--bind", "127.0.0.1", "--port", "0", "--site", site, ...args]);
  await trace.says(/^listening on/);
  return Number(trace.said[0].split(":")[1]);
}

/**
 * Starts the game without a window. tests/e2e/feeder presses its keys.
 * @param {Test} test
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 */
export function startDesktopGame(test, args, variables) {
  const { child, trace } = start(test, "second-guess", ["--trace", "--windowed", "--list-at", "off", ...args], {
    SDL_VIDEODRIVER: "dummy",
    SDL_AUDIODRIVER: "dummy",
    LD_PRELOAD: join(programs, "input_feeder.so"),
    ...variables,
  });
  return { trace, press: (/** @type {string} */ key) => child.stdin.write(`key ${key}\n`) };
}

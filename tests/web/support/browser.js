// Chromium, a plain static host on loopback, and a player in a tab.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { root } from "./desktop.js";
import { Trace, until } from "./trace.js";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** It serves build/web under a folder, with no compression and no header but the type. */
async function startStaticHost() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const bytes = await readFile(join(root, "build", path)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
    response.end(bytes);
    host.bytesSent += bytes?.length ?? 0;
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = { url: `http://127.0.0.1:${port}/web/`, bytesSent: 0 };
  return host;
}

/** @param {string[]} flags */
export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      ...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
      "--no-proxy-server",
      "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });
}

export const host = await startStaticHost();

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let shared;
after(async () => (await shared)?.close());

/**
 * Returns a browser profile with empty storage. Its window is small, since there is no GPU to draw it.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @param {import("playwright-core").Browser} [browser]
 */
export async function newProfile(test, options = {}, browser) {
  browser ??= await (shared ??= launchChromium("--disable-gpu", "--disable-webgl"));
  const profile = await browser.newContext({ viewport: { width: 480, height: 270 }, locale: "en-US", ...options });
  profile.setDefaultTimeout(90_000);
  /** @type {unknown[]} */
  const errors = [];
  profile.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await profile.close();
    assert.deepEqual(errors, []);
  });
  return profile;
}

export class Tab {
  trace = new Trace();

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.trace.take(message.text()));
  }

  /**
   * @param {import("playwright-core").BrowserContext} profile
   * @param {string} query
   * @param {string} [url]
   */
  static async open(profile, query, url = host.url) {
    const tab = new Tab(await profile.newPage());
    await tab.follow(`${url}?${query}`);
    return tab;
  }

  /**
   * Follows a link, or else reloads. Returns once the game has run a frame.
   * @param {string} [link]
   */
  async follow(link) {
    await (link ? this.page.goto(`${link}&trace`) : this.page.reload());
    this.trace.state = {};
    this.trace.touchKeys = {};
    await this.trace.reaches({ overlay: "closed" });
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.#frames();
    }
  }

  /** @param {string[]} names of the keys for a finger, as the trace gives them */
  async tap(...names) {
    for (const name of names) {
      await this.#frames(); // so that the keys of a new screen have been traced
      await until(() => name in this.trace.touchKeys, () => `${name} in ${JSON.stringify(this.trace.touchKeys)}`);
      const [x, y] = this.trace.touchKeys[name].split(",").map(Number);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /**
   * Repeats an input until the state has the fields. The game ignores what may be mashing, so it pauses between tries.
   * @param {() => Promise<unknown>} input
   * @param {Record<string, string | number>} fields
   */
  repeat(input, fields) {
    return this.trace.reaches(fields, async () => {
      await input();
      for (let waited = 0; waited < 60 && !this.trace.has(fields); ++waited) await this.#frames();
    });
  }

  /** Answers yes to the question on screen. */
  agree() {
    return this.press("ArrowDown", "Enter");
  }

  /** Throws rock in an endless duel, and waits until each round is shown. @param {number} rounds */
  async throwRocks(rounds) {
    for (let round = 0; round < rounds; ++round) {
      const saved = Number(this.trace.state.saved) + 1;
      await this.press("1");
      await this.trace.reaches({ saved });
    }
  }

  /**
   * Chooses a row of the History screen that gives a download, and saves it.
   * @param {"save" | "export"} what
   * @param {string} path
   */
  async download(what, path) {
    await this.follow(`${host.url}?mode=history`);
    const download = this.page.waitForEvent("download");
    await this.press(...(what === "export" ? ["ArrowDown", "ArrowDown"] : []), "Enter");
    await (await download).saveAs(path);
  }

  /** @param {Parameters<import("playwright-core").FileChooser["setFiles"]>[0]} files */
  async upload(files) {
    await this.follow(`${host.url}?mode=history`);
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("ArrowDown", "Enter");
    await (await chooser).setFiles(files);
  }

  async #frames() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
}

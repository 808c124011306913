// Whole games in Chromium, by keys and by touch.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { host, launchChromium, newProfile, Tab } from "./support/browser.js";
import { lab, root } from "./support/desktop.js";
import { until } from "./support/trace.js";

/**
 * @typedef {object} Player
 * @property {import("playwright-core").BrowserContextOptions} device
 * @property {(tab: Tab, control: string) => Promise<void>} use Takes a control's name for a finger.
 */

/** @type {Record<string, string>} */
const keys = { confirm: "Enter", up: "ArrowUp", down: "ArrowDown" };
/** @type {(width: number, height: number) => Player} */
const phone = (width, height) => ({
  device: { viewport: { width, height }, hasTouch: true, isMobile: true },
  use: (tab, control) => tab.tap(control),
});
/** @type {Record<string, Player>} */
const players = {
  keys: { device: {}, use: (tab, control) => tab.press(keys[control] ?? control.slice(-1)) },
  "touch, upright": phone(360, 640),
  "touch, sideways": phone(640, 360),
};

for (const [name, { device, use }] of Object.entries(players)) {
  test(`a duel, a safe and a fight are played by ${name}, and each survives a reload`, async (t) => {
    const tab = await Tab.open(await newProfile(t, device), "mode=duel&opponent=cycle&format=bo3&seed=1");
    const { trace } = tab;
    /** @type {(scene: string) => Promise<void>} */
    const reloadAndContinue = async (scene) => {
      await tab.follow();
      assert.equal(trace.state.scene, "title");
      await use(tab, "confirm");
      await trace.reaches({ scene });
    };

    // The cycle throws rock and then scissors, so the second throw wins only if the first was kept.
    await use(tab, "choice_2");
    await trace.reaches({ saved: 1 });
    await reloadAndContinue("duel");
    await use(tab, "choice_1");
    await trace.reaches({ scene: "match_result" });

    await tab.follow(`${host.url}?mode=vault&seed=1`);
    const guess = async () => {
      const [low, high] = trace.state.open.split("-").map(Number);
      const attempts = Number(trace.state.attempts) + 1;
      for (const digit of String((low + high) >> 1)) await use(tab, `type_${digit}`);
      await use(tab, "confirm");
      await trace.reaches({ attempts });
    };
    await guess();
    const { open } = trace.state;
    await reloadAndContinue("vault");
    await trace.reaches({ attempts: 1, open });
    while (trace.state.vault === "playing") await guess();
    assert.equal(trace.state.vault, "won");

    await tab.follow(`${host.url}?mode=gauntlet&seed=5`);
    await use(tab, "confirm");
    await trace.reaches({ scene: "map" });
    await tab.repeat(() => use(tab, "confirm"), { scene: "fight" });
    // Changing the throw gets past the guard against mashing.
    let throws = 0;
    const throwOnce = async () => {
      const before = trace.state.checksum;
      const moved = () => trace.state.checksum !== before;
      await until(moved, () => "a throw", () => use(tab, `choice_${1 + (throws++ % 3)}`));
    };
    await throwOnce();
    await tab.page.waitForTimeout(500);
    const { checksum } = trace.state;
    await reloadAndContinue("fight");
    assert.equal(trace.state.checksum, checksum);
    while (trace.state.run === "fight") await throwOnce();
    assert.match(trace.state.run, /^(offer|map|lost)$/);
  });
}

test("the canvas fills a phone at its pixel ratio, and follows it when it is turned", async (t) => {
  const tab = await Tab.open(await newProfile(t, { ...phone(320, 480).device, deviceScaleFactor: 2 }), "");
  /** @param {string} size */
  const hasSize = (size) =>
    tab.page.waitForFunction((wanted) => {
      const canvas = document.querySelector("canvas");
      return `${canvas?.width}x${canvas?.height}` === wanted;
    }, size);
  await hasSize("640x960");
  await tab.page.setViewportSize({ width: 480, height: 320 });
  await hasSize("960x640");
});

test("with WebGL, the overlay opens in Chinese, a pad throws, and F11 fills the screen", async (t) => {
  const browser = await launchChromium("--use-angle=swiftshader", "--enable-unsafe-swiftshader");
  const profile = await newProfile(t, { locale: "zh-TW" }, browser);
  t.after(() => browser.close());
  await profile.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { buttons, getGamepads: () => [{ ...pad, timestamp: performance.now() }] });
  });
  const tab = await Tab.open(profile, "mode=duel&format=endless");
  assert.ok(await tab.page.evaluate(() => document.querySelector("canvas")?.getContext("webgl") !== null));

  await tab.trace.reaches({ pads: 1 });
  await tab.page.evaluate("navigator.buttons[2] = { pressed: true, value: 1 }");
  await tab.trace.reaches({ saved: 1 });
  await tab.press("F1");
  await tab.trace.reaches({ overlay: "open" });
  await tab.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement !== null);
  assert.deepEqual(tab.trace.said.filter((line) => line.startsWith("second-guess:")), []);
});

test("the recorded Gauntlet run has the desktop's checksum", async (t) => {
  const recording = join(root, "tests/fixtures/gauntlet_run.txt");
  const content = join(root, "assets/gauntlet");
  const paths = [recording, ...readdirSync(content).map((name) => join(content, name))];
  const files = paths.map((path) => [path.split("/").at(-1) ?? "", readFileSync(path, "utf8")]);

  const profile = await newProfile(t);
  await profile.route("**/replay-run.*", (route) => {
    const name = route.request().url().split("/").at(-1) ?? "";
    const contentType = name.endsWith(".mjs") ? "text/javascript" : "application/wasm";
    return route.fulfill({ path: join(root, "build/web-objects/bin", name), contentType });
  });
  const page = await profile.newPage();
  await page.goto(`${host.url}icon.svg`);
  const printed = await page.evaluate(async (given) => {
    const script = new URL("replay-run.mjs", location.href).href;
    let line = "";
    const program = await (await import(script)).default({ print: (/** @type {string} */ text) => (line = text) });
    for (const [name, text] of given) program.FS.writeFile(name, text);
    program.callMain(["/", "gauntlet_run.txt"]);
    return line;
  }, files);
  assert.equal(printed, `result=won checksum=${lab("gauntlet", "--replay", recording).checksum}`);
});

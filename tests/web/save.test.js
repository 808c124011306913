// The save in the browser's storage, and files that go in and out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { host, newProfile, Tab } from "./support/browser.js";
import { lab, root, scratchFolder } from "./support/desktop.js";

const endlessDuel = "mode=duel&opponent=cycle&format=endless";

/** @param {string} folder */
const statsIn = (folder) => lab("stats", "--data-dir", folder);

/**
 * Downloads the save, and returns what the desktop's lab finds in it.
 * @param {import("node:test").TestContext} t
 * @param {Tab} tab
 */
async function downloadedStats(t, tab) {
  const folder = scratchFolder(t);
  await tab.download("save", join(folder, "save.db"));
  return statsIn(folder);
}

/** @type {(name: string, text: string) => {name: string, mimeType: string, buffer: Buffer}} */
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("two tabs that play at once lose nothing, even when closed as the last round is shown", async (t) => {
  const profile = await newProfile(t);
  const tabs = [await Tab.open(profile, endlessDuel), await Tab.open(profile, endlessDuel)];
  await Promise.all(tabs.map((tab, index) => tab.throwRocks(4 + index).then(() => tab.page.close())));
  assert.deepEqual(tabs.flatMap((tab) => tab.trace.said.filter((line) => line.startsWith("second-guess:"))), []);
  assert.equal((await downloadedStats(t, await Tab.open(profile, ""))).duel.rounds, 9);
});

test("blocked storage is said aloud, and the game goes on", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await Tab.open(profile, endlessDuel);
  await tab.trace.says(/cannot save \(the browser blocks this site's storage\)/);
  await tab.throwRocks(2);
});

test("moves made while the storage is full are stored once there is room", async (t) => {
  const tab = await Tab.open(await newProfile(t), endlessDuel);
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    Object.assign(window, { makeRoom: () => (IDBObjectStore.prototype.put = put) });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await tab.throwRocks(2);
  await tab.trace.says(/cannot save \(the disk is full\)/);
  await tab.page.evaluate("void makeRoom()");
  await tab.trace.says(/Saving works again/);
  assert.equal((await downloadedStats(t, tab)).duel.rounds, 2);
});

test("a desktop save loads whole, a bad file changes nothing, and an export is a sound zip", async (t) => {
  const released = join(root, "tests/fixtures/save-0.1.0.db");
  const desktop = scratchFolder(t);
  execFileSync("cp", [released, join(desktop, "save.db")]);

  const tab = await Tab.open(await newProfile(t), endlessDuel);
  await tab.throwRocks(1);
  await tab.upload(released);
  await tab.trace.reaches({ scene: "load_save" });
  await tab.agree();
  await tab.trace.says(/The save is loaded/);

  await tab.upload(file("save.db", "not a save ".repeat(100)));
  await tab.trace.reaches({ scene: "load_save" });
  await tab.agree();
  await tab.trace.says(/not loaded, and your save is unchanged/);
  assert.deepEqual(await downloadedStats(t, tab), statsIn(desktop));

  await tab.download("export", join(desktop, "export.zip"));
  execFileSync("python3", ["-m", "zipfile", "--extract", "export.zip", "export"], { cwd: desktop });
  assert.ok(JSON.parse(readFileSync(join(desktop, "export/history.json"), "utf8")));
});

test("a rule set stays once it is added, a faulty one is refused, and a name fetches its font", async (t) => {
  const gesture = (/** @type {string} */ name, beats = "", art = "") => `[[gesture]]\nname = "${name}"\nbeats = "${beats}"\n${art}\n`;
  const rules = `name = "Mine"\n${gesture("鑫", "B", 'art = "good.svg"')}${gesture("B", "C", 'art = "blank.svg"')}${gesture("C", "鑫")}`;
  const svg = (/** @type {string} */ shapes) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${shapes}</svg>`;

  const tab = await Tab.open(await newProfile(t), "");
  await tab.upload(file("bad.toml", "[[gesture"));
  await tab.trace.says(/Nothing was added: bad.toml, line 1/);
  await tab.upload([file("mine.toml", rules), file("good.svg", svg('<circle cx="4" cy="4" r="4"/>')), file("blank.svg", svg(""))]);
  await tab.trace.says(/The files were added/);

  tab.trace.said = [];
  const font = tab.page.waitForResponse(/fonts\/9400-9fff.otf/);
  await tab.follow(`${host.url}?${endlessDuel}&rules=mine`);
  assert.ok((await font).ok());
  await tab.throwRocks(1);
  await tab.trace.says(/blank.svg/);
  assert.equal(tab.trace.said.filter((line) => line.startsWith("second-guess:")).length, 1);
});

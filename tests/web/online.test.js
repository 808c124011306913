// The browser against the desktop game, through the real server on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { newProfile, Tab } from "./support/browser.js";
import { scratchFolder, startDesktopGame, startServer } from "./support/desktop.js";

/**
 * Makes an authority and its certificate for localhost, as a public server would have.
 * @param {string} folder
 */
function makeCertificate(folder) {
  const request = ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "2"];
  const openssl = (/** @type {string} */ args) => execFileSync("openssl", [...request, ...args.split(" ")], { cwd: folder, stdio: "pipe" });
  openssl("-subj /CN=Authority -keyout authority.key -out authority.pem");
  openssl("-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA authority.pem -CAkey authority.key -keyout server.key -out server.pem");
  return { authority: join(folder, "authority.pem"), flags: ["--cert", join(folder, "server.pem"), "--key", join(folder, "server.key")] };
}

/**
 * Opens a room on the server that sent the page, and returns the link that the game copies.
 * @param {Tab} tab on the Online screen
 */
async function openRoom(tab) {
  await tab.press("ArrowDown", "Enter");
  await tab.trace.reaches({ scene: "address" });
  await tab.press("Enter");
  await tab.trace.reaches({ scene: "online" });
  await tab.repeat(() => tab.press("Enter"), { online: "waiting" });
  await tab.press("Control+c");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

const permissions = ["clipboard-read", "clipboard-write"];

test("a browser plays a match against the desktop game, and rejoins it after a reload", async (t) => {
  const folder = scratchFolder(t);
  const { authority, flags } = makeCertificate(folder);
  const page = `https://localhost:${await startServer(t, ...flags)}/`;
  const tab = await Tab.open(await newProfile(t, { ignoreHTTPSErrors: true, permissions }), "mode=online", page);
  const link = await openRoom(tab);
  assert.equal(link, `${page}?join=${tab.trace.state.invitation}`);

  const desktop = startDesktopGame(t, ["--data-dir", join(folder, "data"), "--join", link], { SSL_CERT_FILE: authority });
  /** @param {number} rounds */
  const paperAgainstRock = async (rounds) => {
    await Promise.all([tab, desktop].map(({ trace }) => trace.reaches({ scene: "online_bout", online: "playing" })));
    await tab.repeat(async () => (desktop.press("1"), tab.press("2")), { rounds });
    await desktop.trace.reaches({ rounds });
  };
  await paperAgainstRock(1);
  await tab.follow(`${page}?mode=online`);
  await tab.press("Enter");
  await paperAgainstRock(2);
  await tab.trace.reaches({ online: "over", score: "2-0" });
  await desktop.trace.reaches({ online: "over", score: "0-2" });
});

test("a room's link connects only once the player agrees, and never to a self-made key", async (t) => {
  const port = await startServer(t, "--plain");
  const page = `http://127.0.0.1:${port}/`;
  const hosting = await Tab.open(await newProfile(t, { permissions }), "mode=online", page);
  const link = await openRoom(hosting);

  const guest = new Tab(await (await newProfile(t)).newPage());
  let sockets = 0;
  guest.page.on("websocket", () => (sockets += 1));
  await guest.follow(`${link}/${"a".repeat(64)}`);
  await guest.agree();
  await guest.trace.reaches({ reason: "online.reason.self_made_key" });

  await guest.follow(link);
  await guest.press("ArrowDown", "ArrowUp");
  assert.deepEqual([guest.trace.state.scene, sockets], ["linked_room", 0]);
  await guest.agree();
  await hosting.trace.reaches({ scene: "online_bout" });
});

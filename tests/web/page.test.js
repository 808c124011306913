// Loading, failing to load, and links.
import assert from "node:assert/strict";
import { test } from "node:test";

import { host, newProfile, Tab } from "./support/browser.js";

for (const locale of ["en-US", "zh-CN"]) {
  test(`at most 5 MB is fetched from the title screen to the first throw, in ${locale}`, async (t) => {
    host.bytesSent = 0;
    const tab = await Tab.open(await newProfile(t, { locale }), "");
    await tab.press("Enter");
    await tab.trace.reaches({ scene: "duel" });
    await tab.page.waitForTimeout(1000); // for anything that the duel's screen may fetch
    const { bytesSent } = host;
    const music = tab.page.waitForResponse(/duel\.ogg$/);
    await tab.repeat(() => tab.press("1"), { saved: 1 });
    t.diagnostic(`${bytesSent} bytes`);
    assert.ok(bytesSent <= 5_000_000, `${bytesSent} bytes`);
    assert.ok((await music).ok());
  });
}

test("a failed download, of the game or of its music, is said and can be tried again", async (t) => {
  const profile = await newProfile(t);
  await profile.route(/game\.pack/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await profile.route(/\.ogg$/, (route) => route.abort(), { times: 1 });
  const { page, trace } = new Tab(await profile.newPage());
  await page.goto(`${host.url}?mode=duel&trace`);
  await page.getByText("The game could not be downloaded").waitFor();
  await page.getByRole("button", { name: "Try again" }).click();
  await trace.reaches({ scene: "duel" });

  await page.keyboard.press("1");
  await page.getByText("Some music or lettering could not be downloaded").waitFor();
  const music = page.waitForResponse(/duel\.ogg$/);
  await page.getByRole("button", { name: "Try again" }).click();
  assert.ok((await music).ok());
});

test("a browser without WebAssembly, or without the page's scripts, gets a plain message", async (t) => {
  const page = await (await newProfile(t, { locale: "zh-CN" })).newPage();
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(host.url);
  await page.getByText("这个浏览器无法运行游戏").waitFor();
  await page.route(/host\.js/, (route) => route.abort());
  await page.getByRole("button").click();
  await page.getByText("The game could not start").waitFor();
});

test("a bad link is shown as text, and leads on to the title", async (t) => {
  const { page, trace } = new Tab(await (await newProfile(t)).newPage());
  await page.goto(`${host.url}?trace&data-dir=/tmp&utm_source=chat&seed=${encodeURIComponent("<b>1</b>")}`);
  await page.getByText("--seed: '<b>1</b>' is not a whole number").waitFor();
  assert.equal(await page.locator("b").count(), 0);
  await page.getByRole("button", { name: "Go to the title screen" }).click();
  await trace.reaches({ scene: "title" });
});

test("a link asks before it replaces a match, opens a Daily or starts a run", async (t) => {
  const tab = await Tab.open(await newProfile(t), "mode=duel&opponent=cycle&format=bo5");
  const { trace } = tab;
  await tab.throwRocks(1);
  await tab.follow(`${host.url}?mode=duel&opponent=oracle`);
  assert.equal(trace.state.scene, "linked_duel");
  await tab.press("Escape", "Enter");
  await trace.reaches({ scene: "duel", opponent: "cycle" });

  await tab.follow(`${host.url}?daily=vault`);
  assert.deepEqual([trace.state.scene, trace.state.purpose], ["linked_daily", undefined]);
  await tab.agree();
  await trace.reaches({ scene: "vault", purpose: "daily" });

  await tab.follow(`${host.url}?run=7&tier=1&glove=rookie`);
  assert.deepEqual([trace.state.scene, trace.state.run], ["linked_run", undefined]);
  await tab.agree();
  await trace.reaches({ scene: "map" });
});

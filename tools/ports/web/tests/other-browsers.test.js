// Firefox and WebKit, in which each screen must be the desktop's too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { stepThroughAnalysis } from "./analysis.js";
import { SIDEWAYS_PHONE, Tab, UPRIGHT_PHONE } from "./browser.js";
import { byClicks, byKeypad, script, wholeGame } from "./desktop.js";
import { firefox } from "./drivers/firefox.js";
import { webkit } from "./drivers/webkit.js";
import { Finger, findFaults } from "./finger.js";
import { CODE, installListener, join, movesOf, turnsOf, typeMoves, whitesKeys } from "./listener.js";
import { serveSite, untilKept } from "./server.js";

const ON_DISK = pathToFileURL(process.env.PAGE).href;
const QUICK = "level=easy&cpu=host&seed=0&win=2&lang=en";

for (const [name, open, enter] of [
  ["Firefox", firefox, byKeypad],
  ["WebKit", webkit, byClicks],
]) {
  test(`${name} plays a whole game from the disk, and finds it after a reload`, async (t) => {
    const tab = await new Tab(await open(t)).go(`${ON_DISK}?${QUICK}`);
    const turns = wholeGame(QUICK, enter);
    for (const { keys, after } of turns) {
      await tab.play(keys);
      await tab.shows(after);
    }
    await tab.go(`${ON_DISK}?lang=en&load=autosave.sav`);
    const board = (lines) => lines.slice(0, 22).map((line) => line.slice(0, 60).replace(/[^█A-I]/g, " "));
    await tab.shows(/wins/);
    assert.deepEqual(board((await tab.text()).split("\n")), board(turns.at(-1).after.screen));
  });

  test(`${name} lays the screens out for a phone, both ways`, async (t) => {
    const page = await open(t);
    for (const { viewport } of [UPRIGHT_PHONE, SIDEWAYS_PHONE]) {
      await page.setViewportSize(viewport);
      const finger = new Finger(await new Tab(page).go(`${ON_DISK}?${QUICK}`));
      for (const steps of [[], ["options", /^Next game/], ["back", "lessons"], ["back", /Play/]]) {
        await finger.go(...steps);
        assert.deepEqual(await page.evaluate(findFaults), []);
      }
      const { width, height } = await finger.find("#stage-figure");
      assert.ok(Math.round(width) === viewport.width || Math.round(height) === viewport.height);
    }
  });

  test(`${name} calls the desktop from the disk, and plays it to the end`, async (t) => {
    const [friend, turns] = [await installListener(t, "win=1"), turnsOf("win=1")];
    await friend.start(whitesKeys(turns));
    const tab = await new Tab(await open(t)).go(`${ON_DISK}?lang=en&call=${friend.address}&code=${CODE}`);
    await join(tab, /Do you agree/);
    await typeMoves(tab, turns);
    assert.deepEqual((await friend.report()).moves, movesOf(turns));
  });

  test(`${name} steps through an analysis with two Workers`, async (t) => {
    const tab = await new Tab(await open(t)).go(`${ON_DISK}?lang=en`);
    await stepThroughAnalysis(tab);
  });

  test(`${name} starts the site with its server gone`, async (t) => {
    const site = await serveSite(t);
    const tab = await new Tab(await open(t)).go(site.home);
    await untilKept(tab);
    site.stop();
    await tab.go(`${site.home}?${QUICK}&black=computer&white=human`);
    await tab.play("1");
    await tab.shows(script(`${QUICK}&black=computer&white=human`, "1"));
  });
}

test("a game of YINSH is won by scattered taps in Firefox", async (t) => {
  const [page, options] = [await firefox(t), `${QUICK}&game=yinsh`];
  await page.setViewportSize(UPRIGHT_PHONE.viewport);
  const tab = await new Tab(page).go(`${ON_DISK}?${options}`);
  // The driver rounds a place to whole pixels.
  await new Finger(tab, 13).win(options);
  await tab.screenshot("phone-firefox");
});

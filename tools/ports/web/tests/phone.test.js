// The layout for a phone, by a finger that misses the middle of things.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PEOPLE, SIDEWAYS_PHONE, SMALL_PHONE, UPRIGHT_PHONE, eventually, launch } from "./browser.js";
import { movesIn, sample, script } from "./desktop.js";
import { Finger, REACH, cellOf, findFaults, pause } from "./finger.js";

const { open, close } = await launch();
after(close);

const PHONES = { upright: UPRIGHT_PHONE, sideways: SIDEWAYS_PHONE, small: SMALL_PHONE };

/** The first and the last number of each letter. */
const LINES = {
  abalone: "1-5 1-6 1-7 1-8 1-9 2-9 3-9 4-9 5-9",
  yinsh: "2-5 1-7 1-8 1-9 1-10 2-10 2-11 3-11 4-11 5-11 7-10",
};

function pointsOf(game) {
  return LINES[game].split(" ").flatMap((line, index) => {
    const [first, last] = line.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, step) => `${"abcdefghijk"[index]}${first + step}`);
  });
}

for (const game of ["abalone", "yinsh"]) {
  for (const name of ["upright", "sideways"]) {
    test(`a tap 14 pixels from any point of ${game} takes it, ${name}`, async (t) => {
      const tab = await open(t, `game=${game}&lang=en`, { device: PHONES[name] });
      const finger = new Finger(tab);
      await finger.go("options", /Set up a position/);
      await pause();
      for (const point of pointsOf(game)) {
        await finger.tapNear(cellOf(game, point), REACH);
        assert.match(await tab.text("#caption"), new RegExp(`${point}$`));
      }
    });
  }

  for (const [name, device] of Object.entries(PHONES)) {
    test(`a game of ${game} is won by scattered taps, ${name}`, async (t) => {
      const isSmall = name === "small";
      const options = `game=${game}&level=easy&cpu=host&seed=0&lang=en${isSmall ? "&win=1" : ""}`;
      const tab = await open(t, options, { device });
      const moves = await new Finger(tab, isSmall ? (REACH * 320) / 390 : REACH).win(options);
      await tab.screenshot(`phone-${name}-${game}-end`);
      assert.deepEqual(movesIn(await tab.fetch(/^Download.*autosave/)), moves);
    });
  }
}

/** From the title to each screen in turn, with the sample of games in the library. */
const TOUR = [
  ["title"],
  ["help", "help"],
  ["actions", "back", "options"],
  ["next-game", /^Next game/],
  ["layouts", /^Layout/],
  ["name", "back", /^Black's name/],
  ["opponent", "back", /^Opponent/],
  ["lessons", "back", "lessons"],
  ["puzzles", /^Win in 1, few/],
  ["puzzle", "accept"],
  ["progress", "back", "progress"],
  ["tutorial", "back", "back", /Tutorial/],
  ["diagram", "next"],
  ["library", "back", /Load/],
  ["choice", "options", /^Sort/],
  ["explorer", "back", "options", /^Explore/],
  ["review", "back", "review"],
  ["summary", "summary"],
  ["analysis", "analyse"],
  ["comment", "options", /^Comment/],
  ["editor", "back", "options", /^Set up a position/],
];

for (const [name, device] of Object.entries(PHONES)) {
  test(`every button and line is a finger wide, and no text is small or cut, ${name}`, async (t) => {
    const tab = await open(t, "lang=en&seed=0", { device });
    const finger = new Finger(tab);
    await tab.pick([sample("records/abalone.apgn"), sample("records/yinsh.txt")]);
    await finger.go("accept");
    await tab.shows(/import has ended/);
    await tab.go(`${tab.home}?lang=en&seed=0`);
    await finger.tapOn("#close-notice");
    const look = async (screen) => {
      await tab.screenshot(`phone-${name}-${screen}`);
      assert.deepEqual(await tab.page.evaluate(findFaults), [], screen);
    };
    for (const [screen, ...steps] of TOUR) {
      await finger.go(...steps);
      await look(screen);
    }
    await tab.go(`${tab.home}?${PEOPLE}&game=yinsh&pieces=round`);
    for (const [screen, ...steps] of [
      ["tutor", /Tutor/, "next", "next"],
      ["game", "back", /Play/],
      ["hint", "hint"],
      ["question", "back"],
    ]) {
      await finger.go(...steps);
      await look(screen);
    }
    await finger.go(/No/);
    await finger.tapOn("#more");
    await look("own-buttons");
    await finger.tapOn("#show-keypad");
    await look("keypad");
    await finger.tapOn("#more");
    await finger.tapOn("#show-files");
    await tab.screenshot(`phone-${name}-files`);
  });
}

test("the board has the whole width, or on its side the whole height", async (t) => {
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE });
  const finger = new Finger(tab);
  await finger.go(/Play/);
  assert.equal(Math.round((await finger.find("#stage-figure")).width), 390);
  await tab.page.setViewportSize(SIDEWAYS_PHONE.viewport);
  await eventually(async () => assert.equal(Math.round((await finger.find("#stage-figure")).height), 340));
});

test("a slip is only shown, and neither a second tap nor a double tap on Confirm does more", async (t) => {
  const tab = await open(t, `${PEOPLE}&black=human`, { device: UPRIGHT_PHONE });
  const finger = new Finger(tab);
  await finger.go(/Play/);
  await pause();
  for (const point of ["c3", "d3", "d3"]) await finger.tapNear(cellOf("abalone", point));
  await tab.shows(/c3d3 +Confirm/, "#messages");
  await finger.tapNear(cellOf("abalone", "d4"));
  await tab.shows(/c3d4 +Confirm/, "#messages");
  const { right, bottom } = await finger.find('[data-value="confirm"]');
  await tab.page.touchscreen.tap(right - 20, bottom - 20);
  await tab.page.touchscreen.tap(right - 22, bottom - 17);
  await tab.shows(/White +Touch a marble.*Black: c3d4/, "#messages");
});

test("a ring's move is shown with the markers that it would flip", async (t) => {
  const position =
    "..../W....../W..w..../...b...../....w.b.../..Wbw..../...b....../...w.B.../B......W/B.....B/W..B w 0 0";
  const options = `${PEOPLE}&black=human&game=yinsh&pieces=round&position=${position}`;
  const tab = await open(t, options, { device: UPRIGHT_PHONE });
  const finger = new Finger(tab);
  await finger.go(/Play/);
  await pause();
  for (const [column, row] of [cellOf("yinsh", "f4"), cellOf("yinsh", "f7")]) {
    // A round piece stands half a row higher.
    await finger.tapNear([column, row - 0.5]);
  }
  await tab.shows(/f4-f7 +Confirm/, "#messages");
  assert.equal((await tab.text()).match(/↕/g).length, 2);
  await tab.screenshot("phone-unconfirmed");
});

test("a name is typed in a field of the page, which has the focus", async (t) => {
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE });
  const finger = new Finger(tab);
  await finger.go("options", /^Next game/, /^Black's name/);
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "field");
  // A phone's keyboard sends no keys.
  await tab.page.keyboard.insertText("Zoé <b>0.5");
  await finger.go("accept", "accept", /Play/);
  await tab.shows(/Zoé <b>0\.5/, "#caption");
  await finger.go("options", /^Type a move/);
  await tab.page.keyboard.type("c3d4\n");
  await tab.shows(/Black: c3d4/, "#messages");
});

test("the first visit follows the browser's language, and later ones the player's choice", async (t) => {
  for (const [locale, play] of [
    ["fr-CA", /Jouer/],
    ["de-DE", /Play a game/],
  ]) {
    const tab = await open(t, "utm_source=x", { device: { ...UPRIGHT_PHONE, locale } });
    await tab.shows(play, "#panels");
    assert.ok(await tab.page.isHidden("#notice"));
    await new Finger(tab).go("pieces");
    await tab.go(tab.home);
    await tab.shows(play, "#panels");
    await new Finger(tab).go("language");
    await tab.go(tab.home);
    assert.doesNotMatch(await tab.text("#panels"), play);
  }
});

test("a language in the address of a first visit leaves later ones to the browser's", async (t) => {
  const tab = await open(t, "lang=en", { device: { ...UPRIGHT_PHONE, locale: "en-US" } });
  await new Finger(tab).go("pieces");
  await tab.go(tab.home);
  await tab.shows(/Play a game/, "#panels");
});

test("a tablet on its side has room for the messages between the board and the keypad", async (t) => {
  const tab = await open(t, PEOPLE, {
    device: { ...SIDEWAYS_PHONE, viewport: { width: 1024, height: 768 } },
  });
  const finger = new Finger(tab);
  await finger.tapOn("#show-keypad");
  await tab.tap("kp1");
  await tab.screenshot("phone-tablet");
  assert.ok((await finger.find("#messages")).width > 200);
  assert.deepEqual(await tab.page.evaluate(findFaults), []);
});

test("the keypad and the whole screen are there for those who ask, and are remembered", async (t) => {
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE });
  const finger = new Finger(tab);
  const inSight = () => Promise.all(["#keypad", "#panels"].map((part) => tab.page.isVisible(part)));
  assert.deepEqual(await inSight(), [false, true]);
  await finger.tapOn("#show-keypad");
  await finger.tapOn("#show-phone");
  await tab.go(`${tab.home}?${PEOPLE}`);
  assert.deepEqual(await inSight(), [true, false]);
  await tab.tap("kp1");
  await tab.play("click:25,14 click:28,12");
  await tab.shows(/c3d4 +Confirm/);
  await tab.screenshot("phone-whole-screen");
  await finger.go("confirm");
  assert.equal((await tab.text()).split("\n")[23], script(PEOPLE, "1 click:25,14 click:28,12").screen[23]);
});

test("one finger drags a marble, but pans a page that is zoomed", async (t) => {
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE });
  const finger = new Finger(tab);
  await finger.go(/Play/);
  await pause();
  const session = await tab.page.context().newCDPSession(tab.page);
  const drag = async ([x, y], [endX, endY]) => {
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [{ x, y }]);
    for (let step = 1; step <= 8; step++) {
      await send("touchMove", [{ x: x + ((endX - x) * step) / 8, y: y + ((endY - y) * step) / 8 }]);
    }
    await send("touchEnd", []);
    // Chromium takes a tap at once after a flick for an order to stop it.
    await pause();
  };
  await drag(await finger.centre(cellOf("abalone", "c3")), await finger.centre(cellOf("abalone", "d4")));
  await tab.shows(/c3d4 +Confirm/, "#messages");
  await finger.go("back");

  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await tab.page.waitForSelector("body.zoomed");
  await drag([300, 440], [120, 300]);
  await eventually(async () => assert.ok(await tab.page.evaluate(() => visualViewport.offsetLeft > 30)));
  await tab.shows(/Touch a marble/, "#messages");
});

test("two engines are paused, stepped and sped up by finger, with the speed in sight", async (t) => {
  const tab = await open(t, "black=computer&level=easy&seed=0&lang=en", { device: SMALL_PHONE });
  const finger = new Finger(tab);
  await finger.go(/Play/);
  await pause();
  await finger.go("pause", "engines", "step", "faster");
  await tab.shows(/Paused x2/, "#messages");
  await tab.shows(/PC easy.*486SX.*depth 1/s, "#messages");
  await tab.screenshot("phone-small-engines");
  assert.deepEqual(await tab.page.evaluate(findFaults), []);
});

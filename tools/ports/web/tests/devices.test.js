// The picture, the keyboard, the mouse, the speaker, the clipboard and the address.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, SIDEWAYS_PHONE, UPRIGHT_PHONE, eventually, launch, withKeypad } from "./browser.js";
import { script } from "./desktop.js";

const { open, close } = await launch();
const scratch = mkdtempSync(join(tmpdir(), "abalone-"));
after(close);
after(() => rmSync(scratch, { recursive: true }));

const PEOPLE = "white=human&lang=en&seed=0";

/** In the page: how many pixels of a PNG differ from what the canvas, or another PNG, shows in their middle. */
async function countDifferences([expected, other]) {
  const pixelsOf = async (source) => {
    const picture = await createImageBitmap(
      Array.isArray(source) ? new Blob([new Uint8Array(source)]) : source,
    );
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, picture.width, picture.height);
    return { pixels: new Uint32Array(data.buffer), width, height };
  };
  const [small, large] = [
    await pixelsOf(expected),
    await pixelsOf(other ?? document.querySelector("#picture")),
  ];
  const middle = (index, from, to) => Math.floor(((index + 0.5) * to) / from);
  return small.pixels.filter((pixel, index) => {
    const x = middle(index % small.width, small.width, large.width);
    const y = middle(Math.floor(index / small.width), small.height, large.height);
    return pixel !== large.pixels[y * large.width + x];
  }).length;
}

test("the page is one file of 4 MiB at most", () => {
  assert.ok(statSync(process.env.PAGE).size <= 4 * 2 ** 20);
});

for (const pieces of ["blocks", "round"]) {
  test(`the canvas and a screenshot have the desktop's pixels, with ${pieces} pieces`, async (t) => {
    const options = `${PEOPLE}&pieces=${pieces}`;
    script(options, "1 kp1", "--png", join(scratch, "expected.png"));
    const expected = [...readFileSync(join(scratch, "expected.png"))];
    // At over twice the adapter's size, the middle of each of its pixels is of one colour.
    const tab = await open(t, options, { device: { ...DESKTOP, deviceScaleFactor: 2 } });
    await tab.play("1 kp1");
    await eventually(async () => assert.equal(await tab.page.evaluate(countDifferences, [expected]), 0));
    const { name, path } = await tab.downloads(() => tab.play("f12"));
    assert.equal(name, "screenshot-001.png");
    assert.equal(await tab.page.evaluate(countDifferences, [expected, [...readFileSync(path)]]), 0);
  });
}

test("the whole picture is 4:3 in the device's own pixels, and all fits, at any size", async (t) => {
  const tab = await open(t, "", { device: UPRIGHT_PHONE, prepare: withKeypad });
  const sizes = [
    [320, 568],
    [390, 720],
    [568, 320],
    [844, 390],
    [768, 1024],
    [1180, 820],
  ];
  for (const [width, height] of sizes) {
    await tab.page.setViewportSize({ width, height });
    await eventually(async () => {
      const { pixels, boxes } = await tab.page.evaluate(() => {
        const shown = [...document.querySelectorAll("#picture, #panel button, #keypad button")];
        const { width, height } = document.querySelector("#picture");
        return { pixels: [width, height], boxes: shown.map((each) => each.getBoundingClientRect().toJSON()) };
      });
      const picture = boxes.find((box) => box.width > 300);
      assert.deepEqual(pixels, [2 * picture.width, 1.5 * picture.width]);
      assert.equal(picture.height, 0.75 * picture.width);
      for (const box of boxes) {
        assert.ok(
          box.x >= 0 && box.y >= 0 && box.right <= width && box.bottom <= height,
          JSON.stringify(box),
        );
        assert.ok(box.width >= 30 && box.height >= 28, JSON.stringify(box));
      }
    });
    await tab.screenshot(`size-${width}x${height}`);
  }
});

test("the drawn keypad's lamp follows NumLock, without which the menu takes no digit", async (t) => {
  const tab = await open(t, PEOPLE, { device: SIDEWAYS_PHONE, prepare: withKeypad });
  const lamp = () => tab.page.getAttribute("#num-lock", "aria-pressed");
  assert.equal(await lamp(), "true");
  await tab.tap("numlock kp1");
  await tab.shows(script(PEOPLE, "numlock kp1"));
  assert.equal(await lamp(), "false");
  await tab.play("numlock");
  assert.equal(await lamp(), "true");
});

test("the browser gets none of the program's keys, and keeps its own", async (t) => {
  const tab = await open(t, PEOPLE);
  await tab.page.evaluate(() =>
    addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)),
  );
  const isTaken = async (key) => {
    await tab.page.keyboard.press(key);
    return tab.page.evaluate(() => window.wasTaken);
  };
  const functions = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12].map((number) => `F${number}`);
  for (const key of [...functions, "Tab", "Backspace", "Space", "/", "'", "NumpadDivide", "PageDown"]) {
    assert.equal(await isTaken(key), true, key);
  }
  for (const key of ["Alt+F4", "Control+l", "Control+Shift+C", "Control+=", "Shift+Tab"]) {
    assert.equal(await isTaken(key), false, key);
  }
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "BUTTON");
  assert.equal(await isTaken("F11"), true);
});

test("an AZERTY keyboard works by its top row and by AltGr", async (t) => {
  const tab = await open(t, "game=yinsh&seed=0");
  const press = (init) =>
    tab.page.evaluate((each) => dispatchEvent(new KeyboardEvent("keydown", each)), init);
  await press({ code: "Digit6", key: "-" });
  await press({ code: "Digit0", key: "@", ctrlKey: true, altKey: true });
  await tab.shows(script("game=yinsh&seed=0", "6 @"));
});

test("the mouse clicks, drags and goes back", async (t) => {
  const tab = await open(t, PEOPLE);
  const { mouse } = tab.page;
  await mouse.click(...(await tab.place(28, 14)));
  await mouse.move(...(await tab.place(25, 14)));
  await mouse.down();
  await mouse.move(...(await tab.place(28, 12)), { steps: 3 });
  await mouse.up();
  await tab.shows(/c3d4/);
  await mouse.click(...(await tab.place(28, 12)), { button: "right" });
  await tab.shows(/Leave the game\?/);
});

test("F11 and the button switch full screen, and the program knows when the browser ends it", async (t) => {
  const tab = await open(t, PEOPLE);
  const isFull = (expected) =>
    eventually(async () =>
      assert.equal(await tab.page.getAttribute("#full-screen", "aria-pressed"), `${expected}`),
    );
  await tab.page.click("#full-screen");
  await isFull(true);
  await tab.page.evaluate(() => document.exitFullscreen());
  await isFull(false);
  await tab.play("f11");
  await isFull(true);
  await tab.play("Alt+Enter");
  await isFull(false);
});

test("full screen is not taken from an earlier visit, but from the address", async (t) => {
  const prepare = () => {
    const { requestFullscreen } = Element.prototype;
    Element.prototype.requestFullscreen = function (options) {
      window.hasAsked = true;
      return requestFullscreen.call(this, options);
    };
  };
  const tab = await open(t, PEOPLE, { prepare });
  const untilFull = (each) => each.page.waitForFunction(() => document.fullscreenElement);
  await tab.play("f11");
  await untilFull(tab);

  const later = await tab.another(PEOPLE);
  await later.page.click("#picture");
  await later.play("1");
  assert.equal(await later.page.evaluate(() => window.hasAsked), undefined);
  await later.play("f11");
  await untilFull(later);

  const linked = await tab.another(`${PEOPLE}&fullscreen`);
  await linked.page.click("#picture");
  await untilFull(linked);
});

test("sound starts as the first finger lifts, before any tune, unless it is mute", async (t) => {
  const prepare = () => {
    window.starts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.starts.push(window.event?.type);
      }
    };
    // The driver's own scripts count as gestures, so this follows the finger alone.
    let isActive = false;
    Object.defineProperty(navigator.userActivation, "isActive", { get: () => isActive });
    addEventListener("pointerup", () => (isActive = true), { capture: true });
  };
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE, prepare });
  for (const [each, starts] of [
    [tab, ["pointerup"]],
    [await tab.another(`${PEOPLE}&mute`), []],
  ]) {
    await each.play("click:0,0");
    assert.deepEqual(await each.page.evaluate(() => window.starts), starts);
  }
});

test("the speaker plays the desktop's tone through Web Audio, unless it is mute", async (t) => {
  const prepare = () => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const wave = this.buffer.getChannelData(0);
      const cycles = wave.filter((sample, index) => sample >= 0 && wave[index - 1] < 0).length;
      window.heard.push(cycles);
      start.call(this);
    };
  };
  // The circle starts on an empty cell, which cannot be a head.
  const cycles = script(PEOPLE, "1 enter").tones.reduce((sum, { hz, ms }) => sum + (hz * ms) / 1000, 0);
  const tab = await open(t, PEOPLE, { prepare });
  await tab.play("1 enter");
  const [heard] = await tab.page.evaluate(() => window.heard);
  assert.ok(cycles > 10 && Math.abs(heard - cycles) <= 2, `${heard} cycles for ${cycles}`);
  const mute = await tab.another(`${PEOPLE}&mute`);
  await mute.play("1 enter");
  assert.deepEqual(await mute.page.evaluate(() => window.heard), []);
});

test("a game goes to the clipboard, and comes back by Ctrl+V and by menu 5", async (t) => {
  const tab = await open(t, PEOPLE, { isServed: true, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.play("1 : a 1 b 2 enter");
  await tab.shows(/Black: a1b2/);
  await tab.play("Control+c");
  await eventually(async () =>
    assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /1\. a1b2/),
  );
  for (const keys of ["Control+v", "kp. kp1 enter"]) {
    await tab.go(`${tab.home}?lang=en&data-dir=${keys.length}`);
    await tab.play(keys);
    await tab.shows(/Ejected/);
    await tab.play("tab");
    await tab.shows(/a1b2/);
  }
});

test("a screen reader gets the 25 lines, and hears the messages", async (t) => {
  const tab = await open(t, PEOPLE);
  await tab.play("1");
  assert.match(await tab.page.locator("main").ariaSnapshot(), /Ejected/);
  await tab.shows(/^Black +1\/3 +Choose the head marble/, "#announcer");
});

test("a bad option is named as text, a site's own is ignored, and the good ones hold", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const tab = await open(
    t,
    `${new URLSearchParams({ level: markup, utm_source: "club" })}&game=yinsh&lang=en`,
  );
  assert.ok((await tab.text("#notice")).includes(`level cannot be "${markup}": choose among easy`));
  assert.doesNotMatch(await tab.text("#notice"), /utm_source/);
  assert.equal(await tab.page.locator("img").count(), 0);
  await tab.shows(script("game=yinsh&lang=en", ""));
  await tab.screenshot("bad-options");
  for (const [options, fault] of [
    ["position=nonsense", /bad abalone position/],
    ["game=yinsh&layout=belgian-daisy", /is for abalone/],
    ["cpu=host&mhz=40", /no clock speed/],
    ["load=nothing.sav", /no file "nothing.sav"/],
    ["seed=%FF%00", /seed cannot be/],
  ]) {
    await tab.go(`${tab.home}?${options}`);
    await tab.shows(fault, "#notice");
    await tab.shows(/Menu/);
  }
});

test("after menu 7, a key starts the program again", async (t) => {
  const tab = await open(t, PEOPLE);
  await tab.play("7");
  await tab.shows(/has ended/, "#notice");
  await tab.play("enter");
  await tab.shows(script(PEOPLE, ""));
  assert.ok(await tab.page.isHidden("#notice"));
});

// The page, played as a person would, and Chromium. `drivers` has the other browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { putStorage } from "./storage.js";

/** No test measures time: this only ends one that has failed. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export const PEOPLE = "white=human&lang=en&seed=0";

/** Chromium finds it at 127.0.0.1, but gives its pages no more trust than those of any plain server. */
export const OTHER_MACHINE = "friend.test";

/** A first visit follows the locale, and the desktop starts in French. */
export const DESKTOP = { locale: "fr-FR", viewport: { width: 1280, height: 800 } };
const TOUCH = { ...DESKTOP, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
export const UPRIGHT_PHONE = { ...TOUCH, viewport: { width: 390, height: 720 } };
export const SIDEWAYS_PHONE = { ...TOUCH, viewport: { width: 844, height: 340 } };
export const SMALL_PHONE = { ...TOUCH, viewport: { width: 320, height: 480 } };

/** Runs in the page, before it: the switches of a player who wants the drawn keypad, and the whole screen. */
export function withKeypad() {
  if (location.protocol === "about:") return;
  localStorage.setItem("abalone94-switch/keypad", "on");
  localStorage.setItem("abalone94-switch/phone", "off");
}

const NAMES = {
  kpenter: "NumpadEnter",
  "kp/": "NumpadDivide",
  "kp*": "NumpadMultiply",
  "kp-": "NumpadSubtract",
  "kp+": "NumpadAdd",
  "kp.": "NumpadDecimal",
  numlock: "NumLock",
  enter: "Enter",
  esc: "Escape",
  tab: "Tab",
  down: "ArrowDown",
};

/** The browser's name for a key of `abalone script`. */
const nameOf = (key) => NAMES[key] ?? key.replace(/^kp/, "Numpad").replace(/^f(?=\d)/, "F");

/** Waits until `check` no longer throws. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async go(address) {
    await this.page.goto(address);
    await eventually(async () =>
      assert.ok(await this.page.evaluate(() => document.body.matches(".running"))),
    );
    return this;
  }

  /** Presses the keys of a script on the real keyboard, and makes its clicks with a finger. */
  async play(keys) {
    for (const key of keys.split(" ")) {
      const click = key.match(/^click:(\d+),(\d+)$/);
      if (click) {
        await this.page.touchscreen.tap(...(await this.place(Number(click[1]), Number(click[2]))));
      } else {
        await this.page.keyboard.press(nameOf(key));
      }
    }
  }

  /** Types a move, in a game between two people. */
  async move(text) {
    const next = /Black +1\/3/.test(await this.text()) ? /White +1\/3/ : /Black +1\/3/;
    await this.play([":", ...text, "enter"].join(" "));
    await this.shows(next);
  }

  /** Taps them on the drawn keypad. */
  async tap(keys) {
    this.keypad ??= await this.page.evaluate(() => {
      const buttons = [...document.querySelectorAll("#keypad button")];
      return Object.fromEntries(buttons.map((key) => [key.value, key.getBoundingClientRect().toJSON()]));
    });
    for (const key of keys.split(" ")) {
      const { x, y, width, height } = this.keypad[nameOf(key)];
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    }
  }

  /** The middle of a cell of the screen. */
  async place(column, row) {
    const { x, y, width, height } = await this.page.evaluate(() =>
      document.querySelector("#picture").getBoundingClientRect().toJSON(),
    );
    return [x + ((column + 0.5) * width) / 80, y + ((row + 0.5) * height) / 25];
  }

  text(selector = "#screen") {
    return this.page.evaluate((wanted) => document.querySelector(wanted).textContent, selector);
  }

  /** Waits for a pattern, or for the very screen that the desktop reports. */
  shows(expected, selector = "#screen") {
    return eventually(async () => {
      const text = await this.text(selector);
      if (expected instanceof RegExp) assert.match(text, expected);
      else assert.deepEqual(text.split("\n"), expected.screen);
    });
  }

  /** Presses one of the page's own buttons, which a phone puts away while it shows a board. */
  async pressOwn(selector) {
    if (await this.page.isVisible("#more")) await this.page.click("#more");
    await this.page.click(selector);
  }

  /** Picks a file, or several, with the button Open. */
  async pick(paths) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.pressOwn("#open")]);
    await picker.setFiles(paths);
  }

  /** Drags a file or a folder from the disk to the page. */
  async drag(path) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  asksBeforeClosing() {
    return this.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }

  /** The file that `act` downloads. */
  async downloads(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  /** Downloads a file from the list, by the start of its button's name. */
  async fetch(button) {
    await this.pressOwn("#show-files");
    const file = await this.downloads(() => this.page.getByRole("button", { name: button }).first().click());
    await this.page.click("#close-files");
    return file;
  }

  async screenshot(name) {
    await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}

/** Chromium, and a static server on this machine that has nothing but the page. */
export async function launch() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--disable-sync"];
  args.push("--no-proxy-server", `--host-resolver-rules=MAP ${OTHER_MACHINE} 127.0.0.1`);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(process.env.PAGE));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const onDisk = pathToFileURL(process.env.PAGE).href;
  const served = `http://127.0.0.1:${server.address().port}/abalone94.html`;

  /**
   * Opens the page in a new profile, which ends with the test. That fails if an error is thrown or logged, or
   * if anything but the page has been asked for. `prepare` runs in the page, before it, `stored` is what
   * `putStorage` takes, and `home` is the address of a site, which needs no server if it `isFaked`. A WebSocket is a fault too, unless there is a
   * list of `calls` to note it in.
   */
  async function open(test, options, setting = {}) {
    const { device = DESKTOP, isServed = false, prepare, permissions, stored } = setting;
    const context = await browser.newContext({ ...device, permissions });
    context.setDefaultTimeout(PATIENCE_MS);
    const home = setting.home ?? (isServed ? served : onDisk);
    const faults = [];
    context.on("weberror", (thrown) => faults.push(thrown.error().message));
    context.on("console", (line) => {
      // The browser logs each call that nobody answers.
      if (line.type() === "error" && !line.text().startsWith("WebSocket connection to"))
        faults.push(line.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(home) && !request.url().startsWith("blob:")) faults.push(request.url());
    });
    context.on("page", (page) =>
      page.on("websocket", (socket) => (setting.calls ?? faults).push(socket.url())),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (setting.isFaked)
      await context.route(`${home}**`, (route) => route.fulfill({ path: process.env.PAGE }));
    if (prepare) await context.addInitScript(prepare);
    const another = async (others) => new Tab(await context.newPage()).go(`${home}?${others}`);
    if (stored) {
      // An empty page of the same site fills the storage, before the program has seen it.
      const page = await context.newPage();
      await page.route(home, (route) => route.fulfill({ contentType: "text/html", body: "" }));
      await page.goto(home);
      await page.evaluate(putStorage, stored);
      await page.close();
    }
    return Object.assign(await another(options), { another, home });
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { browser, open, close };
}

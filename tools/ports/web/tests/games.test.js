// Whole games, in which each screen must be the desktop's, and the engine in its Worker.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { stepThroughAnalysis } from "./analysis.js";
import { DESKTOP, SIDEWAYS_PHONE, eventually, launch, withKeypad } from "./browser.js";
import { byKeypad, byTyping, sample, script, wholeGame } from "./desktop.js";

const { open, close } = await launch();
after(close);

const QUICK = "level=easy&cpu=host&seed=0";
const SAMPLE = sample("records/abalone.apgn");

const GAMES = [
  ["desktop", "Abalone on the real keypad, from the disk", QUICK, byKeypad, { device: DESKTOP }],
  [
    "yinsh",
    "YINSH, typed, from a server",
    `${QUICK}&game=yinsh&pieces=round&lang=en`,
    byTyping,
    { isServed: true },
  ],
  [
    "sideways",
    "Abalone on the drawn keypad, on its side",
    `${QUICK}&win=1&lang=en`,
    byKeypad,
    { device: SIDEWAYS_PHONE, prepare: withKeypad },
  ],
];

for (const [name, title, options, enter, setting] of GAMES) {
  test(`a whole game: ${title}`, async (t) => {
    const turns = wholeGame(options, enter);
    const tab = await open(t, options, setting);
    await tab.shows(script(options, ""));
    await tab.screenshot(`${name}-menu`);
    for (const [index, { keys, after }] of turns.entries()) {
      await (name === "sideways" ? tab.tap(keys) : tab.play(keys));
      await tab.shows(after);
      if (index === turns.length >> 1) await tab.screenshot(`${name}-game`);
    }
    await tab.screenshot(`${name}-end`);
  });
}

test("every strength but max plays the desktop's moves, in both games", async (t) => {
  const tab = await open(t, "");
  const strengths = ["easy", "normal", "hard", "expert", "master"].map((level) => `level=${level}`);
  for (const strength of [...strengths, "skill=4", "skill=15"]) {
    for (const game of ["abalone", "yinsh"]) {
      // From a position of the middle game, where the strengths differ, with the computer to move.
      const { position } = script(`game=${game}&${QUICK}&black=computer`, "1 wait:6s");
      const [black, white] = position.includes(" b ") ? ["computer", "human"] : ["human", "computer"];
      const options = new URLSearchParams({ game, position, black, white, seed: 7, cpu: "host" });
      const address = `${options}&${strength}&data-dir=${game}-${strength}`;
      const expected = script(`${options}&${strength}`, "1");
      assert.notEqual(expected.moves.length, 0);
      await tab.go(`${tab.home}?${address}`);
      await tab.play("1");
      await tab.shows(expected);
    }
  }
});

test("max moves in a Worker, and its move can be hurried", async (t) => {
  const tab = await open(t, "level=max&black=computer&white=human&lang=en", { prepare: spyOnWorkers });
  await tab.page.evaluate(() => (window.onSearch = () => window.press("F4")));
  await tab.play("1");
  await tab.shows(/Move 1 - Black/);
  assert.deepEqual((await tab.page.evaluate(() => window.log)).slice(0, 3), ["request", "stop", "reply"]);
});

/** Logs what passes between the page and its Workers, and lets a test press a key at an exact moment. */
function spyOnWorkers() {
  window.log = [];
  window.press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      this.addEventListener("message", ({ data }) => {
        if (data === "deaf") return;
        window.log.push(data === "done" ? data : "reply");
        window.onReply?.();
      });
    }
    postMessage(order) {
      window.log.push(...["request", "stop"].filter((kind) => kind in order));
      super.postMessage(order);
      if ("request" in order) queueMicrotask(() => window.onSearch?.());
    }
    terminate() {
      window.log.push("done");
      super.terminate();
    }
  };
}

/** Makes the Workers those of a browser without JavaScript Promise Integration. */
function forbidSuspending() {
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(["delete WebAssembly.Suspending; delete WebAssembly.promising;", ...parts], options);
    }
  };
}

for (const [browser, prepare] of [
  ["that can pause it", `(${spyOnWorkers})()`],
  ["that cannot pause it", `(${spyOnWorkers})(); (${forbidSuspending})()`],
]) {
  test(`the page answers during a search, and leaving stops it, in a browser ${browser}`, async (t) => {
    const tab = await open(t, "lang=en", { prepare });
    await tab.page.setInputFiles("#picker", SAMPLE);
    await tab.shows(/Black wins/);
    await tab.page.evaluate(() => {
      window.onReply = () => {
        window.onReply = undefined;
        window.press("Escape");
      };
    });
    await tab.play("f6");
    const log = await eventually(async () => {
      const seen = await tab.page.evaluate(() => window.log);
      assert.ok(seen.includes("stop") && seen.lastIndexOf("done") > seen.indexOf("stop"), seen.join(" "));
      return seen;
    });
    // Left alone, the review would have judged each of the game's 83 moves.
    assert.ok(log.filter((entry) => entry === "reply").length < 83, log.join(" "));
  });

  test(`two Workers serve all the steps of an analysis, in a browser ${browser}`, async (t) => {
    await stepThroughAnalysis(await open(t, "lang=en", { prepare }));
  });
}

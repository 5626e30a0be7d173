// The page's figures. Costs are in processor time, from /proc, so that other work disturbs them little.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Tab, UPRIGHT_PHONE, launch } from "./browser.js";
import { manySaves, putStorage } from "./storage.js";

const LOADS = 5;
const IDLE_SECONDS = 20;

const { browser, open, close } = await launch();
const session = await browser.newBrowserCDPSession();

/** Runs `measure` on the page, in a profile of its own. */
async function onPage(options, measure, device) {
  let end;
  const result = await measure(await open({ after: (last) => (end = last) }, options, { device }));
  await end();
  return result;
}

/** The processor time of each of Chromium's threads that has such a name, by its path. */
async function threadTimes(name) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const times = new Map();
  for (const { id } of processInfo) {
    try {
      for (const thread of readdirSync(`/proc/${id}/task`).map((each) => `/proc/${id}/task/${each}`)) {
        if (name.test(readFileSync(`${thread}/comm`, "utf8"))) {
          times.set(thread, parseInt(readFileSync(`${thread}/schedstat`, "utf8")) / 1e9);
        }
      }
    } catch {
      // It has ended meanwhile.
    }
  }
  return times;
}

async function secondsSpent(name, act) {
  const before = await threadTimes(name);
  await act();
  return [...(await threadTimes(name))].reduce(
    (sum, [thread, time]) => sum + time - (before.get(thread) ?? 0),
    0,
  );
}

/** The screen at the end of `abalone script`, and the processor time that it took. */
function native(options) {
  const words = [...new URLSearchParams(options)].map(([name, value]) => `--${name}=${value}`);
  const timed = 'TIMEFORMAT="%U %S"; { time "$@"; } 2>&1';
  const command = ["-c", timed, "bash", process.env.ABALONE, "script", "--keys=1", "--json", ...words];
  const [report, times] = execFileSync("bash", command, { encoding: "utf8" }).split("\n");
  return { end: JSON.parse(report), seconds: times.split(" ").reduce((sum, each) => sum + Number(each), 0) };
}

const firstPicture = (page) =>
  page.evaluate(() => performance.getEntriesByName("first picture")[0].startTime);
const median = (times) => Math.round(times.sort((one, other) => one - other)[LOADS >> 1]);

const figures = {
  size() {
    console.log(`size: ${(statSync(process.env.PAGE).size / 2 ** 20).toFixed(2)} MiB`);
  },

  /** Each load is a first one: a new process, with nothing in its caches. */
  async load() {
    const [waits, costs] = [[], []];
    for (let count = 0; count < LOADS; count++) {
      await browser.startTracing(undefined, { categories: ["blink.user_timing"] });
      await onPage("", async ({ page }) => {
        waits.push(await firstPicture(page));
        const { traceEvents } = JSON.parse(await browser.stopTracing());
        // The thread's clock runs from the start of its process.
        costs.push(traceEvents.find(({ name }) => name === "first picture").tts / 1000);
      });
    }
    console.log(`first picture: ${median(waits)} ms after the navigation starts, median of ${LOADS}`);
    console.log(`  the page's thread had by then used ${median(costs)} ms of processor time`);
  },

  /** In a profile on the disk, since the usual ones keep their storage in memory. */
  async storage() {
    const profile = mkdtempSync(`${tmpdir()}/abalone94-`);
    const visit = async (act) => {
      const context = await chromium.launchPersistentContext(profile, {
        executablePath: process.env.CHROMIUM,
      });
      const tab = await new Tab(await context.newPage()).go(pathToFileURL(process.env.PAGE).href);
      const result = await act(tab.page);
      await context.close();
      return result;
    };
    for (const count of [0, 10_000]) {
      await visit((page) => page.evaluate(putStorage, manySaves(count)));
      const waits = [];
      for (let load = 0; load < LOADS; load++) waits.push(await visit(firstPicture));
      console.log(`first picture with ${count} saves of 2 KB: ${median(waits)} ms, median of ${LOADS}`);
    }
    rmSync(profile, { recursive: true });
  },

  async idle() {
    for (const [screen, options, keys, device] of [
      ["menu", "", "0"],
      ["game", "", "1"],
      ["game on a phone", "", "1", UPRIGHT_PHONE],
      ["the tutor's prompt", "game=yinsh", "6"],
    ]) {
      const seconds = await onPage(
        options,
        async (tab) => {
          await tab.play(keys);
          await sleep(6000);
          return secondsSpent(/./, () => sleep(IDLE_SECONDS * 1000));
        },
        device,
      );
      console.log(
        `idle, ${screen}: ${((100 * seconds) / IDLE_SECONDS).toFixed(2)}% of a core, all of Chromium`,
      );
    }
  },

  /** The level `master` plays itself, and so searches the same positions on both. */
  async search() {
    for (const game of ["abalone", "yinsh"]) {
      // From the standard layout the game would last 400 plies.
      const start = game === "abalone" ? "&layout=belgian-daisy" : "";
      const options = `game=${game}${start}&win=1&level=master&black=computer&cpu=host&seed=0&lang=en`;
      const { end, seconds } = native(options);
      const inWorkers = await onPage(options, (tab) =>
        secondsSpent(/^DedicatedWorker/, async () => {
          await tab.play("1");
          while (!(await tab.text()).includes("Moves played")) await sleep(1000);
          await tab.shows(new RegExp(`Moves played: ${end.moves.length} `));
        }),
      );
      const spent = `${inWorkers.toFixed(2)} s for ${seconds.toFixed(2)} s, ${end.moves.length} moves`;
      console.log(
        `search, ${game}: ${Math.round((100 * seconds) / inWorkers)}% of the native speed (${spent})`,
      );
    }
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(figures);
for (const name of wanted) await figures[name]();
await close();

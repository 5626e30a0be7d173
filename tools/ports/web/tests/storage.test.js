// What the page keeps: over reloads and crashes, between tabs, and when the browser will not have it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PEOPLE, eventually, launch } from "./browser.js";
import { movesIn, sample } from "./desktop.js";
import {
  fillDatabase,
  fillLocalStorage,
  manySaves,
  putStorage,
  refuseStorage,
  stallWrites,
  storageSample,
} from "./storage.js";

const { open, close } = await launch();
after(close);

const journal = (tab) =>
  tab.page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => /\/\//.test(key))),
  );
const settles = (tab) => eventually(async () => assert.deepEqual(await journal(tab), {}));

async function fileNames(tab) {
  await tab.page.click("#show-files");
  const names = await tab.page.locator("#file-list b").allTextContents();
  await tab.page.click("#close-files");
  return names;
}

/** The moves of each save that the list of files offers. */
async function storedGames(tab) {
  const games = [];
  await tab.page.bringToFront();
  await tab.page.click("#show-files");
  for (const button of await tab.page.getByRole("button", { name: /^Download: .*sav$/ }).all()) {
    games.push(movesIn(await tab.downloads(() => button.click())).join(" "));
  }
  await tab.page.click("#close-files");
  return games.sort();
}

async function startWith(tab, ...moves) {
  await tab.play("1");
  await tab.shows(/Black +1\/3/);
  for (const move of moves) await tab.move(move);
}

test("a game and the settings survive a reload", async (t) => {
  const tab = await open(t, "white=human");
  await tab.page.click("#language");
  await tab.play("f9 1");
  await tab.move("a1b2");
  const board = (await tab.text()).split("\n").slice(0, 8);
  await tab.go(tab.home);
  await tab.shows(/Play a game/);
  await tab.shows(/Files/, "#show-files");
  await tab.play("5 enter");
  await tab.shows(/White +1\/3/);
  assert.equal((await tab.text()).split("\n")[2], board[2]);
  await tab.go(`${tab.home}?load=autosave.sav`);
  await tab.shows(/White +1\/3/);
});

test("a move that the database has not taken survives a killed tab", async (t) => {
  const tab = await open(t, PEOPLE, { isServed: true });
  await startWith(tab, "a1b2");
  await settles(tab);
  await tab.page.evaluate(stallWrites);
  await tab.move("i5h5");
  await tab.move("a5b5");
  assert.equal(await tab.asksBeforeClosing(), false);
  const session = await tab.page.context().newCDPSession(tab.page);
  void session.send("Page.crash").catch(() => undefined);
  await tab.page.waitForEvent("crash");
  const next = await tab.another(PEOPLE);
  assert.deepEqual(await storedGames(next), ["a1b2 i5h5 a5b5"]);
  await settles(next);
});

/** The files of the usual folder in each sample, the newest first. */
const SAMPLE_FILES = {
  "autosave.sav": "format-2.sav",
  "autosave-older1.sav": "format-1.sav",
  "abalone-001.sav": "format-1.sav",
  "progress.a94": "progress-2.a94",
  "settings.ini": "settings-1.ini",
};

async function assertHoldsTheSample(tab) {
  assert.deepEqual(await fileNames(tab), Object.keys(SAMPLE_FILES));
  for (const [name, file] of Object.entries(SAMPLE_FILES)) {
    assert.deepEqual(
      readFileSync((await tab.fetch(`Download: ${name}`)).path),
      readFileSync(sample(file)),
      name,
    );
  }
}

for (const version of [1, 2]) {
  test(`storage of version ${version} opens whole, and ends in the database`, async (t) => {
    const tab = await open(t, "lang=en", { stored: storageSample(version), isServed: true });
    await assertHoldsTheSample(tab);
    assert.deepEqual(await journal(tab), {});
    await assertHoldsTheSample(await tab.go(`${tab.home}?lang=en`));
    assert.deepEqual(await fileNames(await tab.another("Data-Dir=le+club")), ["kept.sav"]);
  });
}

test("a move from version 1 that fails, or is cut short before its end, loses and doubles nothing", async (t) => {
  const stored = storageSample(1);
  const tab = await open(t, "lang=en", { stored, isServed: true, prepare: fillDatabase });
  await assertHoldsTheSample(tab);
  assert.equal(Object.keys(await journal(tab)).length, Object.keys(SAMPLE_FILES).length);

  const moved = await open(t, "lang=en", { stored, isServed: true });
  await moved.page.evaluate(putStorage, stored);
  await assertHoldsTheSample(await moved.go(`${moved.home}?lang=en`));
});

test("an autosave of the first page is kept whole, with its date, when another game starts", async (t) => {
  const tab = await open(t, "");
  const save = readFileSync(sample("format-2.sav"), "latin1");
  await tab.page.evaluate(putStorage, { local: { "abalone94//autosave.sav/770472000000/a1b2c3": save } });
  await startWith(await tab.go(`${tab.home}?${PEOPLE}`), "a1b2");
  const old = movesIn({ path: sample("format-2.sav") }).join(" ");
  assert.deepEqual(await storedGames(tab), ["a1b2", old].sort());
  await tab.shows(/finished-001.savJun 1, 1994/, "#file-list");
});

test("a tab that stores a change late does not bring back what has replaced it", async (t) => {
  const tab = await open(t, PEOPLE);
  await tab.page.evaluate(stallWrites);
  await startWith(tab, "a1b2");
  const late = await journal(tab);
  await tab.page.evaluate(() => (window.isStalled = false));
  await tab.move("i5h5");
  await settles(tab);
  await tab.page.evaluate(putStorage, { local: late });
  assert.deepEqual(await storedGames(await tab.go(`${tab.home}?${PEOPLE}`)), ["a1b2 i5h5"]);
});

for (const [state, setting] of [
  ["from a server", { isServed: true }],
  ["from the disk", {}],
  ["with no room for a journal", { prepare: fillLocalStorage }],
]) {
  test(`two tabs ${state} see each other's files, and keep both games`, async (t) => {
    const one = await open(t, PEOPLE, setting);
    const other = await one.another(PEOPLE);
    const hold = (...games) =>
      eventually(async () => {
        assert.deepEqual(await storedGames(one), games);
        assert.deepEqual(await storedGames(other), games);
      });
    await startWith(one, "a1b2");
    await hold("a1b2");
    await startWith(other, "a5b5");
    await hold("a1b2", "a5b5");
    await one.move("i5h5");
    await hold("a1b2 i5h5", "a5b5");
    await other.move("i9h8");
    await hold("a1b2 i5h5", "a5b5 i9h8");
  });
}

test("two tabs that write at once, each blind to the other, keep both games", async (t) => {
  const one = await open(t, PEOPLE);
  await startWith(one, "a1b2");
  // A second profile stands for a tab that has not seen the first one's write.
  const other = await open(t, PEOPLE, { prepare: stallWrites });
  await startWith(other, "a5b5");
  await (await one.another(PEOPLE)).page.evaluate(putStorage, { local: await journal(other) });
  await eventually(async () => assert.deepEqual(await storedGames(one), ["a1b2", "a5b5"]));
});

test("the list of files shows a part of 10,000, and finds any of them", async (t) => {
  const stored = manySaves(10_000);
  const tab = await open(t, "lang=en", { stored, isServed: true });
  await tab.page.click("#show-files");
  await tab.page.click("#more-files");
  await tab.shows(/More \(9,900\)/, "#more-files");
  await tab.page.fill("#find-file", "club-1.");
  await tab.screenshot("files-found");
  const { path } = await tab.downloads(() => tab.page.getByRole("button", { name: /^Download/ }).click());
  assert.equal(readFileSync(path, "latin1"), Object.values(stored.items)[0]);
});

test("with the database full, the journal keeps the game", async (t) => {
  const tab = await open(t, PEOPLE, { prepare: fillDatabase });
  await startWith(tab, "a1b2", "i5h5");
  assert.deepEqual(await storedGames(await tab.go(`${tab.home}?${PEOPLE}`)), ["a1b2 i5h5"]);
});

test("with all storage full it says so, play goes on, and the game is stored once there is room", async (t) => {
  const tab = await open(t, PEOPLE);
  await tab.page.evaluate(fillLocalStorage);
  await tab.page.evaluate(fillDatabase);
  await startWith(tab, "a1b2", "i5h5");
  await tab.shows(/could not keep everything/, "#notice");
  await tab.screenshot("storage-full");
  assert.deepEqual(await storedGames(tab), ["a1b2 i5h5"]);
  await tab.shows(/autosave.savin memory only/, "#file-list");
  assert.equal(await tab.asksBeforeClosing(), true);

  await tab.page.evaluate(() => (window.isFull = false));
  await tab.move("a5b5");
  await eventually(async () => assert.equal(await tab.asksBeforeClosing(), false));
  assert.deepEqual(await storedGames(await tab.go(`${tab.home}?${PEOPLE}`)), ["a1b2 i5h5 a5b5"]);
});

test("with storage refused it says so, play goes on, and the game can be downloaded", async (t) => {
  const tab = await open(t, PEOPLE, { prepare: refuseStorage });
  await tab.play("1 : a 1 b 2 enter");
  await tab.shows(/access is denied/);
  await tab.shows(/could not keep this game/, "#notice");
  await tab.shows(/White +1\/3/);
  await tab.move("i5h5");
  await tab.screenshot("storage-refused");
  assert.deepEqual(movesIn(await tab.fetch("Download: unsaved-1.sav")), ["a1b2", "i5h5"]);
  assert.equal(await tab.asksBeforeClosing(), true);
});

// Storage, and files on their way in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { UPRIGHT_PHONE, eventually, launch } from "./browser.js";
import { abalone, sample, script } from "./desktop.js";

const { open, close } = await launch();
after(close);

const PEOPLE = "white=human&lang=en&seed=0";
const movesIn = ({ path }) => script("white=human&black=human", "", "--load", path).moves;
const storedKeys = (tab) => tab.page.evaluate(() => Object.keys(localStorage));

async function move(tab, text) {
  const next = /Black +1\/3/.test(await tab.text()) ? /White +1\/3/ : /Black +1\/3/;
  await tab.play([":", ...text, "enter"].join(" "));
  await tab.shows(next);
}

/** The moves of each save that the list of files offers. */
async function storedGames(tab) {
  const games = [];
  await tab.page.click("#show-files");
  for (const button of await tab.page.getByRole("button", { name: /^Download: .*sav$/ }).all()) {
    games.push(movesIn(await tab.downloads(() => button.click())).join(" "));
  }
  return games;
}

test("a game and the settings survive a reload", async (t) => {
  const tab = await open(t, "white=human");
  await tab.page.click("#language");
  await tab.play("f9 1");
  await move(tab, "a1b2");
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

test("storage as the first page wrote it still opens", async (t) => {
  const tab = await open(t, "");
  const item = readFileSync(sample("format-2.sav"), "latin1");
  await tab.page.evaluate(
    (save) => localStorage.setItem("abalone94//kept.sav/770472000000/a1b2c3", save),
    item,
  );
  await tab.go(`${tab.home}?lang=en`);
  assert.equal(readFileSync((await tab.fetch("Download: kept.sav")).path, "latin1"), item);
});

test("an autosave of the first page is kept whole when another game starts", async (t) => {
  const tab = await open(t, "");
  await tab.page.evaluate(
    (save) => localStorage.setItem("abalone94//autosave.sav/770472000000/a1b2c3", save),
    readFileSync(sample("format-2.sav"), "latin1"),
  );
  await tab.go(`${tab.home}?${PEOPLE}`);
  await tab.play("1");
  await tab.shows(/Black +1\/3/);
  await move(tab, "a1b2");
  const old = movesIn({ path: sample("format-2.sav") }).join(" ");
  assert.deepEqual((await storedGames(tab)).sort(), ["a1b2", old].sort());
});

test("two tabs that take turns keep both games", async (t) => {
  const one = await open(t, PEOPLE, { isServed: true });
  const other = await one.another(PEOPLE);
  await Promise.all([one.play("1"), other.play("1")]);
  for (const [tab, text] of [
    [one, "a1b2"],
    [other, "a5b5"],
    [one, "i5h5"],
    [other, "i9h8"],
  ]) {
    await move(tab, text);
  }
  await eventually(async () =>
    assert.deepEqual((await storedKeys(one)).sort(), (await storedKeys(other)).sort()),
  );
  const games = await storedGames(other);
  assert.ok(games.includes("a1b2 i5h5") && games.includes("a5b5 i9h8"), games.join(", "));
});

test("two tabs that write at once, each blind to the other, keep both games", async (t) => {
  const one = await open(t, PEOPLE);
  await one.play("1");
  await move(one, "a1b2");
  // A second profile stands for a tab that has not seen the first one's write.
  const other = await open(t, PEOPLE);
  await other.play("1");
  await move(other, "a5b5");
  const written = await other.page.evaluate(() => Object.entries(localStorage));
  await one.page.evaluate((items) => items.forEach((item) => localStorage.setItem(...item)), written);
  assert.deepEqual((await storedGames(one)).sort(), ["a1b2", "a5b5"]);
});

test("a save and a record are downloaded, and the desktop opens them", async (t) => {
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE });
  await tab.play("1");
  await move(tab, "a1b2");
  await tab.play("f2");
  await tab.shows(/Game saved: abalone-001.sav/);
  assert.deepEqual(movesIn(await tab.fetch("Download: abalone-001.sav")), ["a1b2"]);
  const record = await tab.fetch("As text: abalone-001.sav");
  assert.equal(record.name, "abalone-001.apgn");
  assert.match(abalone("replay", record.path, "--record"), /1\. a1b2/);

  await tab.play("kp.");
  const row = (await tab.text()).split("\n").findIndex((line) => line.includes("Export as text"));
  assert.deepEqual(movesIn(await tab.downloads(() => tab.play(`click:50,${row}`))), ["a1b2"]);
  await tab.page.click("#show-files");
  await tab.screenshot("files");
});

test("a file is picked or dropped, and a bad one is refused by name", async (t) => {
  const tab = await open(t, "lang=en");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.click("#open")]);
  await picker.setFiles(sample("records/abalone.apgn"));
  await tab.shows(/Black wins/);

  const drop = (name, bytes, padding = 0) =>
    tab.page.evaluate(
      ([name, bytes, padding]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes), new Uint8Array(padding)], name));
        document
          .querySelector("canvas")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, [...bytes], padding],
    );
  const save = readFileSync(sample("format-1.sav"));
  await drop("<b>cut</b>.sav", save.subarray(0, 20));
  await tab.shows(/<b>cut<\/b>.sav: this save is damaged/);
  await drop("huge.txt", [], 65 << 20);
  await tab.shows(/huge.txt: .*too (large|long)/);
  await drop("old.sav", save);
  const expected = movesIn({ path: sample("format-1.sav") });
  await eventually(async () => assert.doesNotMatch(await tab.text(), /huge.txt|Black wins/));
  assert.deepEqual(movesIn(await tab.fetch("Download: autosave.sav")).slice(0, expected.length), expected);
});

function fillStorage() {
  for (let size = 1 << 22, count = 0; size > 0;) {
    try {
      localStorage.setItem(`${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

for (const [state, prepare, reason] of [
  ["full", fillStorage, /the disk is full/],
  ["refused", refuseStorage, /access is denied/],
]) {
  test(`with storage ${state} it says so, play goes on, and the game can be downloaded`, async (t) => {
    const tab = await open(t, PEOPLE, { prepare });
    await tab.play("1 : a 1 b 2 enter");
    await tab.shows(reason);
    await tab.shows(/could not keep this game/, "#notice");
    await tab.shows(/White +1\/3/);
    await tab.play(": i 5 h 5 enter");
    await tab.shows(/Black +1\/3/);
    await tab.screenshot(`storage-${state}`);
    assert.deepEqual(movesIn(await tab.fetch("Download: unsaved-1.sav")), ["a1b2", "i5h5"]);
  });
}

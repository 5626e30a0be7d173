// Many games at once: backups between the desktop and the page, and imports.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import { eventually, launch } from "./browser.js";
import { abalone, sample, script } from "./desktop.js";

const { open, close } = await launch();
const scratch = mkdtempSync(`${tmpdir()}/abalone94-`);
after(async () => {
  await close();
  rmSync(scratch, { recursive: true });
});

function newFolder(name) {
  mkdirSync(`${scratch}/${name}`, { recursive: true });
  return `${scratch}/${name}`;
}

/** The games of a data folder, in an order that does not depend on their files. */
function gamesIn(folder) {
  const { games } = JSON.parse(abalone("games", "--json", "--data-dir", folder));
  return games.map((game) => JSON.stringify({ ...game, file: "", index: 0 })).sort();
}

async function restore(tab, zip) {
  await tab.pick(zip);
  await tab.shows(/Add this backup/);
  await tab.play("y");
  await tab.shows(/Restored/);
}

/** Waits until the page has stored all that it holds, and starts it again. */
async function reload(tab, options) {
  await eventually(async () => assert.equal(await tab.asksBeforeClosing(), false));
  await tab.go(`${tab.home}?${options}`);
}

async function backUp(tab) {
  await tab.page.click("#show-files");
  return tab.downloads(() => tab.page.click("#backup"));
}

test("a backup takes games, a collection, settings and a rating to the page, and back", async (t) => {
  const [home, abroad] = [newFolder("home"), newFolder("abroad")];
  copyFileSync(sample("progress-3.a94"), `${home}/progress.a94`);
  script("white=human", "1 : a 1 b 2 enter esc enter f9 9", "--data-dir", home);
  abalone("import", sample("records/club.apgn"), "--data-dir", home);
  abalone("backup", `${scratch}/home.zip`, "--data-dir", home);

  const tab = await open(t, "lang=en");
  await restore(tab, `${scratch}/home.zip`);
  await reload(tab, "");
  await tab.shows(/Play a game/);
  await tab.play("5");
  await tab.shows(/Helene Roy[^]* 1\/6 /);
  await restore(tab, `${scratch}/home.zip`);
  await tab.shows(/Restored: 0 games/);
  const backup = await backUp(tab);
  assert.equal(backup.name, "backup-001.zip");
  await tab.page.click("#show-files");
  await tab.screenshot("backup");
  assert.doesNotMatch(await tab.text("#file-list"), /zip/);

  abalone("restore", backup.path, "--data-dir", abroad);
  assert.equal(gamesIn(home).length, 6);
  assert.deepEqual(gamesIn(abroad), gamesIn(home));
  const screen = (folder, keys) => script("", keys, "--data-dir", folder).screen;
  for (const keys of ["do:progress", "do:options do:previous"]) {
    assert.deepEqual(screen(abroad, keys), screen(home, keys));
    assert.notDeepEqual(screen(abroad, keys), script("lang=en", keys).screen);
  }
});

test("a backup's settings are put in force, but not its full screen", async (t) => {
  const home = newFolder("full-screen");
  script("", "f11 f9", "--data-dir", home);
  abalone("backup", `${scratch}/full-screen.zip`, "--data-dir", home);
  const tab = await open(t, "lang=en");
  await tab.page.evaluate(
    () => (document.documentElement.requestFullscreen = async () => (window.hasAsked = true)),
  );
  await restore(tab, `${scratch}/full-screen.zip`);
  await tab.play("esc");
  await tab.shows(/F9 Blocks/);
  assert.equal(await tab.page.evaluate(() => window.hasAsked), undefined);
});

test("a damaged backup changes nothing", async (t) => {
  const folder = newFolder("whole");
  abalone("import", sample("records/club.apgn"), "--data-dir", folder);
  abalone("backup", `${scratch}/cut.zip`, "--data-dir", folder);
  writeFileSync(`${scratch}/cut.zip`, readFileSync(`${scratch}/cut.zip`).subarray(0, -40));
  const tab = await open(t, "lang=en");
  await tab.pick(`${scratch}/cut.zip`);
  await tab.shows(/cut.zip: the zip is damaged/);
  await tab.page.click("#show-files");
  await tab.shows(/No file yet/, "#files-remark");
});

for (const [browser, setting] of [
  ["from the disk", {}],
  [
    "in a browser without handles",
    { isServed: true, prepare: () => delete DataTransferItem.prototype.getAsFileSystemHandle },
  ],
]) {
  test(`${browser}, several files are picked, and a folder is dropped with all that is under it`, async (t) => {
    const tab = await open(t, "lang=en", setting);
    await tab.pick([sample("records/club.apgn"), sample("records/yinsh.sgf")]);
    await tab.shows(/Import into the collection/);
    await tab.play("enter");
    await tab.shows(/New games: 6 [^]*has ended/);

    // A browser lists a hundred files at a time.
    const inner = newFolder("dropped/inner");
    for (let number = 1; number <= 120; number++) {
      writeFileSync(`${inner}/${number}.apgn`, `[Black "Player ${number}"]\n\n1. a1b2 *\n`);
    }
    copyFileSync(sample("records/club.apgn"), `${scratch}/dropped/club.apgn`);
    copyFileSync(sample("records/abalone.apgn"), `${scratch}/dropped/.hidden.apgn`);
    await tab.drag(`${scratch}/dropped`);
    await tab.shows(/Import into the collection/);
    await tab.play("enter");
    await tab.shows(/New games: 120 [^]*known already: 5 [^]*has ended/);
    await tab.drag(newFolder("empty"));
    await tab.shows(/holds no file/, "#notice");
  });
}

test("the page holds 10,000 games over a reload, and gives them all back", async (t) => {
  const terms = "--a random --b random --games 10000 --max-plies 100 --opening-plies 0".split(" ");
  abalone("match", ...terms, "--out", `${scratch}/many.apgn`);
  const tab = await open(t, "lang=en");
  await tab.pick([`${scratch}/many.apgn`, sample("records/club.apgn")]);
  await tab.shows(/Import into the collection/);
  await tab.play("enter");
  await tab.shows(/New games: 10005 [^]*has ended/);
  await reload(tab, "lang=en");
  await tab.play("5");
  await tab.shows(/ 1\/10005 /);
  const folder = newFolder("many");
  abalone("restore", (await backUp(tab)).path, "--data-dir", folder);
  assert.equal(gamesIn(folder).length, 10_005);
});

test("the page restores 10,000 separate saves, and holds them over a reload", async (t) => {
  const folder = newFolder("saves");
  const save = readFileSync(sample("format-3.sav"));
  for (let number = 1; number <= 10_000; number++) {
    // Each gets an identity and an origin of its own, which follow the magic and the format, and a new checksum.
    save.writeUInt32LE(number, 10);
    save.writeUInt32LE(number, 18);
    save.writeUInt32LE(crc32(save.subarray(0, -4)), save.length - 4);
    writeFileSync(`${folder}/unfinished-${String(number).padStart(3, "0")}.sav`, save);
  }
  abalone("backup", `${scratch}/saves.zip`, "--data-dir", folder);
  const tab = await open(t, "lang=en");
  await restore(tab, `${scratch}/saves.zip`);
  await reload(tab, "lang=en");
  await tab.play("5");
  await tab.shows(/ 1\/10000 /);
});

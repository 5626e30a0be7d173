// Files on their way in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PEOPLE, UPRIGHT_PHONE, eventually, launch } from "./browser.js";
import { abalone, movesIn, sample } from "./desktop.js";
import { Finger } from "./finger.js";

const { open, close } = await launch();
after(close);

test("a save and a record are downloaded, and the desktop opens them", async (t) => {
  const tab = await open(t, PEOPLE, { device: UPRIGHT_PHONE });
  await tab.play("1");
  await tab.move("a1b2");
  await tab.play("f2");
  await tab.shows(/Game saved: abalone-001.sav/);
  assert.deepEqual(movesIn(await tab.fetch("Download: abalone-001.sav")), ["a1b2"]);
  const record = await tab.fetch("As text: abalone-001.sav");
  assert.equal(record.name, "abalone-001.apgn");
  assert.match(abalone("replay", record.path, "--record"), /1\. a1b2/);

  const exported = await tab.downloads(() => new Finger(tab).go("options", /^Export as text/));
  assert.deepEqual(movesIn(exported), ["a1b2"]);
  await tab.pressOwn("#show-files");
  await tab.screenshot("files");
});

test("a file is picked or dropped, and a bad one is refused by name", async (t) => {
  const tab = await open(t, "lang=en");
  await tab.pick(sample("records/abalone.apgn"));
  await tab.shows(/Black wins/);

  const drop = (name, bytes, padding = 0) =>
    tab.page.evaluate(
      ([name, bytes, padding]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes), new Uint8Array(padding)], name));
        document
          .querySelector("#picture")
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

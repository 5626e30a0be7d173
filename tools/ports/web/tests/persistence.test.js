// What the page does for games that the browser may lose: in a tab that is hidden, or in storage that may be erased.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PEOPLE, launch } from "./browser.js";
import { manySaves } from "./storage.js";

const { open, close } = await launch();
after(close);

/** Runs in the page. */
function hideAndShow() {
  for (const value of [true, false]) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
}

/** Runs in the page. The browser then gives `window.answer`, and counts the requests. */
function answerRequests() {
  window.requests = 0;
  if (!isSecureContext) return;
  navigator.storage.persist = async () => {
    window.requests++;
    return window.answer;
  };
}

async function remarkInFiles(tab) {
  await tab.page.click("#show-files");
  const remark = await tab.text("#files-remark");
  await tab.page.click("#close-files");
  return remark;
}

test("a tab that is hidden saves its clocks, and plays on", async (t) => {
  const tab = await open(t, `${PEOPLE}&clock=60min`);
  await tab.play("1");
  await tab.move("a1b2");
  await tab.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 20 * 60_000;
  });
  await tab.page.evaluate(hideAndShow);
  const other = await tab.another("lang=en&load=autosave.sav");
  assert.match(await other.text(), / (3\d|40):\d\d /);
  await other.page.close();
  await tab.move("i5h5");
});

test("a person's clock stops under Files and in a tab that is hidden, and then runs again", async (t) => {
  const tab = await open(t, `${PEOPLE}&clock=60min`);
  const letTenMinutesPass = async () => {
    await tab.page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 10 * 60_000;
      document.dispatchEvent(new Event("visibilitychange"));
    });
  };
  const setHidden = (value) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await tab.play("1");
  await tab.move("a1b2");
  await tab.page.dblclick("#show-files");
  await setHidden(false);
  await letTenMinutesPass();
  await tab.page.click("#close-files");
  await setHidden(true);
  await letTenMinutesPass();
  await setHidden(false);
  await letTenMinutesPass();
  await tab.shows(/ (4[5-9]:\d\d|50:00) /);
});

test("a position that is being set up stays as it is in a tab that is hidden", async (t) => {
  const tab = await open(t, PEOPLE);
  await tab.play("kp. down down down down down down down enter tab tab kp7 kp7 enter");
  await tab.page.evaluate(hideAndShow);
  assert.match(await remarkInFiles(tab), /No file yet/);
  await tab.play("esc");
  await tab.shows(/set up is not kept/);
});

test("it asks for lasting storage at the first save, and after a refusal not at the next visit", async (t) => {
  const tab = await open(t, PEOPLE, { isServed: true, prepare: answerRequests });
  const requests = () => tab.page.evaluate(() => window.requests);
  await tab.play("f9 1");
  assert.equal(await requests(), 0);
  await tab.move("a1b2");
  await tab.move("i5h5");
  assert.equal(await requests(), 1);
  assert.match(await remarkInFiles(tab), /may erase your games[^]*only safe copy/);
  await tab.go(`${tab.home}?${PEOPLE}`);
  await tab.play("1");
  await tab.move("a5b5");
  assert.equal(await requests(), 0);
});

test("storage that lasts needs no warning, but for a page on the disk", async (t) => {
  for (const [isServed, remark] of [
    [true, /restores it\.$/],
    [false, /restores it\. If this page’s file is renamed[^]*only safe copy/],
  ]) {
    const tab = await open(t, PEOPLE, { isServed, prepare: answerRequests });
    await tab.page.evaluate(() => (window.answer = true));
    await tab.play("1");
    await tab.move("a1b2");
    assert.match(await remarkInFiles(tab), remark);
  }
});

test("with games to lose, a notice asks for a backup once a month, in no other's place", async (t) => {
  const few = await open(t, "lang=en", { stored: manySaves(2) });
  await few.page.evaluate(hideAndShow);
  assert.ok(await few.page.isHidden("#notice"));
  await few.play("3 1");
  await few.move("a1b2");
  assert.ok(await few.page.isHidden("#notice"));
  await few.play("esc enter");
  await few.shows(/only safe copy/, "#notice");

  const tab = await open(t, "lang=en&level=none", { stored: manySaves(3) });
  await tab.page.evaluate(hideAndShow);
  assert.match(await tab.text("#notice"), /level cannot be/);
  await tab.go(`${tab.home}?lang=en`);
  await tab.shows(/only safe copy/, "#notice");
  await tab.screenshot("backup-notice");
  await tab.go(`${tab.home}?lang=en`);
  for (const [days, isHidden] of [
    [29, true],
    [31, false],
  ]) {
    await tab.page.evaluate((later) => (Date.now = () => new Date().getTime() + later * 86_400_000), days);
    await tab.page.evaluate(hideAndShow);
    assert.equal(await tab.page.isHidden("#notice"), isHidden);
  }
});

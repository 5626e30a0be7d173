// A game by post, between two browsers that share nothing but its links.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { UPRIGHT_PHONE, eventually, launch } from "./browser.js";
import { abalone } from "./desktop.js";
import { Finger, cellOf, findFaults, pause } from "./finger.js";

const { open, close } = await launch();
after(close);

const WITH_CLIPBOARD = { isServed: true, permissions: ["clipboard-read", "clipboard-write"] };

const typed = (move) => [":", ...move, "enter"].join(" ");
const movesOf = (link) => JSON.parse(abalone("replay", "--json", link)).moves;

/** What the clipboard holds, once that is a game of so many plies. */
function copied(tab, plies) {
  return eventually(async () => {
    const text = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(movesOf(text).length, plies);
    return text;
  });
}

async function begin(tab) {
  await tab.play("f kp2 enter");
  await tab.shows(/Black +1\/3/);
  await tab.play(typed("a1b2"));
  await tab.shows(/Now send the game/);
}

test("a link opens its game, in a new tab and in an open one, and a reload does not open it again", async (t) => {
  const ann = await open(t, "lang=en", WITH_CLIPBOARD);
  await begin(ann);
  await ann.play("p");
  const link = await copied(ann, 1);
  assert.ok(link.startsWith(`${ann.home}#A94GAME1`), link);

  const bob = await open(t, "lang=en", { ...WITH_CLIPBOARD, device: { ...UPRIGHT_PHONE, locale: "en" } });
  const finger = new Finger(bob);
  await bob.go(link);
  await bob.shows(/You play White\. Your friend has played a1b2/);
  await pause();
  await finger.play(
    "g5f5",
    ["g5", "f5"].map((name) => cellOf("abalone", name)),
  );
  await bob.shows(/Now send the game/, "#messages");
  await bob.screenshot("phone-post-send");
  assert.deepEqual(await bob.page.evaluate(findFaults), []);
  await finger.go("send");
  const answer = await copied(bob, 2);

  await ann.page.evaluate((hash) => (location.hash = hash), new URL(answer).hash);
  await ann.shows(/Your friend has played g5f5/);
  await ann.page.evaluate((hash) => (location.hash = hash), new URL(answer).hash);
  await ann.shows(/You have had that line already/);
  await ann.page.evaluate((hash) => (location.hash = hash), new URL(answer).hash.slice(0, 40));
  await ann.shows(/Link: the game's line is cut short/);

  await bob.page.reload();
  await finger.go(/Load/);
  await bob.shows(/Their turn[^]*1\/1/);
  await finger.find("button.line", /Their turn/);
  await bob.screenshot("phone-post-list");
});

test("where the browser refuses the clipboard, a field gives the line and takes one", async (t) => {
  const prepare = () => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  };
  const ann = await open(t, "lang=en", { prepare });
  await begin(ann);
  await ann.play("p");
  const line = await ann.page.inputValue("#notice textarea");
  assert.match(line, /^A94GAME1\w+$/);

  const bob = await open(t, "lang=en", { prepare, device: UPRIGHT_PHONE });
  await new Finger(bob).go("friend", /Paste a friend's line/);
  await bob.page.waitForSelector("#notice textarea");
  await bob.screenshot("phone-post-field");
  await bob.page.keyboard.insertText(`Your move!\n> ${line}`);
  await bob.shows(/Your friend has played a1b2/);
});

// The page against the desktop, which serves it and takes its WebSocket.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIDEWAYS_PHONE, SMALL_PHONE, UPRIGHT_PHONE, eventually, launch } from "./browser.js";
import { byClicks, movesIn } from "./desktop.js";
import { Finger, findFaults } from "./finger.js";
import {
  CODE,
  answerYes,
  glance,
  installListener,
  join,
  movesOf,
  turnsOf,
  typeMoves,
  untilBlacksTurn,
  whitesKeys,
} from "./listener.js";

const { open, close } = await launch();
after(close);

const INVITED = `lang=en#code=${CODE}`;

/** Waits for a screen of the phone's layout, and checks that a finger can use it. */
async function look(tab, name, pattern) {
  await tab.shows(pattern);
  await tab.screenshot(`friend-${name}`);
  assert.deepEqual(await tab.page.evaluate(findFaults), [], name);
  await glance();
}

test("a page that the desktop serves calls only when told, and its game outlives a reload", async (t) => {
  const [turns, calls] = [turnsOf("game=yinsh&win=1"), []];
  const friend = await installListener(t, "game=yinsh&win=1");
  await friend.start(whitesKeys(turns));
  const tab = await open(t, INVITED, { home: friend.home, calls });
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.shows(new RegExp(`Join your friend\\?[^]*${new URL(friend.home).host}`));
  await glance();
  assert.deepEqual(calls, []);
  await join(tab, /Do you agree to these terms/);
  await typeMoves(tab, turns.slice(0, 7));
  await untilBlacksTurn(tab, turns[7]);

  await tab.page.reload();
  await join(tab, /This game has begun/);
  await typeMoves(tab, turns.slice(7));
  assert.deepEqual((await friend.report()).moves, movesOf(turns));
  assert.deepEqual(calls, Array(2).fill(friend.home.replace("http", "ws")));
  assert.equal(await tab.page.isVisible("#notice"), false);
  assert.deepEqual(movesIn(await tab.fetch(/^Download.*\.sav/)), movesOf(turns));
});

test("the heartbeat goes on with no timer, as in a hidden tab, until the page is left", async (t) => {
  const friend = await installListener(t, "win=1");
  await friend.start("");
  const tab = await open(t, INVITED, { home: friend.home, calls: [] });
  const [socket] = await Promise.all([tab.page.waitForEvent("websocket"), join(tab, /Do you agree/)]);
  await tab.shows(/You play Black/);
  await tab.page.evaluate(() => void (window.setTimeout = () => 0));
  for (let beats = 0; beats < 3; beats++) await socket.waitForEvent("framesent");
  await tab.page.goto("about:blank");
  assert.match((await friend.report()).screen.join("\n"), /Your friend has hung up/);
});

test("a page on HTTPS is forbidden a plain address, and calls its own by wss", async (t) => {
  const friend = await installListener(t, "win=1");
  await friend.start("");
  const [home, calls] = [friend.home.replace("http", "https"), []];
  const tab = await open(t, `lang=en&call=${friend.address}&code=${CODE}`, { home, calls, isFaked: true });
  await answerYes(tab, /Join your friend/);
  await tab.shows(/does not allow it/);
  await tab.shows(/Scan your friend’s QR code/, "#notice");
  assert.deepEqual(calls, []);
  await tab.go(`${home}?${INVITED}`);
  await answerYes(tab, /Join your friend/);
  await eventually(() => assert.equal(calls[0], home.replace("https", "wss")));
});

test("a finger types an address and a code into a page on the disk", async (t) => {
  const friend = await installListener(t, "win=1");
  await friend.start("");
  const tab = await open(t, "lang=en", { device: UPRIGHT_PHONE, calls: [] });
  const finger = new Finger(tab);
  await finger.go("friend");
  await look(tab, "upright-lobby", /Join a friend/);
  await finger.go(/Join a friend/);
  for (const [screen, text] of Object.entries({ address: friend.address, code: CODE })) {
    assert.equal(await tab.page.getAttribute("#field", "inputmode"), "url");
    await tab.page.keyboard.insertText(text);
    await look(tab, `upright-${screen}`, new RegExp(`${screen} ► ${text}`));
    await finger.go("accept");
  }
  await tab.shows(/Do you agree/);
});

for (const [name, device] of Object.entries({
  upright: UPRIGHT_PHONE,
  sideways: SIDEWAYS_PHONE,
  small: SMALL_PHONE,
})) {
  test(`a finger chats, declines a draw, and wins against a desktop that is killed on the way, ${name}`, async (t) => {
    const turns = turnsOf("win=1");
    const friend = await installListener(t, "win=1&clock=30min%2B10s");
    await friend.start(
      `do:chat H i enter ${whitesKeys(turns.slice(0, 1))} do:offer-draw ${whitesKeys(turns.slice(1, 2))}`,
    );
    const tab = await open(t, INVITED, { device, home: friend.home, calls: [] });
    const finger = new Finger(tab, 10);
    const play = ({ move, before }) => finger.playAbalone(move, byClicks(move, before));

    await look(tab, `${name}-join`, /Join your friend\?/);
    await finger.go(/Yes/);
    await look(tab, `${name}-terms`, /Do you agree/);
    await finger.go("yes");
    await look(tab, `${name}-game`, /You play Black/);
    await play(turns[0]);
    await look(tab, `${name}-chat`, /Your friend: Hi/);
    assert.equal((await tab.text("#messages")).match(/: Hi/g).length, 1);
    await play(turns[1]);
    await look(tab, `${name}-draw`, /offers a draw/);
    const [yes, no] = [await finger.find('[data-value="yes"]'), await finger.find('[data-value="no"]')];
    assert.equal(yes.y, no.y);
    await finger.go("no");
    await tab.shows(/Touch a marble/, "#messages");
    await finger.go("chat");
    await tab.page.keyboard.insertText("Bien joué");
    await look(tab, `${name}-typing`, /Bien joué/);
    await finger.go("accept");

    await friend.kill();
    await look(tab, `${name}-line-down`, /Calling again/);
    await friend.start(whitesKeys(turns.slice(2)));
    await look(tab, `${name}-line-up`, /The line is up again/);
    for (const turn of turns.slice(2)) await play(turn);
    assert.deepEqual((await friend.report()).moves, movesOf(turns));
    await look(tab, `${name}-end`, /wins|VICTORY/);
  });
}

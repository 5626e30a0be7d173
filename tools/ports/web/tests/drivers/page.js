// What the drivers of Firefox and WebKit share. Each gives the part of Playwright's `Page` that a `Tab` plays with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** WebDriver's characters for the keys that have none of their own. */
const KEYS = {
  Tab: 0xe004,
  Enter: 0xe006,
  NumpadEnter: 0xe007,
  Escape: 0xe00c,
  ArrowDown: 0xe015,
  NumpadMultiply: 0xe024,
  NumpadAdd: 0xe025,
  NumpadSubtract: 0xe027,
  NumpadDecimal: 0xe028,
  NumpadDivide: 0xe029,
};
for (let digit = 0; digit <= 9; digit++) KEYS[`Numpad${digit}`] = 0xe01a + digit;
for (let number = 1; number <= 12; number++) KEYS[`F${number}`] = 0xe030 + number;

/** `perform` takes WebDriver's actions, and `run` an expression whose promise gives a text. */
export function pageOf({ perform, run, pointerType, ...others }) {
  const press = (name) => {
    const value = name in KEYS ? String.fromCharCode(KEYS[name]) : name;
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return perform([{ type: "key", id: "keyboard", actions }]);
  };
  const tap = (x, y) => {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return perform([{ type: "pointer", id: "finger", parameters: { pointerType }, actions }]);
  };
  const evaluate = async (act, argument) => {
    const call = `(async () => JSON.stringify({ value: await (${act})(${JSON.stringify(argument)}) }))()`;
    return JSON.parse(await run(call)).value;
  };
  return { ...others, evaluate, keyboard: { press }, touchscreen: { tap } };
}

/** The programs of one browser, with an empty home. They end with the test. */
export function sandbox(test) {
  const home = mkdtempSync(join(tmpdir(), "abalone-browser-"));
  const children = [];
  const endAll = () => children.splice(0).map(end);
  process.once("exit", endAll);
  test.after(async () => {
    process.off("exit", endAll);
    await Promise.all(endAll());
    rmSync(home, { recursive: true, maxRetries: 10 });
  });

  function start(program, words, variables) {
    const env = { PATH: process.env.PATH, HOME: home, ...variables };
    const child = spawn(program, words, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    child.said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (child.said += text));
    children.push(child);
    return child;
  }
  return { home, start };
}

/** It leads a group, in which are the programs that it has started. */
async function end(child) {
  if (child.exitCode === null && child.signalCode === null) {
    process.kill(-child.pid, "SIGTERM");
    await once(child, "exit");
  }
}

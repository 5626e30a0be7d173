// The desktop as a friend who invites, with the page installed beside it.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { OTHER_MACHINE, eventually } from "./browser.js";
import { byTyping, wholeGame } from "./desktop.js";

export const CODE = "12345678";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * A game that Black wins: for each of Black's moves, the position before it and White's answers. The first
 * turn also has White's `opening`, in a game that White begins.
 */
export function turnsOf(terms) {
  const screens = wholeGame(`${terms}&level=easy&cpu=host&seed=0`, byTyping).map(({ after }) => after);
  return screens.slice(1).map((after, index) => {
    const [move, ...answers] = after.moves.slice(screens[index].moves.length);
    return { before: screens[index], opening: index === 0 ? screens[0].moves : [], move, answers };
  });
}

export const movesOf = (turns) =>
  turns.flatMap(({ opening, move, answers }) => [...opening, move, ...answers]);

/** The keys of a script that plays White's part of them. */
export const whitesKeys = (turns) =>
  turns.flatMap(({ opening, answers }) => [...opening, ...answers].flatMap(byTyping)).join(" ");

/** It plays White on those terms, and has one port and one library for the length of the test. */
export async function installListener(test, terms) {
  const [folder, port] = [mkdtempSync(path.join(tmpdir(), "abalone-")), await freePort()];
  const [program, address] = [path.join(folder, "abalone"), `127.0.0.1:${port}`];
  copyFileSync(process.env.ABALONE, program);
  copyFileSync(process.env.PAGE, path.join(folder, "abalone94.html"));
  const options = [...new URLSearchParams(`${terms}&black=remote&listen=${address}&code=${CODE}&lang=en`)];
  const words = ["script", "--json", ...options.map(([name, value]) => `--${name}=${value}`)];
  let run;

  async function kill() {
    run?.child.kill("SIGKILL");
    await run?.catch(() => {});
  }

  /** Returns once it is listening. */
  async function start(keys) {
    run = promisify(execFile)(program, [...words, "--data-dir", path.join(folder, "data"), "--keys", keys]);
    await eventually(async () => (await fetch(`http://${address}/`)).arrayBuffer());
  }

  test.after(async () => {
    await kill();
    rmSync(folder, { recursive: true });
  });
  const report = async () => JSON.parse((await run).stdout);
  return { address, home: `http://${OTHER_MACHINE}:${port}/`, start, kill, report };
}

/** The program takes no answer to the terms until they have been in sight for this long. */
export const glance = () => sleep(650);

export async function answerYes(tab, question) {
  await tab.shows(question);
  await glance();
  await tab.play("y");
}

export async function join(tab, terms) {
  await answerYes(tab, /Join your friend\?/);
  await answerYes(tab, terms);
}

/** It is known by the line that names the last move, or by the prompt while a greeting covers that line. */
export function untilBlacksTurn(tab, { before }) {
  return tab.shows(new RegExp(`: ${before.moves.at(-1)} |^ +Black .*\\n.*You play Black`, "m"));
}

export async function typeMoves(tab, turns) {
  for (const turn of turns) {
    await untilBlacksTurn(tab, turn);
    await tab.play(byTyping(turn.move).join(" "));
  }
}

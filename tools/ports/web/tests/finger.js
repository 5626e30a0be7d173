// A finger on the phone's layout. It never hits the middle of anything.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./browser.js";
import { byClicks, byTyping, wholeGame } from "./desktop.js";

/** How far from the centre of a point a tap must still take it, in pixels. */
export const REACH = 14;

/** The column and the row of a point's cell. */
export function cellOf(game, name) {
  const [letter, number] = [name.charCodeAt(0) - "a".charCodeAt(0), Number(name.slice(1))];
  return game === "yinsh"
    ? [5 * (letter + 1), 17 + letter - 2 * number]
    : [13 + 6 * number - 3 * letter, 18 - 2 * letter];
}

/** Lets the time of a double tap go by. */
export const pause = () => sleep(520);

/** In the page: what a finger could not hit, or an eye could not read. */
export function findFaults() {
  const inSight = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth > 0);
  const faults = [];
  for (const button of inSight("button, textarea, input")) {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const isReached = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (width < 43.99 || height < 43.99 || !isReached) {
      faults.push(
        `${button.outerHTML.slice(0, 80)} ${button.textContent}: ${width} by ${height} at ${x}, ${y}`,
      );
    }
  }
  for (const text of inSight(".line, #buttons button, #field")) {
    const { right } = text.getBoundingClientRect();
    const isCut = text.scrollWidth > text.clientWidth + 1 || right > innerWidth + 1;
    if (isCut || parseFloat(getComputedStyle(text).fontSize) < 16) faults.push(text.textContent);
  }
  for (const scrolled of inSight("#side, #reading")) scrolled.scrollTop = 0;
  return faults;
}

export class Finger {
  #state = 1;

  constructor(tab, reach = REACH) {
    this.tab = tab;
    this.reach = reach;
  }

  /** From 0 to 1, and the same in every run. */
  random() {
    this.#state = (this.#state * 48_271) % (2 ** 31 - 1);
    return this.#state / 2 ** 31;
  }

  /** The box of the first element in sight that matches, once it has been scrolled to. */
  find(selector, pattern = /(?:)/) {
    return eventually(async () => {
      const box = await this.tab.page.evaluate(
        ([selector, source]) => {
          const matches = (each) => each.offsetWidth > 0 && new RegExp(source).test(each.textContent);
          const found = [...document.querySelectorAll(selector)].find(matches);
          found?.scrollIntoView({ block: "nearest" });
          return found?.getBoundingClientRect().toJSON();
        },
        [selector, pattern.source],
      );
      assert.ok(box, `no ${selector} with ${pattern}:\n${await this.tab.text()}`);
      return box;
    });
  }

  /** The centre of a cell of the board, on the page. */
  async centre([column, row]) {
    const { x, y, width, height } = await this.find("#stage-figure");
    return [x + ((column + 0.5) * width) / 62, y + ((row + 0.5) * height) / 22];
  }

  async tapNear(cell, distance = this.reach * Math.sqrt(this.random())) {
    const [[x, y], angle] = [await this.centre(cell), 2 * Math.PI * this.random()];
    await this.tab.page.touchscreen.tap(x + distance * Math.cos(angle), y + distance * Math.sin(angle));
  }

  /** Anywhere but on its rim. It first pauses, if the last tap was close. */
  async tapOn(selector, pattern) {
    const { x, y, width, height } = await this.find(selector, pattern);
    const place = [x + 3 + (width - 6) * this.random(), y + 3 + (height - 6) * this.random()];
    if (this.last && Math.hypot(place[0] - this.last[0], place[1] - this.last[1]) < 70) {
      await pause();
    }
    this.last = place;
    await this.tab.page.touchscreen.tap(...place);
  }

  /** Each step is the name of an action that has a button, or a pattern for a line. */
  async go(...steps) {
    for (const step of steps) {
      await (step instanceof RegExp
        ? this.tapOn("button.line", step)
        : this.tapOn(`#buttons [data-value="${step}"]`));
    }
  }

  /** Taps the cells of a move, which must then be shown as that move, and confirms it. */
  async play(move, cells) {
    for (const cell of cells) {
      await this.tapNear(cell);
    }
    await this.tab.shows(new RegExp(`${move} +(Confirm|Validez)`), "#messages");
    await this.go("confirm");
  }

  /** A row that is the only one is chosen already. */
  async playYinsh(move) {
    await this.tab.shows(/Place a ring|Choose the/, "#messages");
    const points = move.match(/[a-k]\d+/g);
    const hasRow = /ring to take off/.test(await this.tab.text("#messages"));
    const cells = points.slice(hasRow ? -1 : 0).map((name) => cellOf("yinsh", name));
    await this.play(move, cells);
  }

  async playAbalone(move, clicks) {
    await this.tab.shows(/Touch a marble/, "#messages");
    const cells = clicks.map((click) => click.match(/\d+/g).map(Number));
    await this.play(move, cells);
  }

  /** From the title, wins the game that `wholeGame` finds for those options, in English. Returns its moves. */
  async win(options) {
    const screens = wholeGame(options, byTyping).map(({ after }) => after);
    await this.go(/Play/);
    await pause();
    for (const [index, after] of screens.slice(1).entries()) {
      const before = screens[index];
      const move = after.moves[before.moves.length];
      await (options.includes("yinsh")
        ? this.playYinsh(move)
        : this.playAbalone(move, byClicks(move, before)));
      // The line that names the computer's answer.
      await eventually(async () => assert.equal((await this.tab.text()).split("\n")[23], after.screen[23]));
    }
    await this.tab.shows(/VICTORY/, "#panels");
    return screens.at(-1).moves;
  }
}

// Stepping through an analysis, in any browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { sample } from "./desktop.js";

/** Opens a game of 83 moves on the analysis board, at its start. From then on, `window.workers` has those that search. */
export async function openAnalysis(tab) {
  await tab.page.evaluate(
    (record) => {
      const files = new DataTransfer();
      files.items.add(new File([record], "game.apgn"));
      Object.assign(document.querySelector("#picker"), { files: files.files }).dispatchEvent(
        new Event("change"),
      );

      window.workers = new Set();
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (order) {
        if (order.request) window.workers.add(this);
        postMessage.call(this, order);
      };
    },
    readFileSync(sample("records/abalone.apgn"), "utf8"),
  );
  await tab.shows(/Black wins/);
  await tab.play("a <");
}

/** Waits for the engine's lines at some steps and hurries past others. Two Workers must be enough. */
export async function stepThroughAnalysis(tab) {
  await openAnalysis(tab);
  for (let stop = 1; stop <= 5; stop++) {
    await tab.play("f4 f4 f4");
    await tab.shows(/Depth ([7-9]|\d\d)/);
  }
  // This depth takes several slices, in a browser that cannot pause a search.
  await tab.shows(/Depth (1[3-9]|[2-9]\d)/);
  assert.match(`${await tab.page.evaluate(() => window.workers.size)} Workers`, /^[12] /);
}

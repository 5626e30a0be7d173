// How searches share the Workers, with Workers that report only when they are told to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const entryPoints = [fileURLToPath(new URL("../page/searches.ts", import.meta.url))];
const [{ text }] = buildSync({ entryPoints, define: { WORKER_SOURCE: '""' }, write: false }).outputFiles;
const { Searches } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

/** Starts these jobs. `orders` says what each Worker has been told. */
function startAll(t, ...jobs) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const workers = [];
  globalThis.Worker = class {
    orders = [];
    constructor() {
      workers.push(this);
    }
    postMessage(order) {
      if (!("module" in order)) this.orders.push("stop" in order ? `stop ${order.stop}` : order.job);
    }
    terminate() {
      this.orders.push("end");
    }
  };
  const searches = new Searches();
  jobs.forEach((job) => searches.start(job));
  return {
    searches,
    report: (index, data) => workers[index].onmessage({ data }),
    orders: () => workers.map(({ orders }) => orders.join(", ")),
  };
}

test("searches past the second wait in order, and may be hurried or left meanwhile", (t) => {
  const { searches, report, orders } = startAll(t, 1, 2, 3, 4, 5);
  searches.warmUp();
  searches.drop(3);
  searches.hurry(4);
  assert.deepEqual(orders(), ["1", "2"]);
  report(1, "done");
  report(1, "done");
  assert.deepEqual(orders(), ["1", "2, 4, stop 4, 5"]);
});

test("a Worker that listens is waited for, however long it takes to stop", (t) => {
  const { searches, report, orders } = startAll(t, 1, 2, 3);
  searches.drop(1);
  t.mock.timers.runAll();
  report(0, "done");
  assert.deepEqual(orders(), ["1, stop 1, 3", "2"]);
});

test("a Worker that is deaf is ended once its search is left, and only then replaced", (t) => {
  const { searches, report, orders } = startAll(t, 1, 2, 3);
  searches.drop(1);
  t.mock.timers.runAll();
  report(0, "deaf");
  report(1, "deaf");
  assert.deepEqual(orders(), ["1, stop 1, stop 1", "2"]);
  t.mock.timers.runAll();
  assert.deepEqual(orders(), ["1, stop 1, stop 1, end", "2", "3"]);
});

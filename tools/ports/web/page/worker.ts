// A Worker that runs one search at a time.

import { Boundary, type Span } from "./boundary";
import type { Bytes } from "./bytes";

export type Order = { module: WebAssembly.Module } | { job: number; request: Bytes } | { stop: number };
/** "deaf" says that this search will go on to its end, whatever the Worker is told. */
export type Report = { reply: Bytes } | "deaf" | "done";

/** JavaScript Promise Integration, where the browser has it: an import may wait, and the search with it. */
interface PromiseIntegration {
  Suspending?: new (wait: () => Promise<boolean>) => object;
  promising?: (run: () => number) => () => Promise<number>;
}

const { Suspending, promising } = WebAssembly as PromiseIntegration;
const loop = new MessageChannel();
let opening: Promise<Boundary> | undefined;
let running: number | undefined;
let stopped: number | undefined;

function report(message: Report): void {
  postMessage(message);
}

/** Goes once round the event loop, where an order to stop may be waiting. A timer would take 4 ms. */
function keepGoing(): Promise<boolean> {
  return new Promise((resolve) => {
    loop.port1.onmessage = (): void => {
      resolve(stopped !== running);
    };
    loop.port2.postMessage(null);
  });
}

async function open(module: WebAssembly.Module): Promise<Boundary> {
  const boundary: Boundary = await Boundary.open(module, {
    give(reply: Span): void {
      report({ reply: boundary.bytes(reply) });
    },
    keep_going: Suspending ? new Suspending(keepGoing) : (): boolean => true,
  });
  return boundary;
}

async function run(boundary: Boundary, request: Bytes): Promise<void> {
  const { search } = boundary.exports;
  boundary.send(request);
  boundary.exports.take_request(Boolean(promising));
  const runSlice = promising?.(search) ?? search;
  let goesOn = true;
  while (goesOn) {
    if (!promising && boundary.exports.is_last_slice()) {
      report("deaf");
    }
    goesOn = Boolean(await runSlice()) && (await keepGoing());
  }
  boundary.exports.drop_request();
  report("done");
}

onmessage = ({ data: order }: MessageEvent<Order>): void => {
  if ("module" in order) {
    opening = open(order.module);
  } else if ("stop" in order) {
    stopped = order.stop;
  } else {
    running = order.job;
    opening?.then((boundary) => run(boundary, order.request)).catch(reportError);
  }
};

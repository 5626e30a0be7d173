// The Workers, and which search each is running.

import type { Bytes } from "./bytes";
import type { Order, Report } from "./worker";

/** worker.ts, which the build puts here as text. A Worker from a blob runs from the disk too. */
declare const WORKER_SOURCE: string;

/** Each keeps the memory of its largest search. */
const MOST_IDLE_WORKERS = 2;
/** A Worker that has not obeyed by then cannot read its messages, and is ended. */
const PATIENCE_MS = 500;

export class Searches {
  private readonly source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  private readonly idle: Worker[] = [];
  private readonly running = new Map<number, Worker>();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly onReply: (job: number, reply: Bytes) => void,
    private readonly onFailure: (reason: string) => void,
  ) {}

  /** Starts a Worker before the first search needs it. */
  warmUp(): void {
    this.idle.push(this.hire());
  }

  start(job: number, request: Bytes): void {
    const worker = this.idle.pop() ?? this.hire();
    this.running.set(job, worker);
    worker.onmessage = ({ data: report }: MessageEvent<Report>): void => {
      if (report !== "done") {
        this.onReply(job, report.reply);
      } else if (this.running.delete(job)) {
        this.retire(worker);
      }
    };
    tell(worker, { job, request });
  }

  hurry(job: number): void {
    tell(this.running.get(job), { stop: job });
  }

  drop(job: number): void {
    this.hurry(job);
    setTimeout(() => {
      this.running.get(job)?.terminate();
      this.running.delete(job);
    }, PATIENCE_MS);
  }

  private hire(): Worker {
    const worker = new Worker(this.source);
    worker.onerror = (event): void => {
      this.onFailure(event.message || "the browser refuses to start a Worker");
    };
    tell(worker, { module: this.module });
    return worker;
  }

  private retire(worker: Worker): void {
    if (this.idle.length < MOST_IDLE_WORKERS) {
      this.idle.push(worker);
    } else {
      worker.terminate();
    }
  }
}

function tell(worker: Worker | undefined, order: Order): void {
  worker?.postMessage(order);
}

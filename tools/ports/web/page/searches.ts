// The Workers, and which search each is running.

import type { Bytes } from "./bytes";
import type { Order, Report } from "./worker";

/** worker.ts, which the build puts here as text. A Worker from a blob runs from the disk too. */
declare const WORKER_SOURCE: string;

/**
 * Each keeps the memory of its largest search. A third search waits its turn, which must come: only the
 * analysis goes on until it is left, and there is never more than one.
 */
const MOST_WORKERS = 2;
/** A Worker that cannot read its messages has this long to finish a search that is left, and is then ended. */
const PATIENCE_MS = 500;

interface Search {
  job: number;
  request: Bytes;
  /** It has none while it waits. */
  worker?: Worker;
  isHurried?: boolean;
  isDropped?: boolean;
  isDeaf?: boolean;
}

export class Searches {
  private readonly source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  private readonly idle: Worker[] = [];
  /** By job, the oldest first. */
  private readonly searches = new Map<number, Search>();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly onReply: (job: number, reply: Bytes) => void,
    private readonly onFailure: (reason: string) => void,
  ) {}

  /** Starts a Worker before the first search needs it. */
  warmUp(): void {
    if (this.idle.length === 0 && this.searches.size === 0) {
      this.idle.push(this.hire());
    }
  }

  start(job: number, request: Bytes): void {
    this.searches.set(job, { job, request });
    this.dispatch();
  }

  hurry(job: number): void {
    const search = this.searches.get(job);
    if (search) {
      search.isHurried = true;
      tell(search.worker, { stop: job });
    }
  }

  drop(job: number): void {
    const search = this.searches.get(job);
    if (!search?.worker) {
      this.searches.delete(job);
      return;
    }
    search.isDropped = true;
    this.hurry(job);
    setTimeout(() => {
      if (search.isDeaf && this.searches.delete(job)) {
        search.worker?.terminate();
        this.dispatch();
      }
    }, PATIENCE_MS);
  }

  /** Hands the searches that wait to the Workers that are free. */
  private dispatch(): void {
    for (const search of [...this.searches.values()].slice(0, MOST_WORKERS)) {
      if (!search.worker) {
        this.run(search, this.idle.pop() ?? this.hire());
      }
    }
  }

  private run(search: Search, worker: Worker): void {
    const { job, request } = search;
    search.worker = worker;
    worker.onmessage = ({ data: report }: MessageEvent<Report>): void => {
      if (report === "deaf") {
        search.isDeaf = true;
        // The report may come when the patience is over.
        if (search.isDropped) {
          this.drop(job);
        }
      } else if (report !== "done") {
        this.onReply(job, report.reply);
      } else if (this.searches.delete(job)) {
        this.idle.push(worker);
        this.dispatch();
      }
    };
    tell(worker, { job, request });
    if (search.isHurried) {
      tell(worker, { stop: job });
    }
  }

  private hire(): Worker {
    const worker = new Worker(this.source);
    worker.onerror = (event): void => {
      this.onFailure(event.message || "the browser refuses to start a Worker");
    };
    tell(worker, { module: this.module });
    return worker;
  }
}

function tell(worker: Worker | undefined, order: Order): void {
  worker?.postMessage(order);
}

// Keeps a folder in the browser, and in step with the other tabs.
//
// The program cannot wait for the database, so it works on a copy in memory. Each change goes to the journal
// at once, and to the database soon after. Any tab that finds a change in the journal stores it.

import { Change } from "./change";
import { Database } from "./database";
import { Folder, type StoredFile } from "./folder";
import { Journal } from "./journal";

export interface Watcher {
  /** Whether closing the tab now would lose a change. */
  onRisk(isAtRisk: boolean): void;
  /** The browser has refused a change that is only in memory. */
  onRefusal(): void;
}

export class Storage {
  readonly folder = new Folder((change) => this.keep(change));
  /** Why the database could not be read. No change is taken then, since it could hide a file that is there. */
  refusal: Error | undefined;
  /** Hears of each call in which the program has changed the folder. */
  onChange: (() => void) | undefined;

  private readonly journal: Journal;
  private readonly database: Database;
  private otherTabs: BroadcastChannel | undefined;
  /** What the program's present call has changed. It is stored whole. */
  private fresh = new Change();
  /** What the database lacks: the part that the journal has, and the part that it had no room for. */
  private readonly journalled = new Change();
  private readonly inMemory = new Change();
  /** Whether another tab may have changed the journal or the database since they were read. */
  private isBehind = false;
  private hasWork = false;
  private isWorking = false;

  private constructor(
    name: string,
    private readonly watcher: Watcher,
  ) {
    this.journal = new Journal(name);
    this.database = new Database(name);
  }

  static async open(name: string, watcher: Watcher): Promise<Storage> {
    const storage = new Storage(name, watcher);
    // News that comes during the first reading waits for its end.
    storage.isWorking = true;
    try {
      storage.readJournal();
      storage.listen(name);
      await storage.storeJournal();
      await storage.load();
      void storage.work();
    } catch (error) {
      storage.refusal = error instanceof Error ? error : new Error(String(error));
    }
    return storage;
  }

  isOnlyInMemory(file: StoredFile): boolean {
    return this.inMemory.added.has(file.key);
  }

  private listen(name: string): void {
    const catchUp = (): void => {
      this.isBehind = true;
      this.schedule();
    };
    this.otherTabs = new BroadcastChannel(`abalone94/${name}`);
    this.otherTabs.addEventListener("message", catchUp);
    addEventListener("storage", catchUp);
    // A tab that the browser has put to sleep may have missed both.
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  }

  private keep(change: Change): void {
    if (this.refusal) {
      throw this.refusal;
    }
    if (this.fresh.isEmpty) {
      queueMicrotask(() => this.endCall());
    }
    this.fresh.include(change);
  }

  private endCall(): void {
    const change = this.fresh;
    this.fresh = new Change();
    if (this.journal.write(change)) {
      this.journalled.include(change);
      change.removed.forEach((key) => this.inMemory.added.delete(key));
    } else {
      this.inMemory.include(change);
    }
    this.watcher.onRisk(!this.inMemory.isEmpty);
    this.schedule();
    this.onChange?.();
  }

  private readJournal(): void {
    this.journalled.include(this.journal.read());
    this.folder.apply(this.unstored());
  }

  private unstored(): Change {
    return Change.of(this.journalled, this.inMemory);
  }

  private schedule(): void {
    this.hasWork = true;
    if (!this.isWorking) {
      void this.work();
    }
  }

  /** One transaction at a time. What fails is tried again after the next change. */
  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.hasWork) {
      const wasBehind = this.isBehind;
      this.hasWork = false;
      this.isBehind = false;
      if (wasBehind) {
        this.readJournal();
      }
      await this.storeJournal();
      await this.store(this.inMemory).catch(() => this.watcher.onRefusal());
      this.watcher.onRisk(!this.inMemory.isEmpty);
      if (wasBehind) {
        await this.load().catch(() => (this.isBehind = true));
      }
    }
    this.isWorking = false;
  }

  /** What a full database refuses is safe in the journal. Its removals can still free some room. */
  private async storeJournal(): Promise<void> {
    try {
      await this.store(this.journalled);
    } catch {
      await this.database.makeRoom(this.journalled.removed).catch(() => undefined);
    }
  }

  /** `waiting` may grow meanwhile, and keeps that part. */
  private async store(waiting: Change): Promise<void> {
    if (waiting.isEmpty) {
      return;
    }
    const change = Change.of(waiting);
    await this.database.write(change);
    waiting.subtract(change);
    this.journal.forget(change);
    this.otherTabs?.postMessage("stored");
  }

  /** Makes the folder show the database, with all that has yet to reach it. */
  private async load(): Promise<void> {
    const { keys, news } = await this.database.read((key) => this.folder.hasItem(key));
    const unstored = this.unstored();
    for (const { key } of this.folder.list()) {
      if (!keys.has(key) && !unstored.added.has(key)) {
        news.remove(key);
      }
    }
    news.include(unstored);
    this.folder.apply(news);
  }
}

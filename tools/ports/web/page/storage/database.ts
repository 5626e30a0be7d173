// A folder's items, in IndexedDB.

import type { Bytes } from "../bytes";
import { Change } from "./change";

const VERSION = 2;
const ITEMS = "items";
/** Its one record lists the keys that were removed last, so that a tab that is late brings none of them back. */
const HISTORY = "history";
const REMOVED = "removed";
const REMOVALS_REMEMBERED = 500;

/** Each method is one transaction, and fails as a whole if storage is full or refused. */
export class Database {
  private connection: IDBDatabase | undefined;

  constructor(private readonly folder: string) {}

  /** The keys of all items, and the items for which `isKnown` is false. */
  async read(isKnown: (key: string) => boolean): Promise<{ keys: Set<string>; news: Change }> {
    return this.transact("readonly", async (items) => {
      const keys = await resultOf<string[]>(items.getAllKeys());
      const wanted = keys.filter((key) => !isKnown(key));
      // One request for all is several times as quick as one for each.
      const contents = await (2 * wanted.length > keys.length
        ? resultOf<Bytes[]>(items.getAll()).then((all) =>
            keys.map((key, index) => [key, all[index]] as const),
          )
        : Promise.all(wanted.map(async (key) => [key, await resultOf<Bytes>(items.get(key))] as const)));
      const news = new Change();
      for (const [key, bytes] of contents) {
        if (bytes) {
          news.add(key, bytes);
        }
      }
      return { keys: new Set(keys), news };
    });
  }

  async write(change: Change): Promise<void> {
    await this.transact("readwrite", async (items, history) => {
      const removed = new Set(await resultOf<string[] | undefined>(history.get(REMOVED)));
      for (const key of change.removed) {
        items.delete(key);
        removed.add(key);
      }
      for (const [key, bytes] of change.added) {
        if (!removed.has(key)) {
          items.put(bytes, key);
        }
      }
      history.put([...removed].slice(-REMOVALS_REMEMBERED), REMOVED);
    });
  }

  /** It adds nothing, so a full database allows it. */
  async makeRoom(keys: Set<string>): Promise<void> {
    await this.transact("readwrite", (items) =>
      Promise.all([...keys].map((key) => resultOf(items.delete(key)))),
    );
  }

  private async transact<T>(
    mode: IDBTransactionMode,
    act: (items: IDBObjectStore, history: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    this.connection ??= await this.connect();
    let transaction: IDBTransaction | undefined;
    try {
      // The journal forgets a change when this ends, so by then it must be on the disk.
      transaction = this.connection.transaction([ITEMS, HISTORY], mode, { durability: "strict" });
      const stores = [transaction.objectStore(ITEMS), transaction.objectStore(HISTORY)] as const;
      const [result] = await Promise.all([act(...stores), endOf(transaction)]);
      return result;
    } catch (error) {
      abort(transaction);
      // The browser may have closed the connection, as it does when the site's data is cleared.
      this.connection.close();
      this.connection = undefined;
      throw error;
    }
  }

  private async connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(`abalone94/${this.folder}`, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(ITEMS);
      request.result.createObjectStore(HISTORY);
    };
    const connection = await resultOf<IDBDatabase>(request);
    // Or a later release in another tab would wait for ever.
    connection.onversionchange = () => connection.close();
    return connection;
  }
}

function resultOf<T>(request: IDBRequest): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(request.error ?? new Error("the request has failed"));
  });
}

function endOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the transaction is aborted"));
  });
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

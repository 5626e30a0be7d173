// The changes that the database has yet to take, in localStorage. That is written at once, so a change
// outlives a tab that is closed or killed just after it.

import { fromLatin1, toLatin1 } from "../bytes";
import { attempt } from "./attempt";
import { Change } from "./change";

/** A larger change would stall the page, and fill the 5 MB that all folders share. */
const MOST_BYTES = 1 << 20;

/** No method throws: a browser that refuses localStorage has a journal that is empty and full. */
export class Journal {
  private readonly addedPrefix: string;
  private readonly removedPrefix: string;

  constructor(folder: string) {
    this.addedPrefix = `abalone94/${encodeURIComponent(folder)}/`;
    this.removedPrefix = `abalone94-removed/${encodeURIComponent(folder)}/`;
  }

  /** What all tabs have written. */
  read(): Change {
    const change = new Change();
    attempt(() => {
      for (const [key, value] of Object.entries<string>(localStorage)) {
        if (key.startsWith(this.addedPrefix)) {
          change.add(key.slice(this.addedPrefix.length), fromLatin1(value));
        } else if (key.startsWith(this.removedPrefix)) {
          change.remove(key.slice(this.removedPrefix.length));
        }
      }
    });
    return change;
  }

  /** Returns whether there was room. The removals come last, so a change that is cut short loses no file. */
  write(change: Change): boolean {
    if (sizeOf(change) > MOST_BYTES) {
      return false;
    }
    const isWritten = attempt(() => {
      for (const [key, bytes] of change.added) {
        localStorage.setItem(this.addedPrefix + key, toLatin1(bytes));
      }
      for (const key of change.removed) {
        localStorage.removeItem(this.addedPrefix + key);
        localStorage.setItem(this.removedPrefix + key, "");
      }
      return true;
    });
    return isWritten ?? false;
  }

  /** Drops what the database has taken. */
  forget(change: Change): void {
    attempt(() => {
      for (const key of change.removed) {
        localStorage.removeItem(this.addedPrefix + key);
        localStorage.removeItem(this.removedPrefix + key);
      }
      for (const key of change.added.keys()) {
        localStorage.removeItem(this.addedPrefix + key);
      }
    });
  }
}

function sizeOf(change: Change): number {
  const parts = [...change.added.keys(), ...change.added.values(), ...change.removed];
  return parts.reduce((sum, part) => sum + part.length, 0);
}

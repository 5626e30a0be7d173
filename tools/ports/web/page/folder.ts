// The data folder, in localStorage.
//
// Tabs cannot lock it, and each sees the others' changes a little late. So no item is ever changed: a write
// adds one under a new key, then removes the one that it has seen and replaces. If two tabs write one file
// at once, both items stay, and the older shows as a file of its own.

import { type Bytes, fromLatin1, toLatin1 } from "./bytes";

export interface Entry {
  name: string;
  key: string;
  /** Milliseconds since 1970. */
  date: number;
}

/** Each method throws what the browser throws, when storage is full or refused. */
export class Folder {
  private readonly prefix: string;

  constructor(name: string) {
    this.prefix = `abalone94/${encodeURIComponent(name)}/`;
  }

  /** The newest first. */
  list(): Entry[] {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    const items = keys.map((key) => {
      const [name = "", date = "", tag = ""] = key.slice(this.prefix.length).split("/");
      return { name, key, date: Number(date) || 0, tag };
    });
    items.sort((one, other) => other.date - one.date || (one.key < other.key ? -1 : 1));
    const seen = new Set<string>();
    return items.map(({ name, key, date, tag }) => {
      const isOlder = seen.has(name);
      seen.add(name);
      return { name: isOlder ? name.replace(/(\.[^.]*)?$/, `-${tag}$1`) : name, key, date };
    });
  }

  read(name: string): Bytes | undefined {
    const entry = this.find(name);
    return entry && this.readItem(entry.key);
  }

  readItem(key: string): Bytes {
    return fromLatin1(localStorage.getItem(key) ?? "");
  }

  write(name: string, bytes: Bytes): void {
    const replaced = this.find(name);
    // The new item must be the newest, even if the clock has been set back.
    const date = Math.max(Date.now(), (this.list()[0]?.date ?? 0) + 1);
    const tag = Math.random().toString(36).slice(2, 8);
    localStorage.setItem(`${this.prefix}${name}/${String(date)}/${tag}`, toLatin1(bytes));
    if (replaced) {
      localStorage.removeItem(replaced.key);
    }
  }

  /** Returns whether there was such a file. */
  remove(name: string): boolean {
    const entry = this.find(name);
    if (entry) {
      localStorage.removeItem(entry.key);
    }
    return entry !== undefined;
  }

  private find(name: string): Entry | undefined {
    return this.list().find((entry) => entry.name === name);
  }
}

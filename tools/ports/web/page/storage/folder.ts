// The data folder as the program sees it: files by name, all in memory.
//
// A write adds an item, and removes the one that it has seen and replaces. If two tabs write one file at
// once, both items stay, and the older shows as a file of its own, with its tag in its name.

import type { Bytes } from "../bytes";
import { Change } from "./change";

export interface StoredFile {
  name: string;
  /** `NAME/DATE/TAG` */
  key: string;
  /** Milliseconds since 1970. */
  date: number;
  bytes: Bytes;
}

export class Folder {
  /** The items that bear each name, the newest first. */
  private readonly versions = new Map<string, StoredFile[]>();
  private newestDate = 0;

  /** `keep` is given each change that the program makes. It throws to refuse one. */
  constructor(private readonly keep: (change: Change) => void) {}

  /** In any order. */
  list(): StoredFile[] {
    const files: StoredFile[] = [];
    for (const items of this.versions.values()) {
      files.push(...items.map((item, age) => (age === 0 ? item : { ...item, name: twinName(item) })));
    }
    return files;
  }

  find(name: string): StoredFile | undefined {
    const twins = (): StoredFile[] =>
      this.versions.get(name.replace(/-\w*(\.[^.]*)?$/, "$1"))?.slice(1) ?? [];
    return this.versions.get(name)?.[0] ?? twins().find((item) => twinName(item) === name);
  }

  write(name: string, bytes: Bytes): void {
    // The new item must be the newest, even if the clock has been set back.
    const date = Math.max(Date.now(), this.newestDate + 1);
    this.replace(this.find(name), [newKey(name, date), bytes]);
  }

  rename(file: StoredFile, name: string): void {
    this.replace(file, [newKey(name, file.date), file.bytes]);
  }

  remove(file: StoredFile): void {
    this.replace(file);
  }

  hasItem(key: string): boolean {
    return this.versions.get(parse(key).name)?.some((item) => item.key === key) ?? false;
  }

  /** Shows a change, wherever it was made. */
  apply(change: Change): void {
    for (const key of change.removed) {
      const { name } = parse(key);
      const others = this.versions.get(name)?.filter((item) => item.key !== key) ?? [];
      if (others.length > 0) {
        this.versions.set(name, others);
      } else {
        this.versions.delete(name);
      }
    }
    for (const [key, bytes] of change.added) {
      const { name, date } = parse(key);
      const others = this.versions.get(name)?.filter((item) => item.key !== key) ?? [];
      this.versions.set(name, [{ name, key, date, bytes }, ...others].sort(newestFirst));
      this.newestDate = Math.max(this.newestDate, date);
    }
  }

  private replace(old: StoredFile | undefined, item?: [key: string, bytes: Bytes]): void {
    const change = new Change();
    if (item) {
      change.add(...item);
    }
    if (old) {
      change.remove(old.key);
    }
    this.keep(change);
    this.apply(change);
  }
}

export function newestFirst(one: StoredFile, other: StoredFile): number {
  return other.date - one.date || (one.key < other.key ? -1 : 1);
}

function newKey(name: string, date: number): string {
  return `${name}/${String(date)}/${Math.random().toString(36).slice(2, 8)}`;
}

function parse(key: string): { name: string; date: number; tag: string } {
  const [name = "", date = "", tag = ""] = key.split("/");
  return { name, date: Number(date) || 0, tag };
}

function twinName({ name, key }: StoredFile): string {
  return name.replace(/(\.[^.]*)?$/, `-${parse(key).tag}$1`);
}

// What is done to a folder. An item is one version of a file, and is never altered: it is added under a new
// key, and later removed. So tabs need no lock, and a change can be stored twice with no harm.

import type { Bytes } from "../bytes";

export class Change {
  readonly added = new Map<string, Bytes>();
  readonly removed = new Set<string>();

  /** All that `changes` do together. */
  static of(...changes: Change[]): Change {
    const sum = new Change();
    for (const change of changes) {
      sum.include(change);
    }
    return sum;
  }

  get isEmpty(): boolean {
    return this.added.size === 0 && this.removed.size === 0;
  }

  /** A key is never used again, so its removal wins in whichever order the two come. */
  add(key: string, bytes: Bytes): void {
    if (!this.removed.has(key)) {
      this.added.set(key, bytes);
    }
  }

  remove(key: string): void {
    this.added.delete(key);
    this.removed.add(key);
  }

  include(other: Change): void {
    for (const [key, bytes] of other.added) {
      this.add(key, bytes);
    }
    for (const key of other.removed) {
      this.remove(key);
    }
  }

  /** Leaves only what `done` has not done. */
  subtract(done: Change): void {
    for (const key of done.added.keys()) {
      this.added.delete(key);
    }
    for (const key of done.removed) {
      this.removed.delete(key);
    }
  }
}

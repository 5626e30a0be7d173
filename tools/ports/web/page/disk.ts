// What the program calls to reach its data folder. src/host/web/storage.rs has the other side.

import type { Boundary, Span } from "./boundary";
import type { StoredFile } from "./storage/folder";
import type { Storage } from "./storage/storage";

const DONE = 0;
const FULL = 1;
const DENIED = 2;
const MISSING = 3;
const EXISTS = 4;
const TOO_LARGE = 5;

/** The module takes these before there is a boundary, so `boundary` gives it later. */
export function diskImports(storage: Storage, boundary: () => Boundary): object {
  const { folder } = storage;
  const find = (name: Span): StoredFile | undefined => folder.find(boundary().text(name));
  return {
    list_files(): void {
      const files = folder.list().map(({ name, date }) => `${name}/${String(date)}`);
      boundary().send(files.join("/"));
    },
    read_file(name: Span, limit: number): number {
      const file = find(name);
      if (!file) {
        return MISSING;
      }
      if (file.bytes.length > limit >>> 0) {
        return TOO_LARGE;
      }
      boundary().send(file.bytes);
      return DONE;
    },
    write_file(name: Span, bytes: Span): number {
      return attempt(() => folder.write(boundary().text(name), boundary().bytes(bytes)));
    },
    rename_file(name: Span, newName: Span): number {
      const file = find(name);
      if (find(newName)) {
        return EXISTS;
      }
      return file ? attempt(() => folder.rename(file, boundary().text(newName))) : MISSING;
    },
    remove_file(name: Span): number {
      const file = find(name);
      return file ? attempt(() => folder.remove(file)) : MISSING;
    },
  };
}

function attempt(change: () => void): number {
  try {
    change();
    return DONE;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : DENIED;
  }
}

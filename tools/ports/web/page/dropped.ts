// The files in what is dropped on the page, which may hold folders.

/** A file, or a folder in either of the two forms that browsers give it. */
export type Source = File | FileSystemEntry | FileSystemHandle;

interface ItemWithHandle {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

/** It must be called during the event, after which the browser empties `data`. */
export function sourcesIn(data: DataTransfer | null): Promise<Source>[] {
  return [...(data?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) {
      // Chromium cannot read an entry in a page that is opened from the disk. Other browsers have no handles.
      const handle = (item as ItemWithHandle).getAsFileSystemHandle?.();
      return Promise.resolve(handle).then((found): Source => found ?? entry);
    }
    const file = item.getAsFile();
    return file ? Promise.resolve(file) : [];
  });
}

/** Those of a folder come in the order of their names, without the hidden ones. */
export async function* filesIn(source: Source): AsyncGenerator<File> {
  const found = source instanceof File ? source : await open(source);
  if (found instanceof File) {
    yield found;
    return;
  }
  const shown = found.filter(({ name }) => !name.startsWith("."));
  for (const child of shown.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    yield* filesIn(child);
  }
}

/** The file, or what the folder holds. */
function open(source: FileSystemEntry | FileSystemHandle): Promise<File | Source[]> {
  return "kind" in source ? openHandle(source) : openEntry(source);
}

async function openHandle(handle: FileSystemHandle): Promise<File | Source[]> {
  if (handle.kind === "file") {
    return (handle as FileSystemFileHandle).getFile();
  }
  const children: Source[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values()) {
    children.push(child);
  }
  return children;
}

async function openEntry(entry: FileSystemEntry): Promise<File | Source[]> {
  if (entry.isFile) {
    return new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A browser may give them a hundred at a time.
  const batches: Source[][] = [];
  do {
    batches.push(await new Promise<Source[]>((resolve, reject) => reader.readEntries(resolve, reject)));
  } while (batches.at(-1)?.length);
  return batches.flat();
}

// Files and texts that come in, by a drop, a pick or a paste.

import type { Bytes } from "./bytes";
import { element, notify } from "./dom";
import { type Source, filesIn, sourcesIn } from "./dropped";
import { closeFileList } from "./file-list";
import type { Program } from "./program";
import { texts } from "./texts";

/** One byte past the program's limit is enough for it to refuse a file that is no zip. */
const MOST_BYTES_OF_A_FILE = (64 << 20) + 1;
/** The limit of a zip, and of all that comes at once. */
const MOST_BYTES = 1 << 30;

export function setUpFiles(program: Program, restart: () => void): void {
  const takeIn = (sources: (File | Promise<Source>)[], text: string): void => {
    closeFileList();
    if (program.status.hasExited) {
      restart();
    }
    if (sources.length > 0) {
      void open(program, sources);
    } else {
      program.paste(text);
    }
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    takeIn(sourcesIn(data), data?.getData("text/plain") ?? "");
  };

  const picker = element("picker", HTMLInputElement);
  element("open", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    takeIn([...(picker.files ?? [])], "");
    // Or the same file could not be picked twice.
    picker.value = "";
  });
  addEventListener("paste", (event) => {
    const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (!isInField) {
      receive(event, event.clipboardData);
    }
  });
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
}

/** The program gets all the files, or none. */
async function open(program: Program, sources: (File | Promise<Source>)[]): Promise<void> {
  const files: [name: string, bytes: Bytes][] = [];
  let total = 0;
  let name = "";
  try {
    for (const pending of sources) {
      const source = await pending;
      name = source.name;
      for await (const file of filesIn(source)) {
        name = file.name;
        const part = /\.zip$/i.test(name) ? file : file.slice(0, MOST_BYTES_OF_A_FILE);
        total += part.size;
        if (total > MOST_BYTES) {
          notify(texts.tooLarge);
          return;
        }
        files.push([name, new Uint8Array(await part.arrayBuffer())]);
      }
    }
  } catch {
    notify(`${texts.unreadable} ${name}`);
    return;
  }
  if (files.length > 0) {
    program.openFiles(files);
  } else {
    notify(texts.emptyFolder);
  }
}

// Files and texts that come in, by a drop, a pick or a paste.

import { element, notify } from "./dom";
import { closeFileList } from "./file-list";
import type { Program } from "./program";
import { texts } from "./texts";

/** One byte past the program's limit is enough for it to refuse a file. */
const MOST_BYTES_READ = (64 << 20) + 1;

export function setUpFiles(program: Program, restart: () => void): void {
  const takeIn = (files: FileList | null, text: string): void => {
    closeFileList();
    if (program.status.hasExited) {
      restart();
    }
    const [file, another] = files ?? [];
    if (another) {
      notify(texts.oneFile);
    }
    if (file) {
      void open(program, file);
    } else {
      program.paste(text);
    }
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    takeIn(data?.files ?? null, data?.getData("text/plain") ?? "");
  };

  const picker = element("picker", HTMLInputElement);
  element("open", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    takeIn(picker.files, "");
    // Or the same file could not be picked twice.
    picker.value = "";
  });
  addEventListener("paste", (event) => {
    const isInField = event.target instanceof HTMLInputElement;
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

async function open(program: Program, file: File): Promise<void> {
  try {
    program.openFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
  } catch {
    notify(`${texts.unreadable} ${file.name}`);
  }
}

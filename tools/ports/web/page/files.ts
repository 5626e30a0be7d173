// Files in, by a drop, a pick or a paste, and files out, by a download.

import type { Bytes } from "./bytes";
import { download, element, focusPicture, labelled, notify } from "./dom";
import type { Program } from "./program";
import { texts } from "./texts";

/** One byte past the program's limit is enough for it to refuse a file. */
const MOST_BYTES_READ = (64 << 20) + 1;

const dialog = element("files", HTMLDialogElement);

export function setUpFiles(program: Program, restart: () => void): void {
  const takeIn = (files: FileList | null, text: string): void => {
    dialog.close();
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
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));

  element("show-files", HTMLButtonElement).addEventListener("click", () => showFiles(program));
  element("close-files", HTMLButtonElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", (event) => {
    const isOnBackdrop = event.target === dialog;
    if (isOnBackdrop) {
      dialog.close();
    }
  });
  dialog.addEventListener("close", focusPicture);
}

async function open(program: Program, file: File): Promise<void> {
  try {
    program.openFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
  } catch {
    notify(`${texts.unreadable} ${file.name}`);
  }
}

function showFiles(program: Program): void {
  const unsaved = program.unsavedGames();
  const rows = unsaved.map((save, index) =>
    row(program, `unsaved-${String(index + 1)}.sav`, texts.inMemory, save),
  );
  let remark: string;
  try {
    for (const { name, key, date } of program.folder.list()) {
      const when = new Date(date).toLocaleString(texts.language, { dateStyle: "medium", timeStyle: "short" });
      rows.push(row(program, name, when, program.folder.readItem(key)));
    }
    remark = rows.length > 0 ? texts.filesRemark : texts.noFiles;
  } catch {
    remark = texts.storageRefused;
  }
  element("files-remark", HTMLElement).textContent = remark;
  element("file-list", HTMLUListElement).replaceChildren(...rows);
  dialog.showModal();
}

function row(program: Program, name: string, about: string, bytes: Bytes): HTMLLIElement {
  const item = document.createElement("li");
  const title = document.createElement("span");
  title.append(labelled("b", name), labelled("small", about));
  item.append(title);
  const offer = (label: string, act: () => void): void => {
    const button = item.appendChild(labelled("button", label));
    button.setAttribute("aria-label", `${label}: ${name}`);
    button.addEventListener("click", act);
  };
  if (name.endsWith(".sav")) {
    offer(texts.asRecord, () => {
      const record = program.recordOf(bytes);
      if (record) {
        download(name.replace(/sav$/, record.extension), record.bytes);
      } else {
        dialog.close();
        notify(`${texts.unreadable} ${name}`);
      }
    });
  }
  offer(texts.download, () => download(name, bytes));
  return item;
}

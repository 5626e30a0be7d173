// The list of what is kept, from which files are downloaded.

import type { Bytes } from "./bytes";
import { download, element, focusPicture, labelled, notify } from "./dom";
import type { Program } from "./program";
import { newestFirst } from "./storage/folder";
import { storageWarnings } from "./storage/persistence";
import type { Storage } from "./storage/storage";
import { texts } from "./texts";

/** Thousands of rows would take seconds to draw. */
const ROWS_AT_A_TIME = 50;

interface Row {
  name: string;
  bytes: Bytes;
  /** A file that is only in memory has none. */
  date?: number;
}

const dialog = element("files", HTMLDialogElement);
const search = element("find-file", HTMLInputElement);
const list = element("file-list", HTMLUListElement);
const more = element("more-files", HTMLButtonElement);

export function setUpFileList(program: Program, storage: Storage): void {
  let rows: Row[] = [];
  let undrawn: Row[] = [];
  const drawMore = (): HTMLLIElement[] => {
    const items = undrawn.splice(0, ROWS_AT_A_TIME).map((row) => itemFor(row, program));
    list.append(...items);
    more.hidden = undrawn.length === 0;
    more.textContent = `${texts.moreFiles} (${undrawn.length.toLocaleString(texts.language)})`;
    return items;
  };
  const drawMatches = (): void => {
    const wanted = search.value.trim().toLowerCase();
    undrawn = rows.filter(({ name }) => name.toLowerCase().includes(wanted));
    list.replaceChildren();
    drawMore();
  };

  element("show-files", HTMLButtonElement).addEventListener("click", () => {
    rows = allRows(program, storage);
    const remark = [rows.length > 0 ? texts.filesRemark : texts.noFiles, ...storageWarnings()].join(" ");
    element("files-remark", HTMLElement).textContent = storage.refusal ? texts.storageRefused : remark;
    search.value = "";
    search.placeholder = texts.findFile;
    search.hidden = rows.length <= ROWS_AT_A_TIME;
    drawMatches();
    dialog.showModal();
  });
  search.addEventListener("input", drawMatches);
  more.addEventListener("click", () => drawMore()[0]?.querySelector("button")?.focus());
  element("backup", HTMLButtonElement).addEventListener("click", () => {
    // The program says on its own screen how it has gone.
    closeFileList();
    program.backUp();
  });
  element("close-files", HTMLButtonElement).addEventListener("click", closeFileList);
  dialog.addEventListener("click", (event) => {
    const isOnBackdrop = event.target === dialog;
    // The second half of a double click on its button lands there too.
    if (isOnBackdrop && event.detail < 2) {
      closeFileList();
    }
  });
  dialog.addEventListener("close", focusPicture);
}

export function closeFileList(): void {
  dialog.close();
}

/** Those that the tab would take with it come first, and then the newest. */
function allRows(program: Program, storage: Storage): Row[] {
  const unsaved = program
    .unsavedGames()
    .map((bytes, index) => ({ name: `unsaved-${String(index + 1)}.sav`, bytes }));
  const files = storage.folder.list().sort(newestFirst);
  const inMemory = files.filter((file) => storage.isOnlyInMemory(file));
  const kept = files.filter((file) => !storage.isOnlyInMemory(file));
  return [...unsaved, ...inMemory.map(({ name, bytes }) => ({ name, bytes })), ...kept];
}

function itemFor({ name, bytes, date }: Row, program: Program): HTMLLIElement {
  const about =
    date === undefined
      ? texts.inMemory
      : new Date(date).toLocaleString(texts.language, { dateStyle: "medium", timeStyle: "short" });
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
        closeFileList();
        notify(`${texts.unreadable} ${name}`);
      }
    });
  }
  offer(texts.download, () => download(name, bytes));
  return item;
}

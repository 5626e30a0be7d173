// Unpacks the program, starts it, and wires the page to it.

import { fromBase64 } from "./bytes";
import { canvas, element, focusPicture, notify } from "./dom";
import { setUpFileList } from "./file-list";
import { setUpFiles } from "./files";
import { followFullScreen, setUpFullScreen } from "./full-screen";
import { followInvitations } from "./invitation";
import { listenToKeyboard } from "./keyboard";
import { setUpKeypad, showNumLock } from "./keypad";
import { setUpLayout } from "./layout";
import { setUpPhone, showOutline } from "./phone/screen";
import { followSize } from "./picture";
import { followZoom, listenToPointer } from "./pointer";
import { followPostedLinks } from "./post";
import { Program, type Status } from "./program";
import { setUpSpeaker } from "./speaker";
import { setUpPersistence } from "./storage/persistence";
import { Storage } from "./storage/storage";
import { LANGUAGES, speak, texts } from "./texts";

const MOST_FAULTS_SHOWN = 3;

let shown: Status | undefined;
let remindToBackUp: (() => void) | undefined;

/** The page holds the module gzipped, in base64. */
async function unpack(): Promise<WebAssembly.Module> {
  const packed = fromBase64(element("program", HTMLScriptElement).text);
  const source = new ReadableStream<BufferSource>({
    start(stream): void {
      stream.enqueue(packed);
      stream.close();
    },
  });
  return WebAssembly.compile(
    await new Response(source.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

function warnBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** The folder is read before the program starts, so the page looks for this one option itself. */
function openStorage(): Promise<Storage> {
  const options = [...new URLSearchParams(location.search)];
  const [, folder = ""] = options.find(([name]) => name.trim().toLowerCase() === "data-dir") ?? [];
  return Storage.open(folder, {
    onRisk(isAtRisk) {
      if (isAtRisk) {
        addEventListener("beforeunload", warnBeforeLeaving);
      } else {
        removeEventListener("beforeunload", warnBeforeLeaving);
      }
    },
    onRefusal: () => notify(texts.unstored),
  });
}

function showStatus(status: Status): void {
  if (status.isEnglish !== shown?.isEnglish) {
    speak(status.isEnglish);
  }
  showNumLock(status.numLock);
  followFullScreen(status.wantsFullScreen);
  onbeforeunload = status.hasUnsavedGames ? warnBeforeLeaving : null;
  if (status.hasExited && !shown?.hasExited) {
    notify(texts.ended);
  } else if (status.hasUnsavedGames && !shown?.hasUnsavedGames) {
    notify(texts.unsaved);
  } else if (status.showsTitle && !shown?.showsTitle) {
    remindToBackUp?.();
  }
  shown = status;
}

function boot(program: Program): void {
  notify();
  const faults = program.boot();
  if (faults.length > 0) {
    const more = faults.length > MOST_FAULTS_SHOWN ? ["…"] : [];
    notify(texts.badAddress, ...faults.slice(0, MOST_FAULTS_SHOWN), ...more);
  }
}

function setUpButtons(program: Program): void {
  element("language", HTMLButtonElement).addEventListener("click", () => program.switchLanguage());
  element("close-notice", HTMLButtonElement).addEventListener("click", () => {
    notify();
    focusPicture();
  });
  // Or the next Enter would press the button again. The list of files keeps the focus while it is open.
  element("panel", HTMLElement).addEventListener("click", focusPicture);
}

async function start(): Promise<void> {
  const [storage, module] = await Promise.all([openStorage(), unpack()]);
  const program = await Program.open(module, storage, { onStatus: showStatus, onOutline: showOutline });
  const restart = (): void => boot(program);
  boot(program);
  setUpLayout(() => program.present());
  setUpKeypad(program, restart);
  document.body.classList.add("running");
  followSize((width, height) => program.resize(width, height));
  performance.mark("first picture");

  // A phone may kill a hidden tab, and then gives it no pagehide.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? program.onSuspend() : program.present(),
  );
  addEventListener("pagehide", () => program.onExit());
  setUpSpeaker(() => program.status.wantsSound);
  listenToKeyboard(program, restart);
  listenToPointer(canvas, program, restart);
  setUpPhone(program, restart);
  followZoom();
  followInvitations();
  setUpFiles(program, restart);
  setUpFileList(program, storage);
  setUpFullScreen(program);
  void setUpPersistence(storage).then((remind) => (remindToBackUp = remind));
  setUpButtons(program);
  followPostedLinks(program, restart);
  focusPicture();
  setTimeout(() => program.searches.warmUp(), 200);
}

start().catch((error: unknown) => notify(...LANGUAGES.map((each) => each.cannotStart), String(error)));

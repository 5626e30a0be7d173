// Full screen is a setting of the program, which the browser follows when it may.

import { element, notify } from "./dom";
import type { Program } from "./program";
import { texts } from "./texts";

/** Where the browser has it, it leaves Esc to the page, and ends full screen only if Esc is held. */
interface KeyboardLock {
  keyboard?: { lock?: (codes: string[]) => Promise<void> };
}

let isWanted = false;

function isFull(): boolean {
  return Boolean(document.fullscreenElement);
}

/** A browser grants it only in answer to a key or a click, so after a refusal the next one asks again. */
function ask(): void {
  if (isWanted && !isFull() && document.fullscreenEnabled) {
    document.documentElement
      .requestFullscreen({ navigationUI: "hide" })
      .then(() => (navigator as KeyboardLock).keyboard?.lock?.(["Escape"]))
      .catch(() => undefined);
  }
}

export function followFullScreen(wants: boolean): void {
  if (wants === isWanted) {
    return;
  }
  isWanted = wants;
  if (!wants && isFull()) {
    void document.exitFullscreen();
  } else if (wants && !document.fullscreenEnabled) {
    notify(texts.noFullScreen);
  } else {
    ask();
  }
}

export function setUpFullScreen(program: Program): void {
  const button = element("full-screen", HTMLButtonElement);
  const switchSetting = (): void => void program.press("F11", "F11");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    if (isWanted === isFull()) {
      switchSetting();
    }
  });
  addEventListener("click", ask);
  addEventListener("keyup", ask);
  document.addEventListener("fullscreenchange", () => {
    button.setAttribute("aria-pressed", String(isFull()));
    // The player has left it by the browser's own means.
    if (isWanted && !isFull()) {
      switchSetting();
      isWanted = false;
    }
  });
}

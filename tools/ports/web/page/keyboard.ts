// The real keyboard.

import { element } from "./dom";
import type { Program } from "./program";

/** While a button of the page has the focus, these keys are its own. */
const BUTTON_KEYS = ["Tab", "Enter", " "];

export function listenToKeyboard(program: Program, restart: () => void): void {
  addEventListener("keydown", (event) => {
    if (belongsToThePage(event) || belongsToTheBrowser(event)) {
      return;
    }
    const hadExited = program.status.hasExited;
    if (press(program, event)) {
      event.preventDefault();
      if (hadExited && !event.repeat) {
        restart();
      }
    }
  });
}

function press(program: Program, event: KeyboardEvent): boolean {
  if (event.altKey && event.key === "Enter") {
    return program.press("F11", "F11", false, event.repeat);
  }
  // Windows reports AltGr as Ctrl and Alt. Ctrl+V is no key here: it comes as a paste, which needs no permission.
  const hasControl = event.metaKey || (event.ctrlKey && !event.altKey);
  return program.press(event.code, event.key, hasControl, event.repeat);
}

function belongsToThePage(event: KeyboardEvent): boolean {
  const isOnButton = event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.key);
  // The program uses Tab, so Shift+Tab is the way out of the picture.
  const leavesPicture = event.key === "Tab" && event.shiftKey;
  const isTyped = event.target instanceof HTMLTextAreaElement && event.key !== "Escape";
  return element("files", HTMLDialogElement).open || isTyped || isOnButton || leavesPicture;
}

/** Alt+F4, Alt+Left, Ctrl+Shift+C and their like. With Alt, a Mac types symbols such as @, and those are ours. */
function belongsToTheBrowser(event: KeyboardEvent): boolean {
  const isSymbol = /^[^a-z0-9 ]$/i.test(event.key);
  const isCommand = event.ctrlKey || event.metaKey;
  return event.altKey ? !isSymbol && event.key !== "Enter" : isCommand && event.shiftKey;
}

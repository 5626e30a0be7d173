// The drawn keypad.

import { element, focusPicture } from "./dom";
import type { Program } from "./program";

export function setUpKeypad(program: Program, restart: () => void): void {
  for (const key of element("keypad", HTMLElement).querySelectorAll("button")) {
    key.addEventListener("click", (event) => {
      if (program.status.hasExited) {
        restart();
      } else {
        program.press(key.value, key.value === "NumpadEnter" ? "Enter" : "");
      }
      // One who came to the key by the keyboard or a screen reader keeps their place.
      if (event.detail > 0) {
        focusPicture();
      }
    });
  }
}

export function showNumLock(isLit: boolean): void {
  element("num-lock", HTMLButtonElement).setAttribute("aria-pressed", String(isLit));
  element("keypad", HTMLElement).classList.toggle("locked", isLit);
}

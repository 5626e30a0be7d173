// The drawn keypad.

import { element, focusPicture } from "./dom";
import type { Program } from "./program";

/** Where there is likely to be no real one. */
const NEEDS_KEYPAD = "(pointer: coarse), (max-width: 560px), (max-height: 440px)";

export function setUpKeypad(program: Program, restart: () => void): void {
  const toggle = element("show-keypad", HTMLButtonElement);
  const show = (isShown: boolean): void => {
    document.body.classList.toggle("with-keypad", isShown);
    toggle.setAttribute("aria-pressed", String(isShown));
  };
  const need = matchMedia(NEEDS_KEYPAD);
  show(need.matches);
  need.onchange = (): void => show(need.matches);
  toggle.addEventListener("click", () => {
    need.onchange = null;
    show(!document.body.classList.contains("with-keypad"));
  });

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

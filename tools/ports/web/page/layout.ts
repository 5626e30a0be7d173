// Two switches, which the browser remembers: the layout for a phone, and the drawn keypad.

import { element } from "./dom";
import { attempt } from "./storage/attempt";

/** Where the whole screen is too small for a finger, or to be read. */
const NEEDS_PHONE_LAYOUT = "(pointer: coarse), (max-width: 560px), (max-height: 440px)";
const PREFIX = "abalone94-switch/";

/** Returns what to call when its default has changed. Without storage, a choice lasts for this visit. */
function setUpSwitch(name: string, byDefault: () => boolean, show: (isOn: boolean) => void): () => void {
  const button = element(`show-${name}`, HTMLButtonElement);
  let chosen = attempt(() => localStorage.getItem(PREFIX + name));
  const isOn = (): boolean => (chosen ? chosen === "on" : byDefault());
  const update = (): void => {
    button.ariaPressed = String(isOn());
    show(isOn());
  };
  button.addEventListener("click", () => {
    const value = isOn() ? "off" : "on";
    chosen = value;
    attempt(() => localStorage.setItem(PREFIX + name, value));
    update();
  });
  update();
  return update;
}

export function isForPhone(): boolean {
  return document.body.classList.contains("phone");
}

export function setUpLayout(onChange: () => void): void {
  const { classList } = document.body;
  const need = matchMedia(NEEDS_PHONE_LAYOUT);
  const showLayout = (isOn: boolean): void => {
    classList.toggle("phone", isOn);
    classList.toggle("whole", !isOn);
    onChange();
  };
  need.onchange = setUpSwitch("phone", () => need.matches, showLayout);
  const showKeypad = (isOn: boolean): void => void classList.toggle("with-keypad", isOn);
  setUpSwitch("keypad", () => false, showKeypad);
}

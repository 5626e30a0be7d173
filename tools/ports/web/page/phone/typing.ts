// The field that stands for the program's prompt, and brings up the phone's own keyboard.

import { element, focusPicture } from "../dom";
import type { Program } from "../program";
import type { Typing } from "./outline";

/** What may be longer than this gets several rows. */
const LETTERS_A_ROW = 40;

const field = element("field", HTMLTextAreaElement);

/** A phone gives its keyboard only to a field that gets the focus during a tap, as this one does. */
export function showTyping(typing: Typing | null): void {
  const wasTyping = document.body.classList.contains("typing");
  document.body.classList.toggle("typing", typing !== null);
  if (!typing) {
    if (wasTyping) {
      focusPicture();
    }
    return;
  }
  element("field-label", HTMLLabelElement).textContent = typing.label;
  field.maxLength = typing.most_letters;
  field.rows = typing.most_letters > LETTERS_A_ROW && !typing.is_address ? 3 : 1;
  field.inputMode = typing.is_address ? "url" : "text";
  field.autocapitalize = typing.is_address ? "none" : "sentences";
  field.setAttribute("autocorrect", typing.is_address ? "off" : "on");
  // To set the same text would break off a word that the keyboard is composing.
  if (field.value !== typing.text) {
    field.value = typing.text;
  }
  if (!wasTyping) {
    field.focus();
  }
}

export function setUpTyping(program: Program): void {
  field.addEventListener("input", () => program.typeText(field.value));
  // A phone's keyboard names none of its keys, but it does say that a line would end.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType === "insertLineBreak" || event.inputType === "insertParagraph") {
      event.preventDefault();
      program.press("Enter", "Enter");
    }
  });
}

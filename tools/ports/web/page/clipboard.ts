// The clipboard, when the program asks for it. Ctrl+V needs no asking: see keyboard.ts.

import { element, focusPicture, notify } from "./dom";
import { texts } from "./texts";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByEvent(text)) {
      const field = offerField(texts.notCopied);
      field.value = text;
      field.select();
    }
  }
}

/** The older way, which alone works on a page that is served without HTTPS. */
function copyByEvent(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else does this
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

export async function paste(use: (text: string) => void): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    const field = offerField(texts.notPasted);
    const take = (): void => {
      notify();
      focusPicture();
      use(field.value);
    };
    // A text that a phone's keyboard inserts comes as an event for each of its lines.
    field.addEventListener("input", () => setTimeout(take), { once: true });
    return;
  }
  use(text);
}

/** A phone has no Ctrl, and copies and pastes by itself only in a field. */
function offerField(notice: string): HTMLTextAreaElement {
  const field = document.createElement("textarea");
  field.ariaLabel = notice;
  notify(notice);
  element("notice-text", HTMLElement).append(field);
  field.focus();
  return field;
}

// The clipboard, when the program asks for it. Ctrl+V needs no asking: see keyboard.ts.

import { notify } from "./dom";
import { texts } from "./texts";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByEvent(text)) {
      notify(texts.notCopied);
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
    notify(texts.notPasted);
    return;
  }
  use(text);
}

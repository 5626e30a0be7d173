// The page's own elements. Text goes in by textContent alone, so that nothing becomes markup.

import type { Bytes } from "./bytes";

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

export function labelled<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  text: string,
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

export const canvas = element("picture", HTMLCanvasElement);

/** Gives the keyboard back to the program. */
export function focusPicture(): void {
  canvas.focus({ preventScroll: true });
}

export function isCovered(): boolean {
  return document.hidden || element("files", HTMLDialogElement).open;
}

/** Shows these lines by the picture, or hides the notice if there are none. */
export function notify(...lines: string[]): void {
  element("notice", HTMLElement).hidden = lines.length === 0;
  element("notice-text", HTMLElement).replaceChildren(...lines.map((line) => labelled("p", line)));
}

export function download(name: string, bytes: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

// The canvas, and the same screen as text.

import { type Bytes, fromBase64 } from "./bytes";
import { canvas, element } from "./dom";

export const COLUMNS = 80;
export const ROWS = 25;
/** Beyond this the eye gains nothing, and drawing gets slow. */
const WIDEST = 3840;
/** The two lines that say what to do, and what has happened. */
const MESSAGE_ROWS = [22, 23];
/** The progress bar of a think and the times after it, which would be read out without end. */
const PROGRESS = /[■·]{8}.*/;

const screenText = element("screen", HTMLPreElement);
const announcer = element("announcer", HTMLElement);

/** Keeps the canvas at 4:3, as large as fits, with a pixel for each of the device's. */
export function followSize(resize: (width: number, height: number) => void): void {
  const room = element("room", HTMLElement);
  const fit = (): void => {
    const { width, height } = room.getBoundingClientRect();
    const fitting = Math.max(1, Math.floor(Math.min(width / 4, height / 3) * devicePixelRatio));
    canvas.style.width = `${String((4 * fitting) / devicePixelRatio)}px`;
    canvas.style.height = `${String((3 * fitting) / devicePixelRatio)}px`;
    const unit = Math.min(fitting, WIDEST / 4);
    if (canvas.width !== 4 * unit || canvas.height !== 3 * unit) {
      [canvas.width, canvas.height] = [4 * unit, 3 * unit];
      resize(canvas.width, canvas.height);
    }
  };
  // A window that goes to another monitor keeps its size, and changes its pixels.
  const followDensity = (): void => {
    const density = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
    density.addEventListener("change", followDensity, { once: true });
    fit();
  };
  new ResizeObserver(fit).observe(room);
  canvas.addEventListener("contextrestored", () => {
    resize(canvas.width, canvas.height);
  });
  followDensity();
}

export function paint(rgba: Bytes, top: number): void {
  put(canvas, rgba, top);
}

export function encodePng(rgba: Bytes, width: number): Bytes {
  const sheet = document.createElement("canvas");
  [sheet.width, sheet.height] = [width, rgba.length / 4 / width];
  put(sheet, rgba, 0);
  const address = sheet.toDataURL("image/png");
  return fromBase64(address.slice(address.indexOf(",") + 1));
}

function put(target: HTMLCanvasElement, rgba: Bytes, top: number): void {
  const rows = new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length), target.width);
  target.getContext("2d", { alpha: false })?.putImageData(rows, 0, top);
}

export function showText(text: string): void {
  screenText.textContent = text;
  const lines = text.split("\n");
  const messages = MESSAGE_ROWS.map((row) => lines[row]?.replace(PROGRESS, "").trim()).join("\n");
  if (announcer.textContent !== messages) {
    announcer.textContent = messages;
  }
}

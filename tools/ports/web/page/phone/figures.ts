// Pieces of the picture, each on a canvas of its own.

import { canvas as picture } from "../dom";
import { COLUMNS, ROWS } from "../picture";
import type { Area } from "./outline";

const areas = new WeakMap<Element, Area>();

/** Makes `figure` show that area from now on, or hides it. */
export function cutOut(figure: HTMLCanvasElement, area: Area | null): void {
  figure.hidden = !area;
  if (area) {
    areas.set(figure, area);
    figure.style.setProperty("--columns", String(area.width));
    figure.style.setProperty("--rows", String(area.height));
  }
}

export function areaOf(figure: HTMLCanvasElement): Area {
  return areas.get(figure) ?? { x: 0, y: 0, width: COLUMNS, height: ROWS };
}

export function paintFigures(): void {
  const [across, down] = [picture.width / COLUMNS, picture.height / ROWS];
  for (const figure of document.querySelectorAll<HTMLCanvasElement>(".phone .figure:not([hidden])")) {
    const { x, y, width, height } = areaOf(figure);
    const [left, top] = [Math.round(x * across), Math.round(y * down)];
    const [right, bottom] = [Math.round((x + width) * across), Math.round((y + height) * down)];
    if (figure.width !== right - left || figure.height !== bottom - top) {
      figure.width = right - left;
      figure.height = bottom - top;
    }
    figure.getContext("2d", { alpha: false })?.drawImage(picture, -left, -top);
  }
}

// The mouse and the finger, on the picture.

import { canvas } from "./dom";
import { COLUMNS, ROWS } from "./picture";
import type { Cell, Program } from "./program";

/** A finger that has moved further than this is dragging, and no longer tapping. */
const SLOP_PIXELS = 10;

function cellOf(event: MouseEvent): Cell {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    column: Math.floor(((event.clientX - left) * COLUMNS) / width),
    row: Math.floor(((event.clientY - top) * ROWS) / height),
  };
}

export function listenToPointer(program: Program, restart: () => void): void {
  /** A finger's click waits until it lifts or drags, since it may be the start of a pinch. */
  let landing: PointerEvent | undefined;
  let isPressed = false;
  let hovered = "";

  const hover = (cell: Cell): void => {
    if (hovered !== JSON.stringify(cell)) {
      hovered = JSON.stringify(cell);
      program.point("move", cell);
    }
  };
  const press = (event: PointerEvent): void => {
    landing = undefined;
    if (program.status.hasExited) {
      restart();
      return;
    }
    isPressed = true;
    program.point("press", cellOf(event));
  };
  const release = (cell: Cell): void => {
    landing = undefined;
    if (isPressed) {
      isPressed = false;
      program.point("release", cell);
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") {
      landing = event.isPrimary ? event : undefined;
    } else if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      press(event);
    } else if (event.button === 2) {
      program.point("rightClick", cellOf(event));
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    if (
      landing &&
      Math.hypot(event.clientX - landing.clientX, event.clientY - landing.clientY) > SLOP_PIXELS
    ) {
      press(landing);
    }
    if (isPressed || event.pointerType !== "touch") {
      hover(cellOf(event));
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    const place = landing ?? event;
    if (landing) {
      press(landing);
    }
    release(cellOf(place));
  });
  canvas.addEventListener("pointercancel", () => release({ column: -1, row: -1 }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

// The mouse and the finger, on the picture.

import { areaOf } from "./phone/figures";
import type { Place, Pointing, Program } from "./program";

/** A finger that has moved further than this is dragging, and no longer tapping. */
const SLOP_PIXELS = 10;
const NOWHERE: Place = { x: -1, y: -1 };

/** One finger pans a page that is zoomed, and so no longer drags a piece. */
export function followZoom(): void {
  visualViewport?.addEventListener("resize", () => {
    document.body.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
}

/** `surface` shows the whole picture, or a figure that is cut from it. */
export function listenToPointer(surface: HTMLCanvasElement, program: Program, restart: () => void): void {
  /** A finger's click waits until it lifts or drags, since it may be the start of a pinch. */
  let landing: PointerEvent | undefined;
  let isPressed = false;
  let hovered = "";

  const placeOf = (event: PointerEvent): Place => {
    const [box, area] = [surface.getBoundingClientRect(), areaOf(surface)];
    return {
      x: area.x + ((event.clientX - box.left) * area.width) / box.width,
      y: area.y + ((event.clientY - box.top) * area.height) / box.height,
    };
  };
  const send = (action: Pointing, event: PointerEvent, place = placeOf(event)): void => {
    if (event.pointerType === "mouse") {
      program.point(action, place);
    } else {
      program.touch(action, place, event);
    }
  };
  const hover = (event: PointerEvent): void => {
    const cell = String(Object.values(placeOf(event)).map(Math.floor));
    if (hovered !== cell) {
      hovered = cell;
      send("move", event);
    }
  };
  const press = (event: PointerEvent): void => {
    landing = undefined;
    if (program.status.hasExited) {
      restart();
      return;
    }
    isPressed = true;
    send("press", event);
  };
  const release = (event: PointerEvent, place?: Place): void => {
    landing = undefined;
    if (isPressed) {
      isPressed = false;
      send("release", event, place);
    }
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") {
      landing = event.isPrimary ? event : undefined;
    } else if (event.button === 0) {
      surface.setPointerCapture(event.pointerId);
      press(event);
    } else if (event.button === 2) {
      send("rightClick", event);
    }
  });
  surface.addEventListener("pointermove", (event) => {
    const travel = landing ? Math.hypot(event.clientX - landing.clientX, event.clientY - landing.clientY) : 0;
    if (landing && travel > SLOP_PIXELS && !document.body.classList.contains("zoomed")) {
      press(landing);
    }
    if (isPressed || event.pointerType === "mouse") {
      hover(event);
    }
  });
  surface.addEventListener("pointerup", (event) => {
    const last = landing ?? event;
    if (landing) {
      press(landing);
    }
    release(last);
  });
  surface.addEventListener("pointercancel", (event) => release(event, NOWHERE));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

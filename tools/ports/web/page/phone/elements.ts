// From the parts of an outline to elements.

import { labelled } from "../dom";
import { cutOut } from "./figures";
import type { Button, Field, Line, Panel } from "./outline";

/** French sets one there, at which a line must not break. */
const SPACE_BEFORE_A_SIGN = / (?=[:;!?])/g;
/** Narrower lines, such as moves, follow each other like words. */
const NARROWEST_ROW = 20;

/** What each element was last filled with, as JSON. */
const contents = new WeakMap<Element, string>();

/**
 * Gives `parent` a child for each item. A child stays for as long as its `shell` is the same, so that a clock which
 * ticks does not take a button from under a finger.
 */
function fillChildren<T>(
  parent: HTMLElement,
  items: T[],
  shell: (item: T) => [tag: string, value: string],
  fill: (child: HTMLElement, item: T) => void,
): void {
  for (const [index, item] of items.entries()) {
    const [tag, value] = shell(item);
    const old = parent.children.item(index);
    const isKept = old instanceof HTMLElement && old.localName === tag && old.dataset.value === value;
    const child = isKept ? old : document.createElement(tag);
    if (!isKept) {
      child.dataset.value = value;
      parent.insertBefore(child, old);
      old?.remove();
    }
    const content = JSON.stringify(item);
    if (contents.get(child) !== content) {
      contents.set(child, content);
      fill(child, item);
    }
  }
  while (parent.children.length > items.length) {
    parent.lastElementChild?.remove();
  }
}

function fieldOf({ spans, columns }: Field): HTMLElement {
  const field = document.createElement("span");
  field.style.width = columns === null ? "" : `${String(columns)}ch`;
  for (const { text, ink, paper } of spans) {
    const span = field.appendChild(labelled("span", text.replace(SPACE_BEFORE_A_SIGN, "\u00a0")));
    span.style.color = ink;
    span.style.background = paper ?? "";
  }
  return field;
}

function fillLine(element: HTMLElement, line: Line): void {
  element.className = "line";
  element.classList.toggle("table", line.fields[0]?.columns != null);
  element.ariaCurrent = line.is_chosen ? "true" : null;
  element.style.background = line.paper;
  const width = line.area?.width;
  element.style.flexBasis = !width ? "" : width < NARROWEST_ROW ? "auto" : `${String(width)}ch`;
  element.replaceChildren(...line.fields.map(fieldOf));
  if (line.note.length > 0) {
    element.appendChild(document.createElement("small")).append(...line.note.map(fieldOf));
  }
}

/** The value of a line's button is the column and the row of its first cell. */
export function showLines(parent: HTMLElement, lines: Line[]): void {
  const shell = ({ area, is_button }: Line): [string, string] =>
    area && is_button ? ["button", `${String(area.x)} ${String(area.y)}`] : ["p", ""];
  fillChildren(parent, lines, shell, fillLine);
}

function fillPanel(element: HTMLElement, { figure, title, lines }: Panel): void {
  if (element instanceof HTMLCanvasElement) {
    element.className = "figure";
    cutOut(element, figure);
    return;
  }
  const heading = element.querySelector("h2") ?? element.appendChild(document.createElement("h2"));
  const body = element.querySelector("div") ?? element.appendChild(document.createElement("div"));
  heading.textContent = title;
  heading.hidden = title === "";
  body.className = "lines";
  showLines(body, lines);
}

export function showPanels(parent: HTMLElement, panels: Panel[]): void {
  fillChildren(parent, panels, ({ figure }) => [figure ? "canvas" : "section", ""], fillPanel);
}

/** The value of each is the name of its action. */
export function showButtons(parent: HTMLElement, buttons: Button[]): void {
  const fill = (element: HTMLElement, { key, label, spoken }: Button): void => {
    element.ariaLabel = spoken;
    element.replaceChildren(labelled("kbd", key), labelled("span", label));
  };
  fillChildren(parent, buttons, ({ action }) => ["button", action], fill);
}

// The program's screen, laid out for a hand.

import { element, focusPicture } from "../dom";
import { listenToPointer } from "../pointer";
import type { Program } from "../program";
import { showButtons, showLines, showPanels } from "./elements";
import { cutOut, paintFigures } from "./figures";
import type { Outline } from "./outline";
import { setUpTyping, showTyping } from "./typing";

const SLACK_PIXELS = 8;

const stage = element("stage-figure", HTMLCanvasElement);
const side = element("side", HTMLElement);
const buttons = element("buttons", HTMLElement);

let shown: Outline | null = null;

/** There is none while the whole screen is shown to a player who has keys or a mouse. */
export function showOutline(outline: Outline | null): void {
  const { classList } = document.body;
  classList.toggle("confirming", outline?.buttons.some(({ action }) => action === "confirm") ?? false);
  classList.toggle("with-stage", Boolean(outline?.stage));
  classList.toggle("with-board", Boolean(outline?.stage?.figure) && outline?.depth !== 1);
  classList.toggle("in-dialog", outline?.is_page === false);
  showTyping(outline?.typing ?? null);
  if (outline) {
    showParts(outline);
  }
  shown = outline;
}

function showParts(outline: Outline): void {
  const chosenText = (): string | null | undefined => side.querySelector("[aria-current]")?.textContent;
  const chosenBefore = chosenText();
  const figure = outline.stage?.figure ?? null;
  cutOut(stage, figure);
  cutOut(element("aside", HTMLCanvasElement), outline.aside);
  showPanels(element("reading", HTMLElement), outline.stage && !figure ? [outline.stage] : []);
  showLines(element("messages", HTMLElement), [outline.notice ?? [], outline.messages].flat());
  showPanels(element("panels", HTMLElement), outline.panels);
  showLines(element("caption", HTMLElement), outline.caption);
  showButtons(buttons, outline.buttons);
  paintFigures();

  const isAnotherScreen = outline.depth !== shown?.depth || outline.opened !== shown.opened;
  const hasNewNotice = outline.notice !== null && !shown?.notice;
  if (isAnotherScreen || (hasNewNotice && figure)) {
    side.scrollTop = 0;
  }
  // Beside a board, the messages matter more than the bar of a list.
  const hasMessagesFirst = figure !== null && outline.messages.length > 0;
  if ((isAnotherScreen || chosenText() !== chosenBefore) && !hasMessagesFirst) {
    side.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
  showWhetherMoreFollows();
}

/** A phone has no scroll bar to say so. */
function showWhetherMoreFollows(): void {
  side.classList.toggle("goes-on", side.scrollHeight - side.scrollTop - side.clientHeight > SLACK_PIXELS);
}

export function setUpPhone(program: Program, restart: () => void): void {
  const onTap = (holder: HTMLElement, act: (value: string, event: MouseEvent) => void): void => {
    holder.addEventListener("click", (event) => {
      const button = event.target instanceof HTMLButtonElement ? event.target : undefined;
      if (program.status.hasExited && !button) {
        restart();
      } else if (button?.dataset.value) {
        // One who came to the button by the keyboard or a screen reader keeps their place.
        if (event.detail > 0) {
          focusPicture();
        }
        act(button.dataset.value, event);
      }
    });
  };
  const touchLine = (value: string, event: MouseEvent): void => {
    const [x = 0, y = 0] = value.split(" ").map(Number);
    program.touch("press", { x, y }, event);
    program.touch("release", { x, y }, event);
  };
  onTap(side, touchLine);
  onTap(element("reading", HTMLElement), touchLine);
  onTap(buttons, (action, event) => {
    side.scrollTop = 0;
    program.touchButton(action, event);
  });
  side.addEventListener("scroll", showWhetherMoreFollows);
  new ResizeObserver(showWhetherMoreFollows).observe(side);
  // Any other tap puts the page's buttons away again.
  const more = element("more", HTMLButtonElement);
  addEventListener("click", ({ target }) => {
    more.ariaExpanded = String(target === more && more.ariaExpanded !== "true");
  });
  listenToPointer(stage, program, restart);
  setUpTyping(program);
}

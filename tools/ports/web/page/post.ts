// A game by post travels as a link to this page, with the game's line after the `#`.

import { closeFileList } from "./file-list";
import type { Program } from "./program";
import { texts } from "./texts";

/** As `MARK` in src/record/line.rs. */
const MARK = "A94GAME";

/** A game's line as a link, if a friend could follow it. Any other text stays as it is. */
export function asLink(text: string): string {
  const isServed = location.protocol.startsWith("http");
  return isServed && text.startsWith(MARK) ? `${location.origin}${location.pathname}#${text}` : text;
}

/** Opens the game of the address, and that of any link which is followed in this tab. */
export function followPostedLinks(program: Program, restart: () => void): void {
  const open = (): void => {
    const { hash, pathname, search } = location;
    if (!hash.includes(MARK)) {
      return;
    }
    // A reload must not bring the line again, after its game has gone on or has been deleted.
    history.replaceState(null, "", pathname + search);
    closeFileList();
    if (program.status.hasExited) {
      restart();
    }
    program.openFiles([[texts.link, new TextEncoder().encode(hash)]]);
  };
  addEventListener("hashchange", open);
  open();
}

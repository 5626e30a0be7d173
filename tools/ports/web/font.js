// The adapter's font as a web font, so that text which a phone wraps anew keeps its pixels.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";

const [DOTS, LINES] = [8, 16];
const LINES_UNDER_BASELINE = 4;
const UNITS_A_DOT = 64;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CODE_PAGE_437 =
  `\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼${ASCII}⌂` +
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/**
 * A rectangle for each run of dots.
 * @type {(rows: Uint8Array) => opentype.Path}
 */
function pathOf(rows) {
  const path = new opentype.Path();
  for (const [line, bits] of rows.entries()) {
    const top = (LINES - LINES_UNDER_BASELINE - line) * UNITS_A_DOT;
    for (const run of bits.toString(2).padStart(DOTS, "0").matchAll(/1+/g)) {
      const left = run.index * UNITS_A_DOT;
      const right = left + run[0].length * UNITS_A_DOT;
      path.moveTo(left, top);
      path.lineTo(left, top - UNITS_A_DOT);
      path.lineTo(right, top - UNITS_A_DOT);
      path.lineTo(right, top);
      path.close();
    }
  }
  return path;
}

/** @type {() => string} */
export function fontFace() {
  const rom = readFileSync(new URL("../../../font/vga-8x16.bin", import.meta.url));
  const glyphs = [...CODE_PAGE_437].map(
    (character, code) =>
      new opentype.Glyph({
        name: code === 0 ? ".notdef" : `code${code}`,
        unicode: code === 0 ? undefined : character.charCodeAt(0),
        advanceWidth: DOTS * UNITS_A_DOT,
        path: pathOf(rom.subarray(code * LINES, (code + 1) * LINES)),
      }),
  );
  const font = new opentype.Font({
    familyName: "VGA",
    styleName: "Regular",
    unitsPerEm: LINES * UNITS_A_DOT,
    ascender: (LINES - LINES_UNDER_BASELINE) * UNITS_A_DOT,
    descender: -LINES_UNDER_BASELINE * UNITS_A_DOT,
    glyphs,
  });
  const file = Buffer.from(font.toArrayBuffer()).toString("base64");
  return `@font-face{font-family:VGA;src:url(data:font/otf;base64,${file})}`;
}

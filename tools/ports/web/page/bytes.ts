// Bytes, and the texts that stand for them.

export type Bytes = Uint8Array<ArrayBuffer>;

const decoder = new TextDecoder();

export function textOf(utf8: Bytes): string {
  return decoder.decode(utf8);
}

/** A character for each byte. */
export function toLatin1(bytes: Bytes): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function fromLatin1(characters: string): Bytes {
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return bytes;
}

/** Newer browsers do it themselves, which brings the first picture sooner. */
export function fromBase64(text: string): Bytes {
  return (
    (Uint8Array as { fromBase64?: (text: string) => Bytes }).fromBase64?.(text) ?? fromLatin1(atob(text))
  );
}

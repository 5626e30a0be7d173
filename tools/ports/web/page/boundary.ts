// The WebAssembly module as JavaScript sees it. src/host/web/page.rs has the other side, and the rules.

import { type Bytes, textOf } from "./bytes";

/** The address of two words in the module's memory: where some bytes start, and how many there are. */
export type Span = number;

export interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  report_panics(): void;
  boot(seed: bigint, prefersFrench: boolean): void;
  resize(width: number, height: number): void;
  present(isForPhone: boolean, isCovered: boolean): number;
  status(): number;
  press(hasControl: boolean, isRepeat: boolean): number;
  point(action: number, column: number, row: number): void;
  expect_finger(): void;
  touch(action: number, x: number, y: number, left: number, top: number): void;
  touch_button(left: number, top: number): void;
  type_text(): void;
  paste(): void;
  open_files(count: number): void;
  back_up(): void;
  switch_language(): void;
  on_suspend(): void;
  on_exit(): void;
  unsaved_games(): void;
  record_of(): void;
  deliver_reply(job: number): void;
  take_request(canPause: boolean): void;
  is_last_slice(): number;
  search: () => number;
  drop_request(): void;
}

const encoder = new TextEncoder();

/** One instance of the module. */
export class Boundary {
  private constructor(readonly exports: Exports) {}

  /** An import that `imports` leaves out is one that this side never calls. */
  static async open(module: WebAssembly.Module, imports: object): Promise<Boundary> {
    const unused = WebAssembly.Module.imports(module).map(({ name }): [string, () => never] => [
      name,
      () => {
        throw new Error(`${name} cannot be called here`);
      },
    ]);
    const clock = (): number => performance.now();
    const crash = (reason: Span): never => {
      throw new Error(boundary.text(reason));
    };
    const page = { ...Object.fromEntries(unused), clock, crash, ...imports };
    const instance = await WebAssembly.instantiate(module, { page });
    const boundary: Boundary = new Boundary(instance.exports as unknown as Exports);
    boundary.exports.report_panics();
    return boundary;
  }

  /** It is good only until the call that lent it returns. */
  view(span: Span): Bytes {
    const { buffer } = this.exports.memory;
    const [start, length] = new Uint32Array(buffer, span >>> 0, 2);
    return new Uint8Array(buffer, start, length);
  }

  bytes(span: Span): Bytes {
    return this.view(span).slice();
  }

  text(span: Span): string {
    return textOf(this.view(span));
  }

  send(...items: (string | Bytes)[]): void {
    for (const item of items) {
      const bytes = typeof item === "string" ? encoder.encode(item) : item;
      // Reserving may move the memory, so it comes first.
      const start = this.exports.reserve(bytes.length) >>> 0;
      new Uint8Array(this.exports.memory.buffer, start, bytes.length).set(bytes);
    }
  }
}

// The program, plugged into the page.

import { Boundary, type Exports, type Span } from "./boundary";
import { type Bytes, textOf } from "./bytes";
import * as clipboard from "./clipboard";
import { diskImports } from "./disk";
import { download, isCovered, notify } from "./dom";
import { invitationOptions } from "./invitation";
import { isForPhone } from "./layout";
import { paintFigures } from "./phone/figures";
import type { Outline } from "./phone/outline";
import { encodePng, paint, showText } from "./picture";
import { asLink } from "./post";
import { Searches } from "./searches";
import { play } from "./speaker";
import type { Storage } from "./storage/storage";
import { prefersFrench, texts } from "./texts";
import { closeSockets, socketImports } from "./web-socket";

/** As `event_of` in src/host/web/exports.rs reads them. */
const POINTING = { move: 0, press: 1, release: 2, rightClick: 3 };

export type Pointing = keyof typeof POINTING;

/** In cells of the screen, which need not be whole. */
export interface Place {
  x: number;
  y: number;
}

export interface Listener {
  onStatus(status: Status): void;
  onOutline(outline: Outline | null): void;
}

export interface Status {
  numLock: boolean;
  isEnglish: boolean;
  wantsFullScreen: boolean;
  hasExited: boolean;
  hasUnsavedGames: boolean;
  wantsSound: boolean;
  showsTitle: boolean;
}

export class Program {
  readonly searches: Searches;
  private boundary!: Boundary;
  private given: Bytes[] = [];
  private statusBits = -1;
  private timer: number | undefined;
  private hasCrashed = false;

  private constructor(
    module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    const deliver = (job: number, reply: Bytes): void => {
      this.act([reply], (wasm) => wasm.deliver_reply(job));
    };
    this.searches = new Searches(module, deliver, (reason) => this.crash(reason));
  }

  static async open(module: WebAssembly.Module, storage: Storage, listener: Listener): Promise<Program> {
    const program = new Program(module, listener);
    const disk = diskImports(storage, () => program.boundary);
    const sockets = socketImports(
      () => program.boundary,
      () => program.present(),
    );
    program.boundary = await Boundary.open(module, { ...program.devices(), ...disk, ...sockets });
    return program;
  }

  get status(): Status {
    const bit = (place: number): boolean => ((this.statusBits >> place) & 1) === 1;
    return {
      numLock: bit(0),
      isEnglish: bit(1),
      wantsFullScreen: bit(2),
      hasExited: bit(3),
      hasUnsavedGames: bit(4),
      wantsSound: bit(5),
      showsTitle: bit(6),
    };
  }

  /** Starts it, or starts it again, and returns what is wrong with the options of the address. */
  boot(): string[] {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const options = [...new URLSearchParams(location.search), ...invitationOptions()].flat();
    const faults = this.ask(options, (wasm) => wasm.boot(seed, prefersFrench())).map(textOf);
    if (matchMedia("(pointer: coarse)").matches) {
      this.call([], (wasm) => wasm.expect_finger());
    }
    this.present();
    return faults;
  }

  resize(width: number, height: number): void {
    this.act([], (wasm) => wasm.resize(width, height));
  }

  /** Returns whether the PC has such a key. */
  press(code: string, key: string, hasControl = false, isRepeat = false): boolean {
    return this.act([code, key], (wasm) => wasm.press(hasControl, isRepeat)) === 1;
  }

  point(action: Pointing, { x, y }: Place): void {
    this.act([], (wasm) => wasm.point(POINTING[action], Math.floor(x), Math.floor(y)));
  }

  touch(action: Pointing, { x, y }: Place, { clientX, clientY }: MouseEvent): void {
    this.act([], (wasm) => wasm.touch(POINTING[action], x, y, clientX, clientY));
  }

  touchButton(action: string, { clientX, clientY }: MouseEvent): void {
    this.act([action], (wasm) => wasm.touch_button(clientX, clientY));
  }

  typeText(text: string): void {
    this.act([text], (wasm) => wasm.type_text());
  }

  paste(text: string): void {
    this.act([text], (wasm) => wasm.paste());
  }

  openFiles(files: [name: string, bytes: Bytes][]): void {
    this.act(files.flat(), (wasm) => wasm.open_files(files.length));
  }

  backUp(): void {
    this.act([], (wasm) => wasm.back_up());
  }

  switchLanguage(): void {
    this.act([], (wasm) => wasm.switch_language());
  }

  onSuspend(): void {
    this.act([], (wasm) => wasm.on_suspend());
  }

  onExit(): void {
    this.act([], (wasm) => wasm.on_exit());
  }

  unsavedGames(): Bytes[] {
    return this.ask([], (wasm) => wasm.unsaved_games());
  }

  recordOf(save: Bytes): { extension: string; bytes: Bytes } | undefined {
    const [extension, bytes] = this.ask([save], (wasm) => wasm.record_of());
    return extension && bytes && { extension: textOf(extension), bytes };
  }

  /** Every call goes through here. After a trap the module's memory cannot be trusted, so none follows. */
  private call<T>(inputs: (string | Bytes)[], run: (wasm: Exports) => T): T | undefined {
    if (this.hasCrashed) {
      return undefined;
    }
    try {
      inputs.forEach((input) => this.boundary.send(input));
      return run(this.boundary.exports);
    } catch (error) {
      this.crash(String(error));
      return undefined;
    }
  }

  /** A call that may change what is seen or heard. */
  private act<T>(inputs: (string | Bytes)[], run: (wasm: Exports) => T): T | undefined {
    const result = this.call(inputs, run);
    this.present();
    return result;
  }

  /** A call that gives results. */
  private ask(inputs: (string | Bytes)[], run: (wasm: Exports) => void): Bytes[] {
    this.call(inputs, run);
    return this.given.splice(0);
  }

  present(): void {
    clearTimeout(this.timer);
    const shown = this.call([], (wasm) => ({
      delay: wasm.present(isForPhone(), isCovered()),
      bits: wasm.status(),
    }));
    if (!shown) {
      return;
    }
    this.timer = setTimeout(() => this.present(), shown.delay);
    if (shown.bits !== this.statusBits) {
      this.statusBits = shown.bits;
      this.listener.onStatus(this.status);
    }
  }

  private crash(reason: string): void {
    this.hasCrashed = true;
    closeSockets();
    notify(texts.crashed, reason);
  }

  private devices(): object {
    return {
      date: (): number => Date.now(),
      zone_offset: (date: number): number => -60 * new Date(date).getTimezoneOffset(),
      give: (bytes: Span): void => void this.given.push(this.boundary.bytes(bytes)),
      paint: (pixels: Span, top: number): void => {
        paint(this.boundary.view(pixels), top);
        paintFigures();
      },
      show_outline: (json: Span): void =>
        this.listener.onOutline(JSON.parse(this.boundary.text(json)) as Outline | null),
      show_text: (lines: Span): void => showText(this.boundary.text(lines)),
      encode_png: (pixels: Span, width: number): void => {
        this.boundary.send(encodePng(this.boundary.view(pixels), width));
      },
      play: (samples: Span, rate: number): void =>
        play(new Float32Array(this.boundary.bytes(samples).buffer), rate),
      copy: (text: Span): void => void clipboard.copy(asLink(this.boundary.text(text))),
      ask_to_paste: (): void => void clipboard.paste((text) => this.paste(text)),
      download: (name: Span, bytes: Span): void =>
        download(this.boundary.text(name), this.boundary.bytes(bytes)),
      start_search: (job: number, request: Span): void =>
        this.searches.start(job, this.boundary.bytes(request)),
      hurry_search: (job: number): void => this.searches.hurry(job),
      drop_search: (job: number): void => this.searches.drop(job),
    };
  }
}

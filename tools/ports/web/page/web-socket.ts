// The line to a friend. src/host/web/web_socket.rs has the other side.

import type { Boundary, Span } from "./boundary";
import type { Bytes } from "./bytes";
import { notify } from "./dom";
import { texts } from "./texts";

const DONE = 0;
const BAD_ADDRESS = 1;
const FORBIDDEN = 2;
const NO_ANSWER = 3;
const DROPPED = 4;

/** A browser would go on trying for minutes, and ever more rarely. */
const CONNECT_TIMEOUT_MS = 10_000;
/** In either direction. Beyond it, the line is taken to have dropped. */
const MAX_QUEUED_BYTES = 256 * 1024;

const encoder = new TextEncoder();

/** A WebSocket as a stream of bytes. */
class Socket {
  /** Why it has ended, once it has. */
  fault = DONE;
  private readonly webSocket: WebSocket;
  private unsent: Bytes[] | undefined = [];
  private unread: Bytes = new Uint8Array();

  constructor(url: string, onChange: () => void) {
    this.webSocket = new WebSocket(url);
    this.webSocket.binaryType = "arraybuffer";
    const timeout = setTimeout(() => this.close(), CONNECT_TIMEOUT_MS);
    this.webSocket.onopen = (): void => {
      clearTimeout(timeout);
      const early = this.unsent ?? [];
      this.unsent = undefined;
      early.forEach((bytes) => this.write(bytes));
    };
    this.webSocket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>): void => {
      this.receive(typeof data === "string" ? encoder.encode(data) : new Uint8Array(data));
      onChange();
    };
    this.webSocket.onclose = (): void => {
      clearTimeout(timeout);
      this.close();
      onChange();
    };
  }

  write(bytes: Bytes): void {
    if (this.webSocket.bufferedAmount > MAX_QUEUED_BYTES) {
      this.close();
    } else if (this.webSocket.readyState === WebSocket.OPEN) {
      this.webSocket.send(bytes);
    } else {
      this.unsent?.push(bytes);
    }
  }

  read(limit: number): Bytes {
    const bytes = this.unread.subarray(0, limit);
    this.unread = this.unread.subarray(limit);
    return bytes;
  }

  /** The browser first sends what it has been given. */
  close(): void {
    this.fault = this.unsent ? NO_ANSWER : DROPPED;
    this.webSocket.close();
  }

  private receive(bytes: Bytes): void {
    if (this.unread.length + bytes.length > MAX_QUEUED_BYTES) {
      this.close();
    } else {
      this.unread = Uint8Array.from([...this.unread, ...bytes]);
    }
  }
}

const sockets = new Map<number, Socket>();

/** For a program that has crashed, and so cannot hang up. */
export function closeSockets(): void {
  sockets.forEach((socket) => socket.close());
}

/** `serve` lets the program read. A hidden tab's timers may wait a minute, so it is called for each message. */
export function socketImports(boundary: () => Boundary, serve: () => void): object {
  return {
    open_socket(id: number, address: Span): number {
      const url = boundary().text(address);
      // Some browsers would refuse it without saying why.
      if (location.protocol === "https:" && !url.startsWith("wss:")) {
        notify(texts.notCalled);
        return FORBIDDEN;
      }
      try {
        sockets.set(id, new Socket(url, serve));
        return DONE;
      } catch (error) {
        return error instanceof DOMException && error.name === "SyntaxError" ? BAD_ADDRESS : FORBIDDEN;
      }
    },
    read_socket(id: number, limit: number): number {
      const socket = sockets.get(id);
      if (!socket) {
        return DROPPED;
      }
      const bytes = socket.read(limit);
      if (bytes.length === 0 && socket.fault !== DONE) {
        return socket.fault;
      }
      boundary().send(bytes);
      return DONE;
    },
    write_socket: (id: number, bytes: Span): void => sockets.get(id)?.write(boundary().bytes(bytes)),
    close_socket(id: number): void {
      sockets.get(id)?.close();
      sockets.delete(id);
    },
    entropy: (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  };
}

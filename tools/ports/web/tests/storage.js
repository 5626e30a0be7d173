// The browser's storage, as docs/ports.md describes it. Bytes are written as texts, a character for each.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { sample } from "./desktop.js";

/** A sample of one version, in which each item's value names the file that has its bytes. */
export function storageSample(version) {
  const filled = (items) =>
    Object.fromEntries(
      Object.entries(items).map(([key, file]) => [key, file && readFileSync(sample(file), "latin1")]),
    );
  const { local, items } = JSON.parse(readFileSync(sample(`browser-storage-${version}.json`), "utf8"));
  return { local: filled(local), items: items && filled(items) };
}

/** Saves of 2 KB that no program reads, numbered from 1. */
export function manySaves(count) {
  const item = (_, index) => [
    `club-${index + 1}.sav/${770472000000 + index}/a1b2c3`,
    randomBytes(2048).toString("latin1"),
  ];
  return { items: Object.fromEntries(Array.from({ length: count }, item)) };
}

/** Runs in the page. It adds `local` to localStorage, and `items` to the database of the usual folder. */
export async function putStorage({ local = {}, items }) {
  Object.entries(local).forEach((item) => localStorage.setItem(...item));
  if (!items) return;
  const request = indexedDB.open("abalone94/", 2);
  request.onupgradeneeded = () =>
    ["items", "history"].forEach((name) => request.result.createObjectStore(name));
  await new Promise((opened) => (request.onsuccess = opened));
  const transaction = request.result.transaction("items", "readwrite");
  for (const [key, text] of Object.entries(items)) {
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    transaction.objectStore("items").put(bytes, key);
  }
  await new Promise((stored) => (transaction.oncomplete = stored));
  request.result.close();
}

/** Runs in the page. From then on, no write to a database ends while `window.isStalled` holds. */
export function stallWrites() {
  window.isStalled = true;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...terms) {
    const opened = transaction.apply(this, terms);
    const keepBusy = () => window.isStalled && (opened.objectStore("items").count("").onsuccess = keepBusy);
    if (opened.mode === "readwrite") keepBusy();
    return opened;
  };
}

/** Runs in the page. */
export function fillLocalStorage() {
  for (let size = 1 << 22, count = 0; size > 0;) {
    try {
      localStorage.setItem(`${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** Runs in the page. While `window.isFull` holds, a transaction that adds anything fails as it ends. */
export function fillDatabase() {
  window.isFull = true;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...terms) {
    const request = put.apply(this, terms);
    if (window.isFull) request.onsuccess = () => this.transaction.abort();
    return request;
  };
}

/** Runs in the page. */
export function refuseStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

// pack.js WASM ICON PAGE: puts the module, the icon and the sources in page/ into one HTML file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** @type {(name: string) => string} */
const source = (name) => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/** @type {(name: string, define?: Record<string, string>) => string} */
function bundle(name, define = {}) {
  const options = { entryPoints: [source(name)], bundle: true, minify: true, target: "es2022", define };
  const { outputFiles } = buildSync({ ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

const [wasm, icon, page] = process.argv.slice(2);
if (!wasm || !icon || !page) {
  throw new Error("Usage: pack.js WASM ICON PAGE");
}

const script = bundle("main.ts", { WORKER_SOURCE: JSON.stringify(bundle("worker.ts")) });
const scriptHash = createHash("sha256").update(script).digest("base64");
// The browser itself then keeps the page off the network, and runs no script but ours.
// Older browsers count compiling WebAssembly as an eval.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${scriptHash}' 'unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
];

/** @type {Record<string, string>} */
const parts = {
  policy: policy.join("; "),
  icon: `data:image/png;base64,${readFileSync(icon).toString("base64")}`,
  style: `<style>${bundle("style.css")}${bundle("keypad.css")}</style>`,
  program: `<script id="program" type="application/gzip">${gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")}</script>`,
  script: `<script>${script}</script>`,
};

/** @type {(match: string, attribute?: string, element?: string) => string} */
const fill = (match, attribute, element) => parts[attribute ?? element ?? ""] ?? match;
writeFileSync(
  page,
  readFileSync(source("index.html"), "utf8").replace(/\{\{(\w+)\}\}|<!-- (\w+) -->/g, fill),
);

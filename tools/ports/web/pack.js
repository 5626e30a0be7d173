// pack.js WASM ICON PAGE SITE: puts the module, the icon and the sources in page/ into one HTML file. It then
// completes the folder SITE, which has its icons already.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { fontFace } from "./font.js";

/** @type {(path: string) => string} */
const source = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {(content: string | Buffer) => string} */
const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @type {(path: string, constants?: Record<string, unknown>) => string} */
function bundle(path, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = { entryPoints: [source(path)], bundle: true, minify: true, target: "es2022", define };
  const { outputFiles } = buildSync({ ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

const [wasm, icon, page, site] = process.argv.slice(2);
if (!wasm || !icon || !page || !site) {
  throw new Error("Usage: pack.js WASM ICON PAGE SITE");
}

const script = bundle("page/main.ts", { WORKER_SOURCE: bundle("page/worker.ts") });
const styles = ["style", "keypad", "phone/parts", "phone/layout"].map((name) => bundle(`page/${name}.css`));
const parts = {
  icon: `data:image/png;base64,${readFileSync(icon).toString("base64")}`,
  style: `<style>${fontFace()}${styles.join("")}</style>`,
  program: `<script id="program" type="application/gzip">${gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")}</script>`,
  script: `<script>${script}</script>`,
};

/** @type {(isSite: boolean) => string} */
function html(isSite) {
  const install = bundle("page/install.ts");
  const links =
    '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-apple.png" />';
  /** @type {(text: string) => string} */
  const forSite = (text) => (isSite ? text : "");
  // The browser itself then loads nothing from the network, and runs no script but ours.
  // Older browsers count compiling WebAssembly as an eval.
  const policy = [
    "default-src 'none'",
    `script-src '${hashOf(script)}' 'unsafe-eval'${forSite(` '${hashOf(install)}'`)}`,
    `worker-src blob:${forSite(" 'self'")}`,
    "connect-src ws: wss:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    `img-src data:${forSite(" 'self'; manifest-src 'self'")}`,
  ];
  /** @type {Record<string, string>} */
  const all = { ...parts, policy: policy.join("; "), site: forSite(`${links}<script>${install}</script>`) };
  /** @type {(match: string, attribute?: string, element?: string) => string} */
  const fill = (match, attribute, element) => all[attribute ?? element ?? ""] ?? match;
  return readFileSync(source("page/index.html"), "utf8").replace(/\{\{(\w+)\}\}|<!-- (\w+) -->/g, fill);
}

writeFileSync(page, html(false));

writeFileSync(join(site, "index.html"), html(true));
copyFileSync(source("site/manifest.json"), join(site, "manifest.json"));
const names = readdirSync(site).filter((name) => name !== "service-worker.js");
const FILES = Object.fromEntries(names.sort().map((name) => [name, hashOf(readFileSync(join(site, name)))]));
const RELEASE = hashOf(JSON.stringify(FILES));
writeFileSync(join(site, "service-worker.js"), bundle("site/service-worker.ts", { FILES, RELEASE }));

// A static server on this machine, with the site in a folder of its own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { eventually } from "./browser.js";

const FOLDER = "/games/abalone/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/** It ends with the test, or at `stop`. `files` has the bytes of each name, and may be changed. */
export async function serveSite(test) {
  const read = (name) => [name, readFileSync(join(process.env.SITE, name))];
  const files = Object.fromEntries(readdirSync(process.env.SITE).map(read));
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    if (name in files) {
      response.writeHead(200, { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" });
    } else {
      response.writeHead(404);
    }
    response.end(files[name]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { home: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, stop };
}

/** Waits until the tab's browser has the whole site. */
export function untilKept(tab) {
  return eventually(async () => {
    const state = await tab.page.evaluate(
      async () => (await navigator.serviceWorker.getRegistration()).active.state,
    );
    assert.equal(state, "activated");
  });
}

// WebKitGTK's MiniBrowser, through WebDriver, on a screen of its own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { eventually } from "../browser.js";
import { pageOf, sandbox } from "./page.js";

/** Or its toolbar would keep the window wider than a phone. */
const NARROW_BARS = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px }";

/** A page in a new profile, which ends with the test. Its taps are a mouse's, and it takes no screenshot. */
export async function webkit(test) {
  const { home, start } = sandbox(test);
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), NARROW_BARS);
  const screen = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]);
  const display = await eventually(() => screen.said.match(/^(\d+)\n/m)[1]);
  const port = await freePort();
  start("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });

  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post("session", { capabilities: {} });
  const send = (path, body) => post(`session/${sessionId}/${path}`, body);
  const run = (expression) => send("execute/sync", { script: `return ${expression}`, args: [] });

  return pageOf({
    pointerType: "mouse",
    perform: (actions) => send("actions", { actions }),
    run,
    goto: (url) => send("url", { url }),
    async setViewportSize({ width, height }) {
      const [sides, bars] = await run("[outerWidth - innerWidth, outerHeight - innerHeight]");
      await send("window/rect", { width: width + sides, height: height + bars });
      await eventually(async () => assert.deepEqual(await run("[innerWidth, innerHeight]"), [width, height]));
    },
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

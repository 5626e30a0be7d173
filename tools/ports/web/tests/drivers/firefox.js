// Firefox, through WebDriver BiDi.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../browser.js";
import { pageOf, sandbox } from "./page.js";

/** Remote control turns off most of its own traffic. With no names, the rest can reach nothing. */
const PREFERENCES = { "network.dns.disabled": true, "network.trr.mode": 5 };

/** A page in a new profile, which ends with the test. Its taps are a finger's. */
export async function firefox(test) {
  const { home, start } = sandbox(test);
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  const words = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"];
  const browser = start(process.env.FIREFOX, words);
  const send = await connect(await eventually(() => browser.said.match(/ws:\/\/\S+(?=\n)/)[0]));
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });

  return pageOf({
    pointerType: "touch",
    perform: (actions) => send("input.performActions", { context, actions }),
    async run(expression) {
      const ended = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (ended.type !== "success") throw new Error(ended.exceptionDetails.text);
      return ended.result.value;
    },
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    setViewportSize: (viewport) => send("browsingContext.setViewport", { context, viewport }),
    async screenshot({ path }) {
      writeFileSync(path, (await send("browsingContext.captureScreenshot", { context })).data, "base64");
    },
  });
}

/** Gives a function that sends a command, and waits for its result. */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const answer = JSON.parse(data);
    waiting[answer.id]?.(answer);
  };
  socket.onclose = () => waiting.forEach((take) => take({ error: "closed", message: "Firefox has ended" }));
  await once(socket, "open");
  return async (method, params) => {
    const answer = await new Promise((take) => {
      socket.send(JSON.stringify({ id: waiting.push(take) - 1, method, params }));
    });
    if (answer.error) throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  };
}

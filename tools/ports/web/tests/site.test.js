// The site, which can be installed, and then needs no network.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { PEOPLE, eventually, launch } from "./browser.js";
import { serveSite, untilKept } from "./server.js";

const { open, close } = await launch();
after(close);

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("base64");

/** The two files that differ in a release whose page has another title. */
function nextRelease(files) {
  const page = `${files["index.html"]}`.replace("<title>ABALONE 94", "<title>ABALONE 95");
  const worker = `${files["service-worker.js"]}`
    .replace(hashOf(files["index.html"]), hashOf(page))
    .replace(/(?<!png":|json":|html":)"sha256-[^"]+"/, '"next"');
  return { page, worker };
}

/** Has the browser look for a release, as it does soon after each visit, and says what has become of it. */
function update(tab) {
  return tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });
}

test("Chromium reads its manifest, and each icon has the size that it states", async (t) => {
  const { home, files } = await serveSite(t);
  const tab = await open(t, "", { home });
  const session = await tab.page.context().newCDPSession(tab.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.display], [[], home, "kStandalone"]);
  const apple = { src: await tab.page.getAttribute("[rel=apple-touch-icon]", "href"), sizes: "180x180" };
  for (const { src, sizes } of [...JSON.parse(files["manifest.json"]).icons, apple]) {
    assert.equal(`${files[src].readUInt32BE(16)}x${files[src].readUInt32BE(20)}`, sizes);
  }
});

test("with its server gone, it starts by either address, with its options and its games", async (t) => {
  const { home, stop } = await serveSite(t);
  const tab = await open(t, PEOPLE, { home });
  await tab.play("1");
  await tab.move("a1b2");
  await untilKept(tab);
  stop();
  for (const name of ["", "index.html"]) {
    await tab.go(`${home}${name}?lang=en&load=autosave.sav`);
    await tab.shows(/White +1\/3/);
  }
});

test("a new release is taken only whole, and starts at the next visit", async (t) => {
  const { home, files, stop } = await serveSite(t);
  const first = await open(t, "", { home });
  await untilKept(first);
  const tab = await first.another(PEOPLE);
  await tab.page.evaluate(() => caches.open("another program's"));
  await tab.play("1");
  await tab.move("a1b2");

  const { page, worker } = nextRelease(files);
  files["service-worker.js"] = worker;
  assert.equal(await update(tab), "redundant");
  files["index.html"] = page;
  await eventually(async () => assert.equal(await update(tab), "activated"));
  stop();

  await tab.move("i5h5");
  assert.equal(await tab.page.title(), "ABALONE 94");
  assert.equal(await (await first.another("")).page.title(), "ABALONE 95");
  assert.deepEqual(await tab.page.evaluate(() => caches.keys()), [
    "another program's",
    `abalone94 ${home} next`,
  ]);
});

test("if the browser has evicted the site, the next visit keeps it again", async (t) => {
  const { home, stop } = await serveSite(t);
  const tab = await open(t, "", { home });
  await untilKept(tab);
  await tab.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await tab.go(home);
  await eventually(async () =>
    assert.ok(await tab.page.evaluate(async () => (await caches.match("./"))?.ok)),
  );
  stop();
  await tab.go(`${home}?lang=en`);
});

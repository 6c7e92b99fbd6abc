// Plays a game, reloads and runs a review in Firefox and in WebKit; then again without the host.
import assert from "node:assert/strict";
import { host } from "../support/site.js";
import { drive, until } from "./driver.js";

const BROWSERS = {
  Firefox: ["geckodriver", {}],
  WebKit: ["WebKitWebDriver", {}],
};

async function visit(browser, site) {
  await browser.open(site.url);
  for (const square of ["e2", "e4", "e7", "e5"]) await browser.click(`[data-square="${square}"]`);
  await browser.sees("#message", "e5");
  const downloads = await browser.run(
    "performance.getEntriesByName(document.getElementById('wasm').href).length",
  );
  assert.equal(downloads, 1, "the wasm is downloaded once");
  await browser.say("a1a4");
  await browser.sees("#message", "in the way");
  await browser.run("document.querySelector('main input').select()");
  for (const move of ["Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"]) await browser.say(move);
  await browser.sees("#message", "checkmate");
  await until("the service worker", () => browser.run("!!navigator.serviceWorker.controller"));

  for (const isDown of [false, true]) {
    site.isDown = isDown;
    await browser.reload();
    await browser.sees(".moves", "Qxf7#");
    await browser.say("review");
    await browser.sees("dialog", "give mate on f7");
  }
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  const site = await host();
  await drive(program, capabilities, async (browser, version) => {
    await visit(browser, site);
    assert.deepEqual(site.missing, []);
    console.log(`${name} ${version}: played, reloaded and reviewed, also offline.`);
  }).finally(site.close);
}

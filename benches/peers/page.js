// Our page and the peer's, on a first visit and on a return, over a slow network with a slowed processor.
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { launch } from "../../tests/browser/support/chromium.js";
import { DIST, host } from "../../tests/browser/support/site.js";

const VISITS = 7;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};
const SLOWDOWN = 4;
const PHONE = { width: 390, height: 844 };
const MOVES = "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 f8e7 c4d5 e6d5";

const peerFolder = path.join(DIST, "../target/tmp/peer");
const source = (name) => path.join(import.meta.dirname, "page", name);
buildSync({
  entryPoints: [source("board.js")],
  outdir: peerFolder,
  bundle: true,
  minify: true,
  format: "esm",
});
copyFileSync(source("index.html"), path.join(peerFolder, "index.html"));

const OURS = {
  folder: DIST,
  board: ".board",
  piece: "[data-square]",
  moved: ".last-move",
  isSettled: () => navigator.serviceWorker.controller,
};
const PEER = {
  folder: peerFolder,
  board: "cg-board",
  piece: "piece",
  moved: ".last-move:visible",
  isSettled: () => document.querySelector("piece"),
};

async function load(context, kind, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript((piece) => {
    window.live = new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(piece)) return;
        resolve(performance.now());
        watcher.disconnect();
      });
      watcher.observe(document, { childList: true, subtree: true });
    });
  }, kind.piece);
  await page.goto(url);
  const live = await page.evaluate(() => window.live);
  await page.waitForTimeout(400);
  const visible = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  const bytes = await page.evaluate((live) => {
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const needed = files.filter((file) => file.responseEnd <= live);
    return needed.reduce((sum, file) => sum + file.encodedBodySize, 0);
  }, live);
  return { page, session, visible, playable: Math.max(visible, live), bytes };
}

async function timePerClick({ page, session }, kind) {
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    ).value;
  const { x, y, width } = await page.locator(kind.board).boundingBox();
  const squares = MOVES.match(/[a-h][1-8]/g);
  const before = await busy();
  for (const [file, rank] of squares) {
    await page.mouse.click(
      x + ("abcdefgh".indexOf(file) + 0.5) * (width / 8),
      y + (8.5 - rank) * (width / 8),
    );
    await page.waitForTimeout(40);
  }
  const spent = (await busy()) - before;
  await page.locator(kind.moved).first().waitFor();
  return (spent * 1000) / squares.length;
}

async function visit(browser, kind, fragment = "") {
  const site = await host(kind.folder);
  const context = await browser.newContext({ viewport: PHONE, serviceWorkers: "block" });
  const loaded = await load(context, kind, site.url + fragment);
  const kilobytes = loaded.bytes / 1000;

  const click = await timePerClick(loaded, kind);
  await context.close();
  site.close();
  return { visible: loaded.visible, playable: loaded.playable, click, kilobytes };
}

// On another day the browser must ask the host again. What a service worker has kept stays good.
async function returnVisit(browser, kind) {
  const site = await host(kind.folder);
  site.maxAge = 0;
  const context = await browser.newContext({ viewport: PHONE });
  const earlier = await context.newPage();
  await earlier.goto(site.url);
  await earlier.waitForFunction(kind.isSettled);
  await earlier.close();
  const loaded = await load(context, kind, site.url);
  const clickAgain = await timePerClick(loaded, kind);
  await context.close();
  site.close();
  return { playableAgain: loaded.playable, clickAgain };
}

// After these 200 moves the same opening can still be played.
function linkToLongGame() {
  const file = path.join(peerFolder, "long.pgn");
  writeFileSync(file, `${"Nf3 Nf6 Ng1 Ng8 ".repeat(99)} a3 a6 h3 h6`);
  const program = path.join(DIST, "../target/release/arbiter");
  return execFileSync(program, { input: `load ${file}\nlink`, encoding: "utf8" })
    .trim()
    .split("\n")
    .at(-1);
}

const browser = await launch();
const runs = [];
const late = linkToLongGame();
while (runs.length < VISITS) {
  runs.push([
    { ...(await visit(browser, OURS)), ...(await returnVisit(browser, OURS)) },
    { ...(await visit(browser, PEER)), ...(await returnVisit(browser, PEER)) },
    await visit(browser, OURS, late),
  ]);
}
await browser.close();

const median = (side, key) =>
  runs.map((pair) => pair[side][key]).sort((a, b) => a - b)[VISITS >> 1];
for (const [label, key, unit] of [
  ["board first visible", "visible", "ms"],
  ["playable on a first visit", "playable", "ms"],
  ["playable on a return visit", "playableAgain", "ms"],
  ["main-thread time a click", "click", "ms"],
  ["the same on a return visit", "clickAgain", "ms"],
  ["gzipped until playable", "kilobytes", "KB"],
]) {
  const [ours, theirs] = [median(0, key), median(1, key)];
  console.log(
    `| ${label} | ${ours.toFixed(0)} ${unit} | chessground ${theirs.toFixed(0)} ${unit} | ${(ours / theirs).toFixed(2)}× |`,
  );
}
const [early, later] = [median(0, "click"), median(2, "click")];
console.log(
  `| a click after move 200 | ${later.toFixed(0)} ms | at the start ${early.toFixed(0)} ms | ${(later / early).toFixed(2)}× |`,
);

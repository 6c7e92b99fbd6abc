// Usage: screens.js [NAME…]. The main thread's time as each sheet and screen opens, at its usual
// size and at ten times that.
import { launch } from "../../tests/browser/support/chromium.js";
import { Player } from "../../tests/browser/support/player.js";
import { host } from "../../tests/browser/support/site.js";

const RUNS = 3;
/** Longer than a double tap and than any transition. */
const CALM_MS = 500;

const repeated = (count, one, gap) => Array.from({ length: count }, (_, n) => one(n)).join(gap);
const SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"];
const SIDELINES = ["e4 e5", "e5 e4", "d4 d5", "d5 d4"];

// The idle pawns and the king stand elsewhere each time, since My exercises keeps no exercise twice.
function ladderMate(number) {
  const rank = (man, digit) => {
    const file = (number >> (3 * digit)) & 7;
    return `${file || ""}${man}${7 - file || ""}`;
  };
  return `[FEN "8/7k/R7/1R6/${[..."PPPK"].map(rank).join("/")} w - - 0 1"]\n1. Rb7+ Kg8 2. Ra8# *`;
}

// A pupil's result of ten exercises, with the checksum that docs/formats.md describes.
function resultLink(number) {
  const marks = repeated(10, (i) => `${"ABCDEFGHIJ"[i]}AAAAA${"1thsx"[(number + i) % 5]}`, ".");
  const fields = `result=1&of=123456789a&ed=1&name=Pupil${number}&by=451e8c20&marks=${marks}&`;
  const step = (hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  const sum = Buffer.from(fields).reduce(step, 0x811c9dc5);
  return `#${fields}sum=${sum.toString(16).padStart(8, "0")}`;
}

// What a screen can be filled with: the usual amount, and so many of them as a file's text.
const PLIES = { usual: 80, unit: "plies", text: (n) => repeated(n, (i) => SHUFFLE[i % 4], " ") };
const VARIATIONS = {
  usual: 300,
  unit: "variations",
  text: (n) => repeated(n, (i) => `${SHUFFLE[i % 4]} (${SIDELINES[i % 4]})`, " "),
};
const GAMES = {
  usual: 50,
  unit: "games",
  text: (n) => repeated(n, (i) => `[White "Player ${i}"]\n\n${PLIES.text(8)} e4 e5 *`, "\n\n"),
};
const EXERCISES = { usual: 50, unit: "exercises", text: (n) => repeated(n, ladderMate, "\n\n") };
const LARGE_SET = { ...EXERCISES, usual: 500 };
const RESULTS = { usual: 30, unit: "pupils", text: (n) => repeated(n, resultLink, "\n") };

// A step is the name of a button, or else a function. The last one is timed.
const chooseFile = (player, pgn) =>
  player.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "bench.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn) });
const type = (line) => (player) => player.say(line);
const reviewed = (player) => player.page.getByRole("toolbar").waitFor();
const tap = async (player) => {
  const { x, y } = await player.centre("b5");
  await player.page.mouse.click(x, y);
};
const IMPORT = ["Menu", "My games", chooseFile];
const fillIn = (player, text) => player.dialog.getByRole("textbox").fill(text);
const PASTE = ["Menu", "My games", "Paste a PGN, a FEN or a link", fillIn];
const SET = [...IMPORT, /^Open as .* exercises/];
const REVIEW = [...IMPORT, "Menu", "Review", "Find the mistakes", reviewed];
const SCREENS = [
  ["My games", GAMES, [...IMPORT, /^Keep all/, type("new"), "Menu", "My games"]],
  ["Import's list", GAMES, IMPORT],
  ["Review", PLIES, [...REVIEW, "Close the review", "Menu", "Review", "Find the mistakes"]],
  ["Read or print", VARIATIONS, [...IMPORT, "Menu", "Review", "Read or print"]],
  ["PGN", VARIATIONS, [...IMPORT, type("pgn")]],
  ["Learn", PLIES, [...IMPORT, "Menu", "Learn"]],
  [
    "My exercises",
    EXERCISES,
    [
      ...SET,
      "Add to My exercises",
      type("new"),
      "Menu",
      "Learn",
      /^My exercises/,
      /exercises$/,
      "Edit",
    ],
  ],
  ["a set", EXERCISES, SET],
  ["a worksheet", EXERCISES, [...SET, "Print a worksheet"]],
  ["a tap in a set", LARGE_SET, [...SET, "Practise", tap]],
  ["pasted results", RESULTS, [...PASTE, "Open"]],
  ["the editor", PLIES, [...IMPORT, "Menu", "New game", "Set up a position"]],
  ["New game", PLIES, [...IMPORT, "Menu", "New game"]],
  ["Settings", PLIES, [...IMPORT, "Menu", "Settings"]],
  ["Share", PLIES, [...IMPORT, "Menu", "Share"]],
];

async function timeToOpen(browser, site, steps, text) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  const player = await new Player(page, site).open();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    await page.waitForTimeout(CALM_MS);
    await player.settle();
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  let before;
  for (const step of steps) {
    // Playwright looks for a button on the page's own thread, so that comes before the timing.
    const button = typeof step === "function" ? null : await player.button(step).elementHandle();
    before = await busyMs();
    await (button ? button.dispatchEvent("click") : step(player, text));
  }
  const spent = (await busyMs()) - before;
  await page.close();
  return spent;
}

const chosen = process.argv.slice(2);
const [browser, site] = [await launch(), await host()];
for (const [name, { usual, unit, text }, steps] of SCREENS) {
  if (chosen.length && !chosen.includes(name)) continue;
  const median = async (size) => {
    const runs = [];
    while (runs.length < RUNS) runs.push(await timeToOpen(browser, site, steps, text(size)));
    return runs.sort((a, b) => a - b)[RUNS >> 1];
  };
  const [small, large] = [await median(usual), await median(10 * usual)];
  console.log(
    `| ${name}, with ${10 * usual} ${unit} | ${large.toFixed(0)} ms | with ${usual}: ${small.toFixed(0)} ms | ${(large / small).toFixed(1)}× |`,
  );
}
await browser.close();
site.close();

// The table with everything on at once, in every seating and language.
import { CODES, switchBrowserTo } from "./support/languages.js";
import { misfits } from "./support/measures.js";
import { expect, test } from "./support/player.js";

const SIZES = [
  [360, 640],
  [640, 360],
  [820, 1180],
  [1180, 820],
];
const NAMES = ["set white Nepomniachtchi, Ian", "set black Alexandra Kosteniuk"];
// White takes men of all five kinds, and Black of four.
const MANY_CAPTURES =
  "e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2 e6 Bxb7 Ba3 Bxa8 Bxb2 Bxb2 Nc6 Bxc6+ Bd7 Qg4 Bxc6 Qxg7 Bxh1";
// The guard's warning of 9. g3 has four sentences and a line of moves.
const LONGEST_WARNING = "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nc3 d6 a4 Nb4 Nf3 c6 Qe2 Bg4";

const states = (clock) => ({
  "first screen": async () => {},
  start: (player) =>
    player.say(`new ${clock} touch-move`, ...NAMES, "e4 e5", "draw", "accept", "rematch"),
  help: (player) => player.say("guard both"),
  captures: (player) => player.say("guard off", MANY_CAPTURES, "guard both", "flip", "flip"),
  check: (player) => player.say("guard off", "Qxf7+", "guard both", "last"),
  "draw offer": (player) => player.say("draw black"),
  refusal: (player) => player.say("decline", "O-O-O"),
  result: (player) => player.say("resign white", "yes"),
  warning: async (player) => {
    await player.say("rematch", "guard off", LONGEST_WARNING, "guard both", "g3");
    await player.button("Keep it").waitFor();
  },
  "warning at the other end": async (player) => {
    await player.say("flip", "Bxf3");
    await player.hears("forks the king and rook");
  },
  "fair game": (player) => player.say(`new fair rook for black ${clock}`, "e4 e5"),
  "fair result": (player) => player.say("resign black", "yes"),
  remark: (player) => player.say("accept"),
  variation: (player) => player.say("d4"),
});

for (const [seating, clock] of [
  ["Side by side", "90+30"],
  ["Turn the board", "90+30"],
  ["Face to face", "90+30"],
  ["Face to face", "untimed"],
]) {
  test(`${seating}, ${clock}: all fits, and the board stays put`, async ({ player, page }) => {
    test.slow();
    await player.seat(seating);
    const [faults, boards] = [[], {}];
    for (const [state, enter] of Object.entries(states(clock))) {
      await enter(player);
      for (const code of [...CODES, "en"]) {
        await switchBrowserTo(page, code);
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          const { found, board } = await misfits(page);
          boards[width] ??= board;
          if (board !== boards[width]) found.push(`the board has moved to ${board}`);
          faults.push(...found.map((fault) => `${state}, ${width}, ${code}: ${fault}`));
        }
      }
    }
    expect(faults).toEqual([]);
  });
}

test("on the clock, a message leaves the last move in view", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.say("new 5+3", MANY_CAPTURES);
  for (const line of ["undo", "Ke6"]) {
    await player.say(line);
    await expect(player.moves.last()).toBeInViewport();
    const [message, move] = [
      await player.message.boundingBox(),
      await player.moves.last().boundingBox(),
    ];
    expect(move.y).toBeGreaterThanOrEqual(message.y + message.height);
  }
});

test("a phone on its side has large clocks", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.say("new 5+3", "e4");
  for (const clock of await page.getByRole("timer").all())
    expect((await clock.boundingBox()).height).toBeGreaterThan(40);
});

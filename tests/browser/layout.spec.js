import { CODES, switchBrowserTo } from "./support/languages.js";
import { cutOff, misfits } from "./support/measures.js";
import { expect, PROMOTING, test } from "./support/player.js";

const OPERA =
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
  "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8";

test("a first visit says what this is", async ({ player, page }) => {
  await expect(page.getByText("Chess for two at one screen")).toBeVisible();
  await player.play("e4");
  await expect(page.getByText("Chess for two at one screen")).toHaveCount(0);
});

// 640×360 is a 1280×720 window at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [640, 360],
  [844, 390],
  [820, 1180],
  [1024, 768],
  [1180, 820],
  [1440, 900],
  [1920, 1080],
]) {
  test(`at ${width}×${height} nothing is cut off, and nothing shifts`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.newGame(["90+30"], { White: "Alexandra", Black: "Katharina" });
    await expect(page.getByRole("timer")).toHaveCount(2);
    const parts = [".board", ".top", ".bottom", ".entry"].map((part) => page.locator(part));
    const places = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await places();
    await player.play(OPERA);
    expect(await cutOff(page, ".name, .captures, [role=timer]")).toEqual([]);
    await player.play("Rd8");
    await player.hears("White wins.");
    expect(await places()).toEqual(before);
    expect(await cutOff(page, "#message, .prompt, .top, .bottom")).toEqual([]);
    const current = page.locator("[aria-current]");
    for (const part of [...parts, player.message, player.prompt, current])
      await expect(part).toBeInViewport({ ratio: 0.98 });
    await player.press("Previous move");
    await expect(current).toHaveText("Nxb8");
    await expect(current).toBeInViewport({ ratio: 0.98 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

for (const [name, headline] of [
  ["Nepomniachtchi, Ian", "Nepomniachtchi, Ian wins"],
  ["Wolfeschlegelsteinhausenbergerdorff the Elder", "White wins"],
]) {
  test(`the result of ${name} stays in its card`, async ({ player, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await player.say(`set black ${name}`, "f3 e5 g4 Qh4", "rematch", "e4", "resign black", "yes");
    await expect(player.prompt).toContainText(`${headline} by resignation · match 2–0`);
    expect(await cutOff(page, ".prompt, .prompt p")).toEqual([]);
    expect((await misfits(page)).found).toEqual([]);
  });
}

const STATES_OF_THE_TABLE = {
  start: async () => {},
  clock: (player) => player.say("new 90+30", "set white Alexandra", "e4 d5 exd5 Qxd5"),
  "draw offer": (player) => player.say("draw"),
  "take-back": (player) => player.say("decline").then(() => player.press("Take back")),
  refusal: (player) => player.say("no", "Ke3"),
  claim: (player) => player.say("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"),
  redo: (player) => player.say("undo", "pause"),
  "looking back": (player) => player.press("Previous move"),
  resignation: (player) => player.say("latest", "resign black"),
  result: (player) => player.say("yes"),
  match: (player) =>
    player
      .say("rematch", "guard white", "e4 e5 Ba6")
      .then(() => player.button("Keep it").waitFor()),
  "match result": (player) => player.say("no", "guard off", "resign white", "yes"),
  drawing: (player) => player.menu("Review", "Draw on the board"),
  "deleted variation": (player) =>
    player.press("Done").then(() => player.say("prev", "Bb5", "delete")),
  chess960: (player) => player.say("new 960 0", "e4"),
  "waiting for a link": (player) => player.say("link").then(() => player.hears("copied")),
  promotion: (player) => player.setUp(PROMOTING).then(() => player.say("b8")),
};

for (const [width, height, codes] of [
  [568, 320, []],
  [640, 360, []],
  [844, 390, []],
  [360, 640, CODES],
]) {
  for (const seating of ["Side by side", "Face to face"]) {
    test(`at ${width}×${height}, ${seating.toLowerCase()}, no parts overlap`, async ({
      player,
      page,
    }) => {
      await player.seat(seating);
      await page.setViewportSize({ width, height });
      const faults = [];
      for (const [state, enter] of Object.entries(STATES_OF_THE_TABLE)) {
        await enter(player);
        for (const code of [...codes, "en"]) {
          await switchBrowserTo(page, code);
          const cut = await cutOff(
            page,
            "[role=status], .prompt, .top, .bottom, .welcome, .top button, .bottom button",
          );
          const found = [
            ...(await misfits(page)).found,
            ...cut.map((words) => `${words} is cut off`),
          ];
          faults.push(...found.map((fault) => `${code}, ${state}: ${fault}`));
        }
      }
      expect(faults).toEqual([]);
    });
  }
}

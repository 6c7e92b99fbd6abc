import { expect, test } from "./support/player.js";

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8";

for (const [result, fen, moves] of [
  ["Draw by stalemate", "k7/8/8/8/8/8/8/KQ6 w", "Qb6"],
  ["Draw by dead position", "4k3/8/8/1p2p2p/1P2P3/7P/8/4K3 w", "h4"],
  ["Draw by the 75-move rule", "7k/8/8/8/8/8/8/KR6 w - - 149 99", "Rb2"],
  ["Draw by fivefold repetition", "4k1n1/7p/8/8/8/8/7P/4K1N1 w", Array(4).fill(SHUFFLE).join(" ")],
]) {
  test(result, async ({ player }) => {
    await player.setUp(fen);
    await player.play(moves);
    await expect(player.prompt).toContainText(result);
  });
}

test("a claim is offered, with a declared move and without", async ({ player }) => {
  await player.play(`${SHUFFLE} Nf3 Nf6`);
  await player.say("claim");
  await player.hears("appeared 2 times, not three");
  await player.play("Ng1");
  await player.press("Claim with Ng8");
  await expect(player.prompt).toContainText("Draw by threefold repetition");
  await player.setUp("7k/8/8/8/8/8/8/KR6 w - - 100 99");
  await player.press("Claim draw");
  await expect(player.prompt).toContainText("Draw by the 50-move rule");
});

test("an offer is declined, then accepted", async ({ player }) => {
  await player.play("e4 e5");
  await player.press("Black offers a draw");
  await player.press("Decline");
  await player.hears("White declines");
  await player.press("White offers a draw");
  await player.press("Accept");
  await expect(player.prompt).toContainText("Draw by agreement");
});

test("draw and resign appear with the first move, and the board stays put", async ({
  player,
  page,
}) => {
  const endings = page.getByRole("button", { name: /offers a draw|resigns/ });
  const before = await page.locator(".board").boundingBox();
  await expect(endings).toHaveCount(0);
  await player.play("e4");
  await expect(endings).toHaveCount(4);
  expect(await page.locator(".board").boundingBox()).toEqual(before);
  await player.press("Take back");
  await expect(endings).toHaveCount(0);
});

test("either player resigns, after confirming", async ({ player }) => {
  await player.play("e4");
  await player.press("Black resigns");
  await player.press("Play on");
  await expect(player.prompt).toHaveCount(0);
  await player.press("Black resigns");
  await player.press("Resign");
  await expect(player.prompt).toContainText("White wins by resignation");
});

test.describe("with a clock", () => {
  test.beforeEach(async ({ visitor, page }) => {
    await page.clock.install({ time: 0 });
    await visitor.open();
    await page.clock.pauseAt(3_600_000);
    visitor.hasFakeClock = true;
  });

  test("it runs, pauses, warns and falls", async ({ visitor: player, page }) => {
    await page.evaluate(() => {
      window.awake = 0;
      navigator.wakeLock.request = async () => {
        window.awake++;
        return { release: () => window.awake-- };
      };
    });
    await player.newGame(["Custom"], {
      "White's minutes": "1",
      "Black's minutes": "1",
      White: "<i>A</i>",
    });
    await player.play("e4");
    const black = page.getByRole("timer", { name: "Black clock" });
    await page.clock.runFor(20_000);
    await expect(black).toHaveText("0:40");
    await expect.poll(() => page.evaluate(() => window.awake)).toBe(1);
    await player.press("Pause");
    await page.clock.fastForward(600_000);
    await expect.poll(() => page.evaluate(() => window.awake)).toBe(0);
    await player.press("Resume");
    await page.clock.runFor(30_550);
    await expect(black).toHaveText("0:09.4");
    await expect(page.getByText("Black is low on time.")).toBeAttached();
    await page.clock.runFor(9500);
    await expect(player.prompt).toContainText("<i>A</i> wins on time");
  });

  test("a move after the flag does not count, though no timer fired", async ({
    visitor: player,
    page,
  }) => {
    await player.say("new 1", "e4");
    await page.clock.setSystemTime(3_661_000);
    await player.play("e5");
    await player.hears("Black ran out of time");
    await player.sees("e5", "empty");
  });

  test("a flag is a draw against a bare king", async ({ visitor: player, page }) => {
    await player.say("new 1");
    await player.menu("New game", "Set up a position");
    await player.press("Clear");
    for (const [piece, square] of [
      ["white king", "a1"],
      ["white queen", "b1"],
      ["black king", "h8"],
    ]) {
      await player.press(`Place ${piece}`);
      await player.click(square);
    }
    await player.press("Play");
    await player.press("Start");
    await player.press("Start clock");
    await page.clock.fastForward(60_001);
    await player.hears("White ran out of time, but it is a draw");
  });

  test("a tick redraws only the clock", async ({ visitor: player, page }) => {
    await player.say("new 5", "e4");
    await player.sees("e4", "white pawn");
    await page.evaluate(() => {
      window.touched = new Set();
      new MutationObserver((changes) => {
        for (const { target } of changes)
          window.touched.add((target.closest ? target : target.parentNode).ariaLabel);
      }).observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
    await page.clock.runFor(5000);
    expect(await page.evaluate(() => [...window.touched])).toEqual(["Black clock"]);
  });

  test("a custom clock and a Chess960 number are checked", async ({ visitor: player, page }) => {
    await player.menu("New game");
    await player.choose("Custom");
    await page.getByLabel("White's minutes").fill("0");
    await page.getByLabel("Black's minutes").fill("2,5");
    await player.moreOptions();
    await player.choose("Chess960");
    await page.getByLabel("Position, 0").fill("960");
    await player.press("Start");
    await expect(player.dialog).toContainText(`"White's minutes" needs some time`);
    await page.getByLabel("White's minutes").fill("7");
    await player.press("Start");
    await expect(player.dialog).toContainText("from 0 to 959");
    await page.getByLabel("Position, 0").fill("0");
    await player.press("Start");
    await expect(page.getByRole("timer")).toHaveText(["2:30", "7:00"]);
    await player.sees("a1", "white bishop");
  });
});

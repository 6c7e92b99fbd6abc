import { expect, Player, test } from "./support/player.js";

const half = (page, side) => page.getByRole("region", { name: `${side} player` });
const timer = (page, side) => page.getByRole("timer", { name: `${side} clock` });

async function shows(page, white, black) {
  await expect(timer(page, "White")).toHaveText(white);
  await expect(timer(page, "Black")).toHaveText(black);
}

async function begin(player, clock = "3+2") {
  await player.menu("New game");
  await player.choose("At a wooden board");
  await player.choose(clock);
  await player.dialog.getByRole("textbox", { name: "White", exact: true }).fill("<i>Ann</i>");
  await player.dialog.getByRole("textbox", { name: "Black", exact: true }).fill("Ben");
  await player.press("Start");
  await player.hears("Black presses");
}

async function think(player, milliseconds) {
  await player.settle();
  await player.page.clock.runFor(milliseconds);
}

test.beforeEach(async ({ visitor, page }) => {
  await page.clock.install({ time: 0 });
  await visitor.open();
  await page.clock.pauseAt(3_600_000);
  visitor.hasFakeClock = true;
});

test("a blitz game is played to the flag, recorded and followed by a rematch", async ({
  visitor: player,
  page,
}) => {
  await page.evaluate(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => {
      window.awake++;
      return { release: () => window.awake-- };
    };
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.pitches.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await begin(player);
  await half(page, "White").click();
  await think(player, 1000);
  await shows(page, "3:00", "3:00");
  await half(page, "Black").click();
  await think(player, 9500);
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(1);
  await half(page, "White").click();
  await think(player, 170_550);
  await shows(page, "2:52", "0:09.4");
  await expect(page.getByText("Black is low on time.")).toBeAttached();
  await think(player, 9500);
  await player.hears("Black is out of time");
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(0);
  // Two presses, low time and the flag.
  expect(await page.evaluate(() => window.pitches)).toEqual([330, 330, 880, 880, 392, 494, 587]);

  await player.button("<i>Ann</i> won").dblclick();
  await expect(half(page, "White").getByRole("img")).toHaveText("1");
  await player.press("Rematch");
  await expect(half(page, "Black")).toContainText("<i>Ann</i>");
  await player.press("Leave the clock");
  const games = await player.savedGames();
  await expect(games).toHaveCount(1);
  await expect(games).toContainText("1-0 · wooden board, 3+2");
  await player.aim(games.getByRole("button").first());
  await expect(page.getByText("Only the result is recorded")).toBeVisible();
  await expect(player.prompt.getByRole("button", { name: "Review" })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a hand presses as it lands, and not again as it lifts", async ({
    visitor: player,
    page,
  }) => {
    await begin(player);
    await player.press("Start clock");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const palm = [120, 180, 240].map((x, id) => ({ x, y: 500, id }));
    await think(player, 9500);
    await touch("touchStart", palm);
    await think(player, 4500);
    await shows(page, "2:52", "2:55");
    // Black answers while White's hand still rests there.
    await touch("touchStart", [...palm, { x: 180, y: 120, id: 9 }]);
    await think(player, 1000);
    await touch("touchEnd", []);
    await think(player, 2000);
    await shows(page, "2:49", "2:57");
    await expect(half(page, "White")).toContainText("Move 2");
    expect(await page.evaluate(() => [visualViewport.scale, `${getSelection()}`])).toEqual([1, ""]);
  });

  test("no button that the flag brings up takes a tap at once", async ({
    visitor: player,
    page,
  }) => {
    await begin(player);
    await player.press("Start clock");
    await page.evaluate(() =>
      addEventListener("animationstart", () => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = 0;
        }
      }),
    );
    await page.clock.fastForward(200_000);
    await player.hears("White is out of time");
    const box = await player.button("<i>Ann</i> won").boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await player.settle();
    await player.hears("White is out of time");
  });
});

test("it is played by keys, and by a screen reader's clicks", async ({ visitor: player, page }) => {
  await begin(player);
  await player.press("Change sides");
  await player.message.focus();
  await page.keyboard.press("l");
  await think(player, 9500);
  await page.keyboard.press("s");
  await player.hears("Black has 3:00");
  await think(player, 4500);
  await player.button("Press Black's clock").dispatchEvent("click");
  await player.hears("White has 2:52");
  await page.keyboard.press("Space");
  await player.hears("paused");
  await player.press("Undo the last press");
  await player.press("+0:15 for White");
  await shows(page, "3:07", "2:55");
});

test("it outlasts a clock that is set back, a reload, Back and its tab", async ({
  visitor: player,
  page,
  context,
  site,
}) => {
  await begin(player, "10+5");
  await player.press("Start clock");
  await think(player, 30_500);
  await page.clock.setSystemTime(1000);
  await think(player, 30_000);
  await shows(page, "8:59", "10:00");
  await page.reload();
  await player.hears("paused");
  await shows(page, "8:59", "10:00");

  await player.press("Resume");
  await think(player, 10_000);
  await page.goBack();
  await player.hears("Go back to it");
  await think(player, 60_000);
  await player.menu("New game", "Back to the clock: <i>Ann</i> – Ben (8:49 / 10:00)");
  await player.press("Resume");

  const second = new Player(await context.newPage(), site);
  await second.page.goto(site.url);
  await second.hears("paused");
  await think(player, 10_000);
  await second.hears("another tab");
  await shows(page, "8:39", "10:00");
  await page.close();
  await second.page.reload();
  await shows(second.page, "8:39", "10:00");
});

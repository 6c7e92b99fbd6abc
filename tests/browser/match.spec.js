// An evening across a table.
import { expect, test } from "./support/player.js";

test.use({ viewport: { width: 820, height: 1180 } });

test("a timed match face to face keeps score, and each player at their own edge", async ({
  player,
  page,
}) => {
  const [near, far] = [page.locator(".bottom"), page.locator(".top")];
  await player.newGame(["3+2", "Face to face"], { White: "Ann", Black: "Ben" });
  await expect(page.locator(".far")).toHaveCSS("rotate", "180deg");
  await player.click("f2 f3 e7 e5 g2 g3");
  await expect(player.square("a8").locator("i")).toHaveCSS("rotate", "none");
  await player.press("White takes back");
  await expect(page.locator(".far")).toContainText("White asks to take back");
  await player.aim(far.getByRole("button", { name: "Allow" }));
  await player.click("g2 g4 d8 h4");
  await expect(page.locator(".far")).toContainText("Ben wins by checkmate");

  await player.press("Rematch");
  await expect(near).toContainText("0Ann");
  await expect(near).toHaveAccessibleName("Black player");
  await player.click("e2 e4 e7 e5");
  await player.aim(far.getByRole("button", { name: "offers a draw" }));
  await player.aim(near.getByRole("button", { name: "Accept" }));
  await player.press("Rematch");
  await page.reload();
  await expect(far).toContainText("1½Ben");
  await player.click("e2 e4");
  await player.press("Black resigns");
  await player.aim(far.getByRole("button", { name: "Resign" }));
  await expect(player.prompt).toContainText("Ann wins by resignation · match 1½–1½");
});

test("New game gives odds, and remembers Chess960, whose number stays in view", async ({
  player,
  page,
}) => {
  await player.newGame(["Chess960", "Make it fair", "The queen"], {
    "Position, 0 to 959 (empty for random)": "0",
  });
  await player.sees("c1", "empty");
  await player.play("e4");
  await expect(page.getByText("Chess960 no. 0")).toBeInViewport();
  await player.menu("New game");
  await expect(player.dialog.getByLabel("Chess960")).toBeChecked();
});

test("a second tab looks on without touching the clock", async ({ player, page }) => {
  await player.say("new 0:06", "e4");
  const other = await player.anotherTab();
  await expect(other.page.locator(".running")).toHaveCount(1);
  await other.say("accept");
  await expect(page.locator(".running")).toHaveCount(1);
  for (const tab of [player, other]) await expect(tab.prompt).toContainText("White wins on time");
  await expect(await other.savedGames()).toHaveCount(1);
});

test("setting the system time back neither refunds nor freezes a clock", async ({
  player,
  page,
}) => {
  await player.say("new 0:04", "e4");
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 3_600_000;
  });
  await expect(player.prompt).toContainText("White wins on time");
});

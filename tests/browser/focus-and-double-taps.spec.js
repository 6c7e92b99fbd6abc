// Questions, the focus, and taps that come twice.
import { expect, PROMOTING, test } from "./support/player.js";

async function type(player, ...lines) {
  await player.field.focus();
  for (const line of lines) await player.page.keyboard.type(`${line}\n`);
}

async function doubleTap(player, control) {
  await player.page.waitForTimeout(400);
  await control.dblclick({ delay: 30 });
}

test("a question that was asked by typing is spoken, and answered by typing", async ({
  player,
}) => {
  await type(player, "resign");
  await player.hears("Does White really resign?");
  await type(player, "yes");
  await expect(player.prompt).toContainText("Black wins by resignation");
  await player.setUp("6n1/7P/8/8/8/8/8/K6k w");
  await type(player, "hxg8", "queen");
  await player.sees("g8", "white queen");
  await expect(player.field).toHaveValue("");
});

test("the focus is never dropped when its button goes", async ({ player }) => {
  await player.play("f3 e5 g4 Qh4");
  await player.press("Previous move");
  await player.button("Back to the game").press("Enter");
  await expect(player.message).toBeFocused();
  await player.button("Rematch").press("Enter");
  await expect(player.message).toBeFocused();
  await player.play("e4");
  await player.button("White resigns").press("Enter");
  await expect(player.button("Play on")).toBeFocused();
  await player.page.keyboard.press("Escape");
  await expect(player.message).toBeFocused();
});

test("Page Up steps back from the move field", async ({ player, page }) => {
  await type(player, "e4", "e5");
  await page.keyboard.type("Nf");
  await page.keyboard.press("PageUp");
  await player.sees("e5", "empty");
  await expect(page.locator(".top")).toContainText("to move");
  await expect(player.field).toHaveValue("Nf");
});

test("a double tap on the way back does not start a rematch", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.play("f3 e5 g4 Qh4");
  await player.press("Previous move");
  await doubleTap(player, player.button("Back to the game"));
  await expect(player.prompt).toContainText("Black wins");
});

test("a double tap on Next skips no level, and nor does an Enter after it", async ({
  player,
  page,
}) => {
  await player.menu("Learn");
  await player.press("Start the first lesson");
  const current = page.getByRole("button", { name: /^Lesson/ }).and(page.locator("[aria-current]"));
  await doubleTap(player, player.button("Next"));
  await expect(current).toHaveAccessibleName(/^Lesson 2/);
  await expect(player.field).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(current).toHaveAccessibleName(/^Lesson 2/);
});

test("a double tap on a claim, a resignation or a deletion does one thing", async ({ player }) => {
  await player.play("d4 new Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  await doubleTap(player, player.button("Black resigns"));
  await player.press("Play on");
  await doubleTap(player, player.button("Claim draw"));
  await expect(player.prompt).toContainText("threefold");
  const games = await player.savedGames();
  await doubleTap(player, games.first().getByRole("button", { name: "Delete" }));
  await expect(games.getByText("Game deleted")).toHaveCount(1);
  await player.aim(games.getByRole("button", { name: "Delete" }));
  await player.page.waitForTimeout(400);
  for (const row of await games.all()) await row.getByRole("button", { name: "Undo" }).click();
  await player.close();
  await expect(await player.savedGames()).toHaveCount(2);
});

test("a double click leaves the promotion picker open", async ({ player }) => {
  await player.setUp(PROMOTING);
  await player.click("b7");
  await doubleTap(player, player.square("b8"));
  await player.press("Rook");
  await player.sees("b8", "white rook");
});

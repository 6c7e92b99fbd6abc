// The engine in its worker: review, help and the computer's seat.
import { expect, test } from "./support/player.js";

test("a lost game is explained, and tried again", async ({ player, page }) => {
  await player.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  await player.press("Review");
  await expect(player.dialog.getByRole("status")).toHaveText("1 moment to learn from.");
  await expect(player.dialog.getByRole("article")).toContainText("give mate on f7");
  await player.press("Try again");
  await player.click("g7 g6");
  await expect(page.locator(".variation").last()).toContainText("g6");
  await expect(player.moves.nth(5)).toContainText("??");
});

test("the computer moves, also after a reload, and a take-back undoes the pair", async ({
  player,
  page,
}) => {
  await player.newGame(["The computer", "Beginner"]);
  await player.play("e4");
  await expect(player.moves).toHaveCount(2);
  await page.reload();
  await player.play("Ke2");
  await expect(player.moves).toHaveCount(4);
  await player.press("Take back");
  await expect(player.moves).toHaveCount(2);
});

test("the guard offers a blunder back, and a hint follows", async ({ player }) => {
  await player.say("guard black");
  await player.play("e4 e5 Bc4 Nc6 Qh5 Nf6");
  await player.hears("give mate on f7");
  await player.press("Choose again");
  await expect(player.moves).toHaveCount(5);
  await player.press("Threat");
  await player.hears("Qxf7#");
  await player.press("Hint");
  await player.hears("Ask again for the piece");
});

test("without its engine the page says so, and play goes on", async ({ player, page }) => {
  await page.context().route(/engine/, (route) => route.abort());
  await player.say("computer white 1");
  await player.hears("engine");
  await player.play("e4 e5");
  await expect(player.moves).toHaveText(["e4", "e5"]);
});

// The position editor.
import { expect, test } from "./support/player.js";

test.beforeEach(({ player }) => player.menu("New game", "Set up a position"));

test("the position outlasts New game, the help and a reload", async ({ player, page }) => {
  await player.click("d1 d4");
  await player.press("Play");
  await player.close();
  await page.keyboard.press("?");
  await player.close();
  await player.sees("d4", "white queen");
  await page.reload();
  await player.sees("d4", "white queen");
  await player.press("Cancel");
  await player.sees("d1", "white queen");
  await page.reload();
  await player.sees("d1", "white queen");
});

test("a drag moves a piece, whatever the tool", async ({ player, page }) => {
  for (const [tool, from, to] of [
    ["Place white pawn", "a2", "a4"],
    ["Place black queen", "b2", "b4"],
    ["Remove pieces", "c2", "c4"],
  ]) {
    await player.press(tool);
    const [start, end] = [await player.centre(from), await player.centre(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
    await player.sees(to, "white pawn");
    await player.sees(from, "empty");
  }
});

test("Play refuses an impossible position", async ({ player }) => {
  await player.press("Clear");
  await expect(player.message).not.toHaveAttribute("data-refusal");
  await player.press("Play");
  await expect(player.message).toHaveAttribute("data-refusal");
});

test("a long message leaves the palette free", async ({ player, page }) => {
  await player.press("Place white pawn");
  await player.click("e4");
  await player.hears("more than eight pawns");
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
    [360, 640],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const message = await player.message.boundingBox();
    const palette = await player.button("Move pieces").boundingBox();
    expect(message.y + message.height, `${width} wide`).toBeLessThanOrEqual(palette.y);
  }
});

test("the focus stays on the page when the editor is left", async ({ player, page }) => {
  await player.button("Cancel").press("Enter");
  await expect(player.message).toBeFocused();
  await player.menu("New game", "Set up a position");
  await player.button("Play").press("Enter");
  await player.button("Start").press("Enter");
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
});

import { expect, test } from "./support/player.js";

const OPERA =
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
  "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8";

// Whatever of these is wider or taller than its box.
const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isCut = (one) =>
      one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2;
    return all.filter(isCut).map((one) => one.textContent);
  });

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

test("on a phone a comment is in view, in whole lines", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.paste(`1. e4 {${"The centre matters. ".repeat(20)}} e5 *`);
  await expect(player.moves).toHaveCount(2);

  await player.press("Next move");
  const comment = player.message.locator(".comment");
  await expect(comment).toBeInViewport({ ratio: 1 });
  const lines = await comment.evaluate(
    (box) => box.clientHeight / Number.parseFloat(getComputedStyle(box).lineHeight),
  );
  expect(lines).toBe(3);
});

test("the editor's options are all in view on a phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.menu("Set up a position");
  await expect(player.button("Move pieces")).toBeFocused();
  for (const part of [player.button("Play"), page.getByLabel("Black queenside")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("a resignation leaves the last move in view", async ({ player, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.play(`${OPERA} resign yes`);
  await expect(page.locator("[aria-current]")).toBeInViewport({ ratio: 0.98 });
});

test("help gets a sheet, with the page's commands only", async ({ player, page }) => {
  await player.say("help");
  await expect(player.dialog).toContainText("where knights");
  await expect(player.dialog).not.toContainText(/quit|FILE/);
  await page.keyboard.press("Escape");
  await expect(player.field).toBeFocused();
  await player.say("e4", "pgn");
  await expect(player.dialog).toContainText("1. e4 *");
});

test("a board colour scheme is chosen and kept", async ({ player, page }) => {
  const colours = () =>
    page.locator(".board").evaluate((board) => getComputedStyle(board).backgroundImage);
  const seen = new Set([await colours()]);
  await player.menu("Settings");
  for (const name of ["Club green", "Slate", "Colour-blind"]) {
    await player.choose(name);
    await expect.poll(async () => seen.has(await colours())).toBe(false);
    seen.add(await colours());
  }
  await page.reload();
  await player.sees("e2", "white pawn");
  expect(await colours()).toBe([...seen].at(-1));
});

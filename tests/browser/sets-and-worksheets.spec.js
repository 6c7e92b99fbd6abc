// A teacher's sets, worksheets and pictures.
import { readFileSync } from "node:fs";
import { exercises, expect, test } from "./support/player.js";

async function downloaded(player, button) {
  const download = player.page.waitForEvent("download");
  await player.press(button);
  return readFileSync(await (await download).path());
}

test("a set is put together, outlasts a reload, and reaches a pupil by link", async ({
  player,
  page,
}) => {
  await player.play("f3 e5 g4 Qh4");
  await player.menu("Learn", "My exercises");
  await player.press("New set");
  await player.choose("Positions");
  await player.press("Add the position on the board");
  await page.getByLabel("Caption").fill("Mate <b>now</b>");
  await player.press("Add");
  await player.hears("exercise 1 of its set");

  const other = await player.anotherTab();
  await other.menu("Learn", "My exercises", /1 exercise/, "Edit");
  await player.menu("New game", "Set up a position");
  await player.press("Reset");
  await player.press("Add to My exercises");
  await player.click("e2 e4");
  await player.say("e5", "Nf3");
  await player.press("Add");
  await player.press("Cancel");
  await other.press("Move exercise 2 up");
  await expect(other.button("Move exercise 1 up")).toBeFocused();
  await other.dialog.getByLabel("Title").pressSequentially("Week 1");
  await other.press("Remove exercise 2");
  await other.press("Undo");

  await page.reload();
  await player.menu("Learn", "My exercises", /^Week 1/, "Edit");
  await expect(player.dialog.getByRole("listitem").first()).toContainText("1. e4 e5 2. Nf3");
  await expect(page.getByLabel("Caption of exercise 2")).toHaveValue("Mate <b>now</b>");
  await player.press("Back");
  expect(String(await downloaded(player, "Download PGN"))).toContain("{Mate <b>now</b>} 2... Qh4#");
  await player.press("Copy link");
  await expect(player.dialog).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const pupil = await player.anotherTab(new URL(link).hash);
  await expect(pupil.dialog).toContainText(/Week 1.*2 exercises/);
  await pupil.press("Start");
  await pupil.click("e2 e4");
  await pupil.sees("e5", "black pawn");
  await pupil.say("quit");
  await pupil.sees("h4", "black queen");
});

test("forks for this week are five taps from the first screen", async ({ player, page }) => {
  for (const name of [/^Learn/, "My exercises", "New set", "Fork", "Show a QR code"])
    await player.press(name);
  const [, , side] = (await page.getByRole("img", { name: /QR/ }).getAttribute("viewBox")).split(
    " ",
  );
  expect(side - 8).toBeLessThanOrEqual(105);
  await page.goBack();
  await expect(player.dialog).toContainText(/Fork\s*10 exercises/);
  await player.press("Try it as a pupil");
  await player.hears("to move");
  await player.press("Back");
  await expect(player.dialog).toContainText(/Fork\s*10 exercises/);
});

test("a stage prints with its stars, its goals and sample answers", async ({ player, page }) => {
  await player.menu("Learn", "My exercises", "New set");
  await player.choose("Course");
  await player.press("The rook");
  await player.press("Print a worksheet");
  await expect(page.locator(".caption").first()).toContainText("take it to the star");
  await expect(player.dialog.getByRole("img").first()).toHaveAccessibleName(/d7/);
  await expect(page.locator(".answers dd").nth(1)).toHaveText("For example: 1. Rb6 2. Rg6");
});

test("one pasted exercise is offered as one, and its solution can be edited", async ({
  player,
}) => {
  await player.paste(exercises(1));
  for (const name of ["Open as 1 exercise", "Edit", "Edit the solution of exercise 1"])
    await player.press(name);
  await player.press("Another line");
  await player.say("Ra7+");
  await player.press("Save");
  await expect(player.dialog).toContainText("Saved in place of the earlier version");
});

test("a file's broken entry is named, and the others print six to a page", async ({
  player,
  page,
}) => {
  await player.paste(`[FEN "8/8 w"]\n1. e4 *\n\n${exercises(7)}`);
  await player.press("Open as 7 exercises");
  await expect(player.dialog).toContainText("Game 1, line 1: That is not a valid FEN");
  await player.press("Print a worksheet");
  await expect(player.dialog.getByRole("img", { name: /rooks on b5 and a6/ })).toHaveCount(7);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
});

test("a set that is too large for a QR code says so", async ({ player }) => {
  await player.paste(exercises(60));
  await player.press("Open as 60 exercises");
  await player.press("Show a QR code");
  await expect(player.dialog).toContainText("too large for a QR code");
});

test("the picture has the board's side, pieces and arrows", async ({ player, page }) => {
  await player.paste('[Event "E"]\n{[%cal Ra3a6]} 1. e4 *');
  await player.menu("Settings", "Flip board");
  await player.menu("Share");
  const png = await downloaded(player, "Download picture");
  // In squares from the board's top left corner: the arrow's shaft, and a rook of each side.
  const spots = [
    [7.5, 4],
    [0.5, 0.55],
    [0.5, 7.55],
  ];
  const colours = await page.evaluate(
    async ([bytes, spots]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixel = (squares) => ((squares + 0.4) / 8.8) * image.width;
      return spots.map(([x, y]) => context.getImageData(pixel(x), pixel(y), 1, 1).data.join());
    },
    [[...png], spots],
  );
  expect(colours).toEqual(["192,35,26,255", "255,253,247,255", "52,48,44,255"]);

  await player.menu("Share");
  await player.press("Copy picture");
  await player.hears("Picture copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);
  await page.evaluate(() => delete window.ClipboardItem);
  await player.menu("Share");
  await player.press("Copy picture");
  await player.hears("Use Download picture instead");
});

test("a typed list is checked for its worksheet and for its solver", async ({ page, player }) => {
  await player.paste(
    "Take it\n4k3/pp3ppp/3q4/8/4P3/2N5/PP3PPP/6K1 b\n1... Qd5 2. Nxd5 (2. h3 {Too slow}) Kd7",
  );
  await player.press("Print a worksheet");
  await expect(player.dialog).toContainText("White to move");
  await expect(player.dialog).not.toContainText("Checking");
  await expect(page.locator(".answers dd")).toHaveCount(1);
  await player.press("Back");
  await player.press("Practise");
  await player.hears("Black queen to d5. White to move");
  await player.say("h3");
  await player.hears("Too slow");
});

test("homework is done by keyboard alone, and ten numbers fit a phone", async ({
  player,
  page,
}) => {
  await player.paste(exercises(10));
  await player.press("Open as 10 exercises");
  await player.press("Copy link");
  await expect(player.dialog).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const pupil = await player.anotherTab(new URL(link).hash);
  await pupil.page.setViewportSize({ width: 360, height: 640 });
  await pupil.press("Start");
  await expect(pupil.field).toBeFocused();
  await expect(pupil.button("Exercise 10")).toBeInViewport({ ratio: 0.95 });
  await pupil.page.keyboard.type("skip\n\n");
  await expect(pupil.button("Exercise 2")).toHaveAttribute("aria-current", "step");
  await pupil.button("Skip").press("Enter");
  await expect(pupil.field).toBeFocused();
});

test("a set is made by hand with the green buttons", async ({ player }) => {
  await player.menu("Learn", "My exercises", "New set");
  await player.choose("Positions");
  await player.press("Set up a position");
  await expect(player.button("Solution")).toHaveClass(/primary/);
  await player.press("Solution");
  await player.say("e4");
  await player.press("Add");
  await player.press("To the set");
  await expect(player.dialog.getByRole("listitem").first()).toContainText("1. e4");
});

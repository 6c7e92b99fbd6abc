// Going over a game: variations, notes, drawings, and a lesson from a file.
import { expect, test } from "./support/player.js";

test("another move is tried, stepped through, deleted with undo and made the main line", async ({
  player,
  page,
}) => {
  await player.play("f3 e5 g4 Qh4");
  await player.aim(player.moves.nth(1));
  await player.click("e2 e5");
  await player.hears("a pawn steps one square");
  await player.click("e2 e4 d7 d5");
  await expect(page.locator(".variation")).toHaveText("2.e4d5");
  for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  await player.sees("g4", "white pawn");
  await page.keyboard.press("ArrowDown");
  await player.press("Annotate this move");
  await player.press("Delete from here");
  await expect(page.locator(".variation")).toHaveCount(0);
  await player.press("Undo");
  await player.press("Back to the game");
  await page.reload();
  await expect(player.prompt).toContainText("Black wins by checkmate");
  await player.aim(player.button("d5"));
  await player.press("Annotate this move");
  await player.press("Make main line");
  await expect(page.locator(".variation")).toHaveText("2.g4Qh4#");
});

test("notes, names and drawings by mouse and by key reach the PGN", async ({ player, page }) => {
  await player.play("e4");
  const [from, to] = [await player.centre("g1"), await player.centre("f3")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up({ button: "right" });
  await player.menu("Review", "Annotate this move");
  await player.dialog.getByLabel("Comment").fill("Best by test");
  await player.press("Good move");
  await player.press("Draw on the board");
  await player.press("Red");
  for (const _ of [1, 2]) await player.square("e4").press("Enter");
  await expect(page.locator(".marks [data-brush]")).toHaveCount(2);
  await player.press("Done");
  await player.menu("Review", "Names and result");
  await player.dialog.getByLabel("White", { exact: true }).fill("Ann");
  await player.choose("1-0");
  await player.press("Save");
  await expect(player.prompt).toContainText("Ann wins");
  expect(await player.copied("PGN")).toContain(
    "1. e4 $1 {Best by test [%csl Re4] [%cal Gg1f3]} 1-0",
  );
});

test("a lesson opens at its start, hides what comes, prints, and leads to the next game", async ({
  player,
  page,
}) => {
  await player.paste("{Watch f7 [%csl Rf7]} 1. e4 {First} e5 (1... c5) 2. Bc4 *\n\n1. Sf3 Sf6 *");
  await player.aim(player.dialog.getByRole("listitem").first().getByRole("button"));
  await player.hears("Watch f7");
  await expect(page.locator(".marks [data-brush=R]")).toHaveCount(1);
  await player.menu("Review", "Hide coming moves");
  await player.press("Next move");
  await player.hears("First");
  await expect(player.moves.filter({ visible: true })).toHaveText(["e4"]);
  await player.menu("Review", "Read or print");
  await page.emulateMedia({ media: "print" });
  await expect(player.dialog.getByRole("figure")).toBeVisible();
  await expect(player.square("e4")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await player.close();
  await player.press("Next game");
  await player.hears("German");
});

test("a wrong guess does not show the answer", async ({ player, page }) => {
  await player.paste("1. e4 e5 {Open} (1... c5) 2. Bc4 *");
  await player.menu("Review", "Hide coming moves");
  await player.click("e2 e4 e7 e6");
  await expect(page.locator(".moves")).toHaveText("1.e41...e6");
});

test("hidden moves stay hidden after a reload, and in print", async ({ player, page }) => {
  await player.paste("1. f3 e5 2. g4 Qh4# 0-1");
  await player.menu("Review", "Hide coming moves");
  await player.press("Next move");
  await player.press("Back to the game");
  await player.hears("hidden");
  await page.reload();
  await player.hears("pawn to f3");
  await expect(page.locator(".moves")).toHaveText("1.f3");
  await player.menu("Review", "Read or print");
  await expect(player.dialog.locator(".text")).toHaveText("1.f3");
  await expect(player.dialog).not.toContainText(/0.1/);
});

test("every glyph shows, and the diagram has its drawings and the side to move", async ({
  player,
  page,
}) => {
  await player.paste("1. e4 $11 e5 $200 2. Nf3 $40 {[%cal Rf3e5]} *");
  await expect(player.moves).toHaveText(["e4 =", "e5 $200", "Nf3 →"]);
  await player.menu("Review", "Read or print");
  await page.emulateMedia({ media: "print" });
  const figure = player.dialog.getByRole("figure");
  await expect(figure.locator("[data-brush=R]")).toBeVisible();
  await expect(figure).toContainText(/87654321abcdefgh.*Black to move/);
});

test("a replaced move and an entered result are undone from the card", async ({ player }) => {
  await player.play("e4 e5");
  await player.say("replace c5");
  await player.press("Undo");
  await player.say("1-0");
  await player.press("Undo");
  await expect(player.moves).toHaveText(["e4", "e5"]);
  await player.hears("White to move");
});

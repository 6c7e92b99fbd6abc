import { expect, test } from "./support/player.js";

test("a mini-game from the form is played against the computer, and outlasts a reload", async ({
  player,
}) => {
  await player.newGame(["The computer", "Mini-game", "Rook against pawns"]);
  await player.hears("The rook must take all the pawns");
  await player.click("h1 h3");
  await expect(player.moves).toHaveCount(2);
  await player.page.reload();
  await player.hears("The rook must take all the pawns");
  await expect(player.square("h3")).toHaveAccessibleName(/white rook/);
});

test("the editor sets up a mini-game", async ({ player }) => {
  await player.menu("New game", "Set up a position");
  await player.page.getByLabel("Mini-game").check();
  await expect(player.square("e1")).toHaveAccessibleName(/empty/);
  await player.press("Play");
  await player.press("Start");
  await player.hears("Get a pawn safely to the far side");
});

test("with touch-move the focus touches nothing, and Enter does", async ({ player }) => {
  await player.newGame(["Touch-move: a piece that you touch must move"]);
  await expect(player.button("Menu")).toBeFocused();
  await player.square("d2").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "Escape", "ArrowLeft", "Enter"])
    await player.page.keyboard.press(key);
  await player.hears("you touched your pawn on f2, so it must move");
  await player.click("f4");
  await expect(player.moves).toHaveCount(1);
});

import { expect, PROMOTING, test } from "./support/player.js";

test("a game is clicked through to mate, and a rematch follows", async ({ player }) => {
  await player.click("e2");
  await player.seesHighlighted(["e3", "e4"]);
  await player.click("e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6 h5 f7");
  await player.hears("White queen takes on f7, checkmate");
  await expect(player.moves).toHaveText(["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]);
  await player.sees("e8", "black king, in check");
  await expect(player.prompt).toContainText("White wins by checkmate");
  await player.click("e8");
  await player.hears("The queen on f7 covers e7");
  await expect(player.page.locator(".marks .arrow")).toHaveCount(3);
  await player.press("Rematch");
  await player.sees("f7", "black pawn");
});

test("a typed move waits for Enter, and a refused one stays selected", async ({ player }) => {
  await player.field.pressSequentially("e2e4");
  await player.sees("e4", "empty");
  await player.field.press("Enter");
  await expect(player.field).toHaveValue("");
  await player.say("e7e4");
  await player.hears("cannot reach e4");
  expect(
    await player.field.evaluate((field) =>
      field.value.slice(field.selectionStart, field.selectionEnd),
    ),
  ).toBe("e7e4");
});

test("a click reselects, deselects or explains", async ({ player }) => {
  await player.click("e2 g1");
  await player.seesHighlighted(["f3", "h3"]);
  await player.click("g1");
  await player.seesHighlighted([]);
  await player.click("c1");
  await player.hears("your own pieces are in its way");
  await player.click("f4");
  await player.hears("your pawn on d2 is in the way");
  await expect(player.page.locator(".marks .ring")).toHaveCount(1);
  await player.click("e7");
  await player.hears("It is White's turn");
});

test("a pin is drawn from the pinner to the king", async ({ player }) => {
  await player.setUp("4k3/8/8/b7/8/8/3P4/4K3 w - - 0 1");
  await player.click("d2 d3");
  await expect(player.message).toHaveText(
    "Your pawn on d2 is pinned: the bishop on a5 would attack your king.",
  );
  const [arrow, a5, e1] = [
    await player.page.locator(".arrow").boundingBox(),
    await player.square("a5").boundingBox(),
    await player.square("e1").boundingBox(),
  ];
  expect(Math.abs(arrow.x - (a5.x + a5.width / 2))).toBeLessThan(a5.width / 2);
  expect(Math.abs(arrow.y + arrow.height - (e1.y + e1.height / 2))).toBeLessThan(a5.width / 2);
});

for (const target of ["g1", "h1"]) {
  test(`the king castles by going to ${target}`, async ({ player }) => {
    await player.setUp("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    await player.click(`e1 ${target}`);
    await player.sees("g1", "white king");
    await player.sees("f1", "white rook");
  });
}

test("the promotion picker can be cancelled, then used", async ({ player }) => {
  await player.setUp(PROMOTING);
  await player.click("b7 b8");
  await player.press("Cancel");
  await player.sees("b7", "white pawn");
  await player.click("b7 b8");
  await player.press("Rook");
  await player.sees("b8", "white rook");
  await player.say("undo");
  await player.square("b7").press("Enter");
  await player.square("b8").press("Enter");
  await expect(player.button("Queen")).toBeFocused();
  await player.page.keyboard.press("n");
  await player.sees("b8", "white knight");
  await expect(player.square("b8")).toBeFocused();
});

test("the arrow keys go round the promotion picker, and not through the game", async ({
  player,
  page,
}) => {
  await player.setUp(PROMOTING);
  await player.play("Kb1 Kg6");
  await player.click("b7 b8");
  for (const [key, piece] of [
    ["ArrowRight", "Rook"],
    ["ArrowUp", "Queen"],
    ["ArrowLeft", "Knight"],
    ["ArrowDown", "Queen"],
    ["ArrowRight", "Rook"],
  ]) {
    await page.keyboard.press(key);
    await expect(player.button(piece)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(player.moves).toHaveText(["Kb1", "Kg6", "b8=R"]);
});

test("looking back never changes the game", async ({ player }) => {
  await player.play("e4 d5 exd5");
  await player.moves.first().click();
  await expect(player.prompt).toContainText("Looking back");
  await player.sees("d7", "black pawn");

  await player.page.keyboard.press("ArrowRight");
  await player.sees("d5", "black pawn");
  await player.press("Back to the game");
  await player.sees("d5", "white pawn");
  await expect(player.page.locator(".bottom")).toContainText("Captured 1 pawn.+1");
  await player.press("Take back");
  await expect(player.moves).toHaveCount(2);
  await player.press("Redo");
  await expect(player.moves).toHaveCount(3);
});

test("each seating faces the player to move", async ({ player }) => {
  const whiteIsBelow = async () => (await player.centre("a1")).y > (await player.centre("a8")).y;
  await player.play("e4");
  await expect.poll(whiteIsBelow).toBe(true);
  await player.seat("Turn the board");
  await expect.poll(whiteIsBelow).toBe(false);
  await player.click("e7 e5");
  await expect.poll(whiteIsBelow).toBe(true);

  await player.seat("Face to face");
  await expect(player.page.locator(".top")).toHaveCSS("rotate", "180deg");
  await player.menu("Settings");
  await player.choose("Pieces turn to face the player to move");
  await player.close();
  await player.setUp("k7/8/8/8/8/7K/1p5P/8 b - - 0 1");

  await expect(player.square("a8").locator("i")).toHaveCSS("rotate", "180deg");
  await player.click("b2 b1");
  await expect(player.dialog).toHaveCSS("rotate", "180deg");
  await expect.poll(whiteIsBelow).toBe(true);
});

test("moves slide, unless motion is reduced", async ({ player, page }) => {
  await page.evaluate(() => {
    window.slides = 0;
    addEventListener("animationstart", (event) => {
      window.slides += event.animationName === "slide";
    });
  });
  await player.setUp("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await player.play("O-O");
  await expect.poll(() => page.evaluate(() => window.slides)).toBe(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.play("Kd7");
  await expect(player.square("d7").locator("i")).toHaveCSS("animation-name", "none");
});

test("sound can be muted", async ({ player, page }) => {
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await player.play("e4");
  await player.menu("Settings");
  await player.choose("Sound");
  await player.close();
  await player.play("e5 Ke3");
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("a position is set up with queen odds", async ({ player, page }) => {
  await player.menu("New game", "Set up a position");
  await player.press("Remove pieces");
  await player.click("d1 e8");
  await player.press("Play");
  await player.hears("Black has no king");
  await player.press("Place black king");
  await player.square("e8").press("Enter");
  await page.getByLabel("White kingside").uncheck();
  await page.getByRole("radio", { name: "Black" }).check();
  await player.press("Play");
  await player.press("Start");
  expect(await player.copied("FEN")).toBe(
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR b Qkq - 0 1",
  );
});

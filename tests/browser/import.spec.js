import { expect, test } from "./support/player.js";

async function choose(player, buffer) {
  await player.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
}

test("tags and comments are shown as text, and exported again", async ({ player, page }) => {
  await player.paste(
    '[Event "Cup"]\n[White "../<img src=x>"]\n1. e4 {<b>bold</b> [%clk 0:01:00]} (1. d4) e5?! 1-0',
  );

  await expect(page.locator(".comment")).toHaveText("<b>bold</b>");
  await expect(player.moves).toHaveText(["e4", "d4", "e5?!"]);
  await page.getByText("Game details").click();
  await expect(page.getByText("Cup")).toBeVisible();
  expect(await player.copied("PGN")).toContain(
    "1. e4 {<b>bold</b> [%clk 0:01:00]} ( 1. d4 ) 1... e5 $6 1-0",
  );
  const download = page.waitForEvent("download");
  await player.menu("Share");
  await player.press("Download PGN");
  expect((await download).suggestedFilename()).toBe("img-src-x-Black.pgn");
});

test("a FEN is recognised, and a refused text stays in the box", async ({ player }) => {
  await player.paste("k7/8/8/8/8/8/8/8 w");
  await expect(player.dialog).toContainText("White has no king");
  await expect(player.dialog.getByRole("textbox")).toHaveValue("k7/8/8/8/8/8/8/8 w");
  await player.dialog.getByRole("textbox").fill(" k7/8/8/8/8/8/8/KR6 b\n");
  await player.press("Open");
  await player.sees("b1", "white rook");
});

test("a file with several games gives a list, with the bad one explained", async ({ player }) => {
  await player.importForm();
  await choose(
    player,
    Buffer.from(
      '\ufeff[White "Ägir"]\n1. e4 *\n[White "B"]\n1. Nd4 *\n[White "C"]\n1. c4 *',
      "utf16le",
    ),
  );
  await expect(player.dialog.getByRole("listitem")).toHaveText([
    /^Game 2, line 4, move 1. Nd4: Your knights/,
    /^Ä/,
    /^C/,
  ]);
  await player.dialog.getByLabel("Find").fill("UNFINISHED äg");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(1);
  await player.dialog.getByRole("listitem").getByRole("button").click();
  await expect(player.moves).toHaveText(["e4"]);
});

test("a dropped file opens, and the game before it is kept", async ({ player, page }) => {
  await player.play("e4");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1. b3 *"], "one.pgn"));
    return transfer;
  });
  await player.square("e4").dispatchEvent("drop", { dataTransfer });
  await expect(player.moves).toHaveText(["b3"]);
  await expect(await player.savedGames()).toHaveCount(2);
});

test("a long import shows progress and can be cancelled, and a longer one is refused", async ({
  player,
}) => {
  await player.importForm();
  await choose(player, Buffer.from("1. e4 e5 2. Nf3 Nc6 *\n".repeat(900_000)));
  await expect(player.dialog.getByRole("progressbar")).toBeVisible();
  await player.press("Cancel");
  await expect(player.dialog).toContainText("cancelled");
  await choose(player, Buffer.alloc(20_000_001, " "));
  await expect(player.dialog).toContainText("larger than 20 MB");
});

test("a game at the limit of length stays usable", async ({ player, page }) => {
  await player.importForm();
  await choose(player, Buffer.from(`${"Nf3 Nf6 Ng1 Ng8\n".repeat(4999)}e4 *`));
  await player.press("Back to the game");
  await player.sees("e4", "white pawn");
  expect(await player.moves.count()).toBeLessThan(1000);
  await player.click("e7 e5");
  await page.reload();
  await expect(page.locator("[aria-current]")).toHaveText("e5");
  await expect(page.locator("[aria-current]")).toBeInViewport();
  await player.press("Starting position");
  await expect(player.moves.first()).toBeInViewport();
});

test("cancelling the file picker keeps the sheet and its text", async ({ player }) => {
  await player.importForm();
  await player.dialog.getByRole("textbox").fill("1. e4");
  await player.dialog.locator("[type=file]").dispatchEvent("cancel", { bubbles: true });
  await player.press("Open");
  await expect(player.moves).toHaveText(["e4"]);
});

test("a long list grows on request, by rows like the first", async ({ player }) => {
  await player.paste("1. e4 *\n".repeat(60));
  const rows = player.dialog.getByRole("listitem");
  await expect(rows).toHaveCount(50);
  await player.press("Show more");
  await expect(rows).toHaveCount(60);
  expect(new Set(await rows.evaluateAll((all) => all.map((row) => row.outerHTML))).size).toBe(1);
  await expect(player.dialog.locator(":focus")).toHaveCount(1);
});

test("a typed load opens a position, as at the console", async ({ player }) => {
  await player.say("load k7/8/8/8/8/8/8/KR6 b");
  await player.sees("b1", "white rook");
});

const THREE_GAMES = '[White "A"]\n1. a3 *\n[White "B"]\n1. b3 *\n[White "C"]\n1. c3 *\n';

test.describe("after a reload", () => {
  test.use({ serviceWorkers: "allow" });

  async function openFirst(player, buffer) {
    await player.importForm();
    await choose(player, buffer);
    await player.aim(player.dialog.getByRole("listitem").getByRole("button").first());
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect
      .poll(() => player.page.evaluate(() => caches.match("imported-file").then(Boolean)))
      .toBe(true);
  }

  test("a file of 20 MB goes on with its next game and lists again, offline", async ({
    player,
    page,
    site,
  }) => {
    const file = Buffer.alloc(20_000_000, `${" ".repeat(99)}\n`);
    file.write(THREE_GAMES);
    await openFirst(player, file);
    site.isDown = true;
    for (const move of ["b3", "c3"]) {
      await page.reload();
      await player.press("Next game");
      await expect(player.moves).toHaveText([move]);
    }
    await player.importForm();
    await player.press("Last file");
    await expect(player.dialog.getByRole("listitem")).toHaveText([/^A/, /^B/, /^C/]);
    expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(10_000);
  });

  test("a single game does not displace the file", async ({ player, page }) => {
    await openFirst(player, Buffer.from(THREE_GAMES));
    await player.paste("1. h3 *");
    await expect(player.moves).toHaveText(["h3"]);
    await page.reload();
    await player.importForm();
    await player.press("Last file");
    await expect(player.dialog.getByRole("listitem")).toHaveCount(3);
  });
});

test("a game with an illegal move opens up to it, and is mended", async ({ player, page }) => {
  await player.paste("1. e4 e5 2. Nf4 Nc6 3. Bb5 1-0");
  await player.press("Open up to that move");
  await player.hears("stops before 2. Nf4");
  await expect(page.locator(".moves s")).toHaveText("Nf4 Nc6 Bb5");
  await player.click("g1 f3");
  await expect(player.moves).toHaveText(["e4", "e5", "Nf3", "Nc6", "Bb5"]);
});

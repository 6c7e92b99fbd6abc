import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";

const frozen = (name) =>
  readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

test("a reload brings back the game, the offer, the settings and a paused clock", async ({
  player,
  page,
}) => {
  await player.seat("Face to face");
  await player.say("new 5+3", "e4", "e5", "Nf3", "undo", "draw", "flip");
  await page.reload();
  await player.hears("White offers a draw");
  await player.hears("The clock is paused");
  await expect(page.locator(".bottom")).toHaveAccessibleName("Black player");
  await expect(page.locator(".top")).toHaveCSS("rotate", "180deg");
  await player.press("Accept");
  await page.reload();
  await expect(player.prompt).toContainText("Draw by agreement");
});

test("old games are listed, reopened, deleted with undo and exported", async ({ player, page }) => {
  await player.play("f3 e5 g4 Qh4 new d4 new");
  const games = await player.savedGames();
  await expect(games).toHaveCount(2);
  await player.aim(games.filter({ hasText: "0-1" }).getByRole("button", { name: "Delete" }));
  await expect(games.filter({ hasText: "0-1" })).toHaveCount(0);
  await player.press("Undo");
  const download = page.waitForEvent("download");
  await player.press("Back up");
  const pgn = readFileSync(await (await download).path(), "utf8");
  expect(pgn).toContain("2. g4 Qh4# 0-1");
  expect(pgn).toContain("1. d4 *");
  await games.getByText("unfinished").click();
  await player.sees("d4", "white pawn");
});

// A busy page takes several events before it runs an effect. Events in one task stand for that.
test("a move is saved even if the game or the page is left in the same instant", async ({
  player,
}) => {
  await player.play("f3 e5 g4");
  await player.field.evaluate((field) => {
    for (const line of ["Qh4", "new", "d4", "new", "c4"]) {
      field.value = line;
      field.form.requestSubmit();
    }
    dispatchEvent(new PageTransitionEvent("pagehide"));
    Storage.prototype.setItem = () => {};
  });
  await player.page.reload();
  await expect(player.moves).toHaveText(["c4"]);
  const games = await player.savedGames();
  await expect(games).toHaveCount(3);
  await expect(games.filter({ hasText: "0-1" })).toHaveCount(1);
});

test("deleting the open game does not save it again", async ({ player, page }) => {
  await player.play("e4");
  await player.aim((await player.savedGames()).getByRole("button", { name: "Delete" }));
  await expect(player.moves).toHaveCount(0);
  await player.close();
  await page.reload();
  await expect(await player.savedGames()).toHaveCount(0);
});

test("two tabs follow one game, and each keeps its own across a reload", async ({
  player,
  page,
}) => {
  await player.play("e4");
  const other = await player.anotherTab();
  await other.play("e5");
  await player.sees("e5", "black pawn");
  await player.play("Nf3");
  await other.sees("f3", "white knight");
  await other.play("new c4");
  await page.reload();
  await expect(player.moves).toHaveText(["e4", "e5", "Nf3"]);
});

test("two tabs that miss each other's moves keep both", async ({ player, context }) => {
  await player.play("e4");
  await context.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const deaf = await player.anotherTab();
  await player.play("e5 Nf3");
  // The tab hears no news, but its list is read from storage, which tabs share with a delay.
  await expect(async () => {
    const listed = await (await deaf.savedGames()).allTextContents();
    await deaf.close();
    expect(listed).toEqual([expect.stringContaining("2 moves")]);
  }).toPass();
  await expect(deaf.moves).toHaveText(["e4"]);
  await deaf.play("c5");
  await deaf.hears("separate game");
  await expect(await deaf.savedGames()).toHaveCount(2);
  await player.page.reload();
  await expect(player.moves).toHaveText(["e4", "e5", "Nf3"]);
});

test("with storage full, play goes on and is saved once there is room", async ({
  player,
  page,
}) => {
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.play("e4");
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await player.play("e5 new d4 d5");
  await page.evaluate(() => localStorage.clear());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(player.moves).toHaveText(["d4", "d5"]);
  await expect(await player.savedGames()).toHaveCount(2);
});

test("a deleted line and a removed player come back from Recently removed", async ({
  player,
  page,
}) => {
  await player.say("e4", "first", "d4", "comment Solid", "delete");
  await player.menu("Learn");
  await player.players();
  await player.dialog.getByLabel(/^(Your|Another) name$/).fill("Mia");
  await player.press("Add");
  await player.press("Remove this player");
  await player.close();
  await player.press("Back to the game");
  await page.reload();
  const rows = await player.savedGames();
  await player.aim(player.dialog.getByText("Recently removed"));
  for (const what of ["Player: Mia", "the line from 1. d4"]) {
    await player.aim(rows.filter({ hasText: what }).getByRole("button", { name: "Bring back" }));
    await expect(rows.filter({ hasText: what })).toHaveCount(0);
  }
  await expect(page.locator(".variation .commented")).toHaveText("d4");
});

test("with storage blocked, play goes on", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await (await visitor.open()).play("e4 e5");
  await expect(visitor.moves).toHaveCount(2);
  await expect(page.getByRole("alert")).toContainText("Not saving");
});

test("damaged and newer records are reported and kept, and version 1 still opens", async ({
  player,
  page,
}) => {
  const [good] = frozen("v1-saved.txt");
  const stored = {
    "arbiter:game:3d58bb03f3-1": good,
    "arbiter:game:a-1": good.slice(0, -20),
    "arbiter:game:b-1": "saved=9&future",
    "another site": "untouched",
  };
  await page.evaluate((stored) => {
    Object.assign(localStorage, stored);
    sessionStorage["arbiter:current"] = "arbiter:game:a-1";
  }, stored);
  await page.reload();
  await player.hears("damaged");
  await player.play("e4");
  await expect(await player.savedGames()).toHaveCount(4);
  await expect(player.dialog).toContainText("newer version");
  await player.dialog.getByText("Zoë & co").click();
  await player.sees("g1", "white king");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test("a link goes back and forth, and continues one game", async ({ player, browser, site }) => {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const friend = new player.constructor(await context.newPage(), site);
  await player.play("e4");
  const first = await player.link();
  await friend.open(new URL(first).hash);
  await friend.play("c5");
  const second = await friend.link();

  await player.page.goto(second);
  await expect(player.moves).toHaveText(["e4", "c5"]);
  await player.page.goto(first);
  await player.hears("from earlier");
  await expect(await player.savedGames()).toHaveCount(1);
  await player.close();

  await player.play("both undo e6");
  await friend.play("both d4");
  await player.page.goto(await friend.link());
  await context.close();
  await player.hears("acts for your side");
  await expect(await player.savedGames()).toHaveCount(3);
  await expect(player.dialog).toContainText("Only in this copy: the line from 1... e6");
});

test("a backup is restored in one step, and only once", async ({ player, page, browser, site }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
    };
  });
  await player.say("new 5+3", "e4", "e5", "Nf3", "Nc6", "new untimed", "d4");
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  const games = await player.savedGames();
  await expect(player.dialog).toContainText("has not promised to keep");
  await expect(games.filter({ hasText: "Open now" })).toContainText("1 move");
  const download = page.waitForEvent("download");
  await player.press("Back up");
  const file = await (await download).path();

  const other = await new player.constructor(await browser.newPage(), site).open();
  const restored = await other.savedGames();
  for (const news of ["2 games restored.", "0 games restored. 2 were here already."]) {
    await other.dialog.locator("[type=file]").setInputFiles(file);
    await expect(other.dialog).toContainText(news);
  }
  await other.dialog.getByLabel("Find").fill("MOVES 2");
  await expect(restored).toHaveCount(1);
  await restored.getByText("unfinished").click();
  await expect(other.page.getByRole("timer")).toHaveCount(2);
  await other.page.close();
});
test("a bad link is refused, and the game stays", async ({ player }) => {
  const [link] = frozen("v1-links.txt");
  await player.play("d4");
  await player.open(link.slice(0, -15));
  await player.hears("cut short or altered");
  await player.open("#fen=8/8/8/8/8/8/8/8");
  await player.hears("White has no king");
  await expect(player.moves).toHaveText(["d4"]);
  await player.paste(player.site.url + link);
  await player.sees("g1", "white king");
});

test("without a clipboard the text is shown", async ({ player, page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await player.menu("Share");
  await player.press("Copy FEN");
  await expect(player.dialog.getByRole("textbox")).toHaveValue(/^rnbqkbnr/);
});

test("Find minds no accents, and leaves a deleted game its Undo", async ({ player }) => {
  await player.say("set white Müller", "e4", "new", "set white Muñoz", "d4");
  const [games, find] = [await player.savedGames(), player.dialog.getByLabel("Find")];
  await player.press("Delete Müller – Black");
  await find.fill("munoz");
  await expect(games).toHaveCount(2);
  await expect(games.filter({ hasText: "Game deleted" })).toHaveCount(1);
  await find.fill("Muller");
  await expect(games).toHaveText([/Game deleted/]);
  await player.press("Undo");
  await expect(player.button("Delete Müller – Black")).toBeFocused();
  await games.getByText("Müller").click();
  await player.sees("e4", "white pawn");
});

test("a second tab does not split a timed game against the computer", async ({ player }) => {
  await player.say("new 5", "computer black 2", "e4");
  await expect(player.moves).toHaveCount(2);
  const idle = await player.anotherTab();
  for (const [move, plies] of [
    ["Ke2", 4],
    ["Ke1", 6],
    ["a3", 8],
  ]) {
    await player.play(move);
    for (const tab of [player, idle]) await expect(tab.moves).toHaveCount(plies);
  }
  await expect(await player.savedGames()).toHaveCount(1);
});

test("a game is shared with its variations, whatever follows the link", async ({
  player,
  browser,
  site,
}) => {
  await player.newGame(["A friend, by link"]);
  await player.say("e4", "first", "d4");
  const link = await player.copied("link with all notes");
  const pupil = await new player.constructor(await browser.newPage(), site).open(
    `${new URL(link).hash}).`,
  );
  await expect(pupil.page.locator(".variation")).toContainText("d4");
  await pupil.play("e4 e5 Nf3");
  await pupil.sees("f3", "white knight");
  await pupil.page.close();
});

// The first screen, and what a player does on it before the app has arrived.
import { expect, PROMOTING, test } from "./support/player.js";

// Opens the page with its wasm held back.
async function firstPaint({ page, site }, fragment = "") {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("about:blank");
  await page.goto(site.url + fragment, { waitUntil: "domcontentloaded" });
  const { x, y, width } = await page.getByRole("img", { name: "A chess board" }).boundingBox();
  const centre = ([file, rank]) => [
    x + ("abcdefgh".indexOf(file) + 0.5) * (width / 8),
    y + (8.5 - rank) * (width / 8),
  ];
  return {
    centre,
    marks: page.locator(".tapped"),
    async click(squares) {
      for (const square of squares.split(" ")) await page.mouse.click(...centre(square));
    },
    async arrive() {
      release();
      await page.locator("[data-square]").first().waitFor();
    },
  };
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a move tapped on the first paint is marked, then played", async ({ visitor, page }) => {
    const board = await firstPaint(visitor);
    for (const square of ["e2", "e4"]) await page.touchscreen.tap(...board.centre(square));
    const marked = await Promise.all((await board.marks.all()).map((mark) => mark.boundingBox()));
    await expect(page.locator("[data-square]")).toHaveCount(0);
    await board.arrive();
    await expect(visitor.moves).toHaveText(["e4"]);
    const squares = ["e2", "e4"].map((square) => visitor.square(square).boundingBox());
    expect(marked).toEqual(await Promise.all(squares));
  });

  test("each way in is in view, and opens what it names", async ({ player, page }) => {
    for (const [way, opened] of [
      ["Computer", page.getByRole("radio", { name: /computer/i, checked: true })],
      ["Clock", page.getByRole("radio", { name: "10+5" })],
      ["Friend by link", page.getByRole("radio", { name: /link/, checked: true })],
      ["Make it fair", page.getByRole("radio", { name: "No head start", checked: true })],
      ["My games", page.getByRole("heading", { name: "My games" })],
    ]) {
      await expect(player.way(way)).toBeInViewport({ ratio: 1 });
      await player.aim(player.way(way));
      await expect(opened).toBeVisible();
      await player.close();
    }
    await player.click("e2 e4");
    await expect(player.moves).toHaveText(["e4"]);
  });
});

test("the piece chosen last on the first paint stays selected", async ({ visitor }) => {
  const board = await firstPaint(visitor);
  await board.click("e7 d2 d2");
  await expect(board.marks).toHaveCount(0);
  await board.click("e2 e4 g1");
  await expect(board.marks).toHaveCount(1);
  await board.arrive();
  await visitor.sees("g1", "white knight, selected");
  await visitor.seesHighlighted(["f3", "h3"]);
});

test("a drag on the first paint is a move, and Black's reply does not spoil it", async ({
  visitor,
  page,
}) => {
  const board = await firstPaint(visitor);
  await page.mouse.move(...board.centre("d2"));
  await page.mouse.down();
  await page.mouse.move(...board.centre("d4"));
  await page.mouse.up();
  await board.click("d7 d5");
  await board.arrive();
  await expect(visitor.moves).toHaveText(["d4"]);
});

test("an illegal move on the first paint is explained", async ({ visitor }) => {
  const board = await firstPaint(visitor);
  await board.click("e2 e5");
  await board.arrive();
  await expect(visitor.message).toHaveAttribute("data-refusal");
  await visitor.sees("e2", "white pawn");
});

test("an early move never enters a restored game", async ({ player }) => {
  await player.play("d4 d5");
  const board = await firstPaint(player);
  await board.click("e2 e4");
  await board.arrive();
  await expect(player.moves).toHaveText(["d4", "d5"]);
});

test("an early move never enters a linked position", async ({ visitor }) => {
  const board = await firstPaint(visitor, `#fen=${encodeURIComponent(PROMOTING)}`);
  await board.click("a1 a3");
  await board.arrive();
  await expect(visitor.square("a1")).toHaveAccessibleName("a1, white king");
  await expect(visitor.message).not.toHaveAttribute("data-refusal");
});

test("an early move does not hide that a link is broken", async ({ visitor }) => {
  const board = await firstPaint(visitor, "#fen=nonsense");
  await board.click("e2 e4");
  await board.arrive();
  await expect(visitor.message).toHaveAttribute("data-refusal");
  await visitor.sees("e4", "empty");
});

test("each way in leads to what it names", async ({ player, page }) => {
  await player.aim(player.way("Review"));
  await player.dialog.getByRole("textbox").fill("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
  await player.press("Open");
  await player.press("Next moment");
  await player.hears("give mate on f7");
  await player.say("new");
  await player.aim(player.way("Clock"));
  await player.press("Start");
  await expect(page.getByRole("timer")).toHaveText(["10:00", "10:00"]);
});

test("odds that are folded away stay in sight on a small screen", async ({ player, page }) => {
  await player.newGame(["A friend, by link", "Queen"]);
  await page.setViewportSize({ width: 568, height: 320 });
  await player.menu("New game");
  const summary = player.dialog.getByText("White gives a queen");
  await expect(summary).toBeInViewport({ ratio: 1 });
  await summary.click({ trial: true });
});

// Learn, as a child on a phone uses it.
import { expect, test } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 } });

async function begin(player) {
  await player.aim(player.way("Learn"));
  await player.press("Start the first lesson");
}

async function collectStar(player) {
  const square = (name) =>
    player.page.getByRole("button", { name }).first().getAttribute("data-square");
  await player.click(`${await square(/white rook/)} ${await square(/, star$/)}`);
}

test("the course is fetched only when Learn is opened, and again after a failure", async ({
  visitor,
  page,
  site,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await visitor.open();
  expect(fetched.filter((url) => /levels|course/.test(url))).toEqual([]);
  await visitor.loseHost();
  await visitor.aim(visitor.way("Learn"));
  await visitor.hears("could not be fetched");
  site.isDown = false;
  await visitor.press("Try again");
  await expect(visitor.button("Start the first lesson")).toBeVisible();
});

test("stars are earned, outlast a reload, and reach a second tab", async ({ player, page }) => {
  const other = await player.anotherTab();
  await other.aim(other.way("Learn"));
  await page.bringToFront();
  await begin(player);
  await collectStar(player);
  await player.hears("three stars");
  await expect(other.button(/^The rook, 1 of/)).toBeVisible();
  await player.press("Next");
  const task = await player.message.textContent();
  await page.reload();
  await player.hears(task);
  await expect(player.button("Lesson 1, 3 stars")).toBeVisible();
  await player.press("Back to the game");
  await player.sees("e2", "white pawn");
});

test("each player has their own stars, and a removal can be undone", async ({ player }) => {
  await begin(player);
  await collectStar(player);
  await player.press("Map");
  const earned = player.page.locator("[aria-label^='The rook, 1 of']");
  await player.players();
  await player.dialog.getByLabel(/^(Your|Another) name$/).fill("<b>Two</b>");
  await player.press("Add");
  await expect(player.page.locator("main > header")).toContainText("<b>Two</b>");
  await expect(earned).toHaveCount(0);
  await player.choose("Guest");
  await player.press("Remove this player");
  await expect(earned).toHaveCount(0);
  await player.press("Undo the removal");
  await expect(earned).toHaveCount(1);
});

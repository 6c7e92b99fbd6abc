// An engine that cannot be fetched, or does not answer.
import { expect, test } from "./support/player.js";

const FAILED = "The engine is not answering";

test("the computer keeps its seat, and moves once the host is back", async ({ player, site }) => {
  await player.loseHost();
  await player.say("computer black 1", "e4");
  await player.hears(FAILED);
  await player.say("e5");
  await player.hears(FAILED);
  await expect(player.moves).toHaveCount(1);
  site.isDown = false;
  await expect(player.moves).toHaveCount(2);
});

test("the player can take the computer's seat", async ({ player }) => {
  await player.loseHost();
  await player.say("computer white 1");
  await player.hears("computer off");
  await player.say("computer off", "e4", "e5");
  await expect(player.moves).toHaveText(["e4", "e5"]);
});

test("a blunder check that failed is made later", async ({ player, site }) => {
  await player.say("e4 e5", "guard white", "computer black 1");
  await player.loseHost();
  await player.say("Ba6");
  await player.hears("not yet checked");
  site.isDown = false;
  await expect(player.button("Choose again")).toBeVisible();
  await expect(player.moves).toHaveCount(3);
});

test("a review goes on by itself", async ({ player, site }) => {
  await player.loseHost();
  await player.play("f3 e5 g4 Qh4");
  await player.press("Review");
  const review = player.page.getByRole("region", { name: "Review" });
  await expect(review).toContainText(FAILED);
  site.isDown = false;
  await player.hears("mate");
  await expect(review.getByRole("toolbar")).toBeVisible();
  await expect(review).not.toContainText(FAILED);
});

test.describe("with time under control", () => {
  test.beforeEach(async ({ visitor, page }) => {
    await page.clock.install();
    await visitor.open();
    await page.clock.pauseAt(Date.now() + 60_000);
  });

  test("being back online ends the pause, and no flag has fallen", async ({
    visitor,
    page,
    site,
  }) => {
    await visitor.loseHost();
    await visitor.say("new 1+0", "computer black 1", "e4");
    await visitor.hears(FAILED);
    await page.clock.fastForward(120_000);
    site.isDown = false;
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await expect(visitor.moves).toHaveCount(2, { timeout: 1000 });
    }).toPass();
  });

  test("a sleep is no failure, but a stuck worker is ended", async ({ visitor, page }) => {
    await page.route(
      "**/engine_loader.js",
      (route) => route.fulfill({ contentType: "text/javascript", body: "onmessage = () => {};" }),
      { times: 1 },
    );
    const started = page.waitForEvent("worker");
    await visitor.say("new 1+0", "computer black 1", "e4");
    await started;
    await page.clock.fastForward(600_000);
    await visitor.hears("e4");
    await page.clock.runFor(19_500);
    await visitor.hears(FAILED);
    await expect.poll(() => page.workers().length).toBe(0);
    await page.clock.runFor(1000);
    await expect(visitor.moves).toHaveCount(2);
  });
});

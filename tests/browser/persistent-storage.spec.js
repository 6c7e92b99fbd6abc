// Asking the browser to keep its storage, and what a player is told where it will not.
import { exercises, expect, Player, test } from "./support/player.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT}`;
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT}`;
const SAFARI = "Version/18.0 Safari/605.1.15";

test.use({ viewport: { width: 360, height: 640 } });

function answerRequests(page, isGranted) {
  return page.addInitScript((isGranted) => {
    window.requests = 0;
    navigator.storage.persisted = async () => isGranted && window.requests > 0;
    navigator.storage.persist = async () => ++window.requests > 0 && isGranted;
  }, isGranted);
}

// Each ends in the sheet that shows what was made.
const MAKE = {
  "a game": async (player) => {
    await player.play("Nf3 Nc6 Bb5");
    await player.menu("My games");
  },
  "a star": async (player) => {
    await player.menu("Learn");
    await player.press("Start the first lesson");
    for (const name of [/white rook/, /, star$/])
      await player.aim(player.page.getByRole("button", { name }).first());
    await player.press("Map");
  },
  "an exercise": async (player) => {
    await player.paste(exercises(2));
    await player.press("Open as 2 exercises");
    await player.press("Add to My exercises");
    await player.close();
    await player.menu("Learn", "My exercises");
  },
};

for (const [record, make] of Object.entries(MAKE)) {
  for (const isGranted of [true, false]) {
    test(`${record} asks once, and is ${isGranted ? "kept" : "warned of"}`, async ({
      visitor,
      page,
    }) => {
      await answerRequests(page, isGranted);
      await visitor.open();
      await visitor.play("e4 e5");
      expect(await page.evaluate(() => window.requests)).toBe(0);
      await make(visitor);
      await expect.poll(() => page.evaluate(() => window.requests)).toBe(1);
      const front = page.locator("main, dialog").last();
      await expect(front.getByText("has not promised")).toHaveCount(isGranted ? 0 : 1);
      await expect(front).not.toContainText(/Safari|Home Screen|Dock/);
    });
  }
}

for (const [name, userAgent, hasTouch, step, namesSafari] of [
  ["Safari on an iPad", `${MAC} ${SAFARI}`, true, "Add to Home Screen", true],
  ["Safari on a Mac", `${MAC} ${SAFARI}`, false, "Add to Dock", true],
  ["Chrome on an iPhone", `${IPHONE} CriOS/130.0 Safari/604.1`, true, "Add to Home Screen", false],
  ["Chrome on a Mac", `${MAC} Chrome/130.0 Safari/537.36`, false, "press Back up", false],
]) {
  test.describe(name, () => {
    test.use({ userAgent, hasTouch });
    test(`is told: ${step}`, async ({ player }) => {
      await player.play("e4 e5");
      await player.menu("My games");
      await player.aim(player.dialog.getByText("games and all else saved here"));
      await expect(player.dialog.getByText(step)).toBeVisible();
      await expect(player.dialog.getByText("Safari")).toHaveCount(namesSafari ? 1 : 0);
    });
  });
}

test.describe("Safari on an iPhone", () => {
  const options = { userAgent: `${IPHONE} ${SAFARI}`, viewport: { width: 360, height: 640 } };
  test.use(options);

  test("leads a child's stars into the app", async ({ player, page, browser, site }) => {
    await player.menu("Learn");
    await player.button("Start the first lesson").waitFor();
    await expect(page.getByRole("main")).not.toContainText("Safari");
    await player.press("Back to the game");
    await MAKE["a star"](player);
    await player.aim(page.getByText("Safari deletes"));
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    await player.press("My games");
    const download = page.waitForEvent("download");
    await player.press("Back up");

    const app = new Player(await browser.newPage(options), site);
    await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.open();
    await app.press("Import backup");
    await expect(app.dialog).toContainText("This app cannot see");
    await app.dialog.locator("[type=file]").setInputFiles(await (await download).path());
    await expect(app.dialog).not.toContainText(/This app cannot see|Safari|Home Screen/);
    await app.close();
    await expect(app.button("My games")).toBeVisible();
    await app.menu("Learn");
    await expect(app.button(/^The rook, 1 of/)).toBeVisible();
  });
});

// A language that does not arrive, in each way that a network has of failing.
import { says } from "./support/languages.js";
import { expect, test } from "./support/player.js";

const half = (file) => file.subarray(0, file.length >> 1);
const FAILURES = {
  "a 404": (response) => response.writeHead(404).end(),
  "no connection": (response) => response.destroy(),
  "a broken connection": (response, file) =>
    response
      .writeHead(200, { "Content-Length": file.length })
      .write(half(file), () => response.destroy()),
  "half a file": (response, file) => response.end(half(file)),
  "a page to log in": (response) => response.end("<!doctype html><h1>Hotel</h1>"),
  "a stall": (response, file) => response.writeHead(200).write(half(file)),
};
// The page gives a stalled response eight seconds.
const PATIENTLY = { timeout: 15_000 };

const stored = (page, name) =>
  page.evaluate((name) => localStorage.getItem(`arbiter:setting:${name}`), name);
const list = (player, name) => player.dialog.getByRole("combobox", { name, exact: true });
const expectLanguage = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);

for (const [failure, sendLanguage] of Object.entries(FAILURES)) {
  test(`after ${failure}, a switch leaves the language in use`, async ({ player, page, site }) => {
    await player.menu("Settings");
    await list(player, "Language").selectOption("Deutsch");
    const languages = list(player, says("de", "settings-language"));
    await languages.waitFor();
    site.sendLanguage = sendLanguage;
    await languages.selectOption("Español");
    const report = player.dialog.getByRole("alert");
    await expect(report).toHaveText(says("de", "language-not-fetched"), PATIENTLY);
    await expect(languages.locator("option:checked")).toHaveText("Deutsch");
    await expectLanguage(page, "de");
    expect(await stored(page, "language")).toBe("de");

    site.sendLanguage = null;
    if (failure === "a stall") await page.reload();
    await languages.selectOption("Español");
    await expectLanguage(page, "es");
    await expect(report).toHaveCount(0);
    expect(await stored(page, "language")).toBe("es");
  });

  test(`after ${failure} at the start, the board plays`, async ({ visitor, page, site }) => {
    site.sendLanguage = sendLanguage;
    await page.addInitScript(() => localStorage.setItem("arbiter:setting:language", "fr"));
    const player = await visitor.open();
    await expectLanguage(page, "en");
    // A stalled response is still awaited while the game begins.
    if (failure !== "a stall") await player.hears("could not be fetched");
    await player.click("e2 e4");
    await player.sees("e4", "white pawn");
    if (failure === "a stall")
      await expect(player.message).toContainText("could not be fetched", PATIENTLY);
  });
}

test("the far end keeps its language too", async ({ player, page, site }) => {
  await player.seat("Face to face");
  await player.menu("Settings");
  const languages = list(player, "Language across the table");
  await languages.selectOption("Français");
  await expect(page.locator(".top")).toHaveAttribute("lang", "fr");
  site.sendLanguage = FAILURES["a 404"];
  await languages.selectOption("Русский");
  await expect(player.dialog.getByRole("alert")).toContainText("could not be fetched");
  await expect(languages.locator("option:checked")).toHaveText("Français");
  await expect(page.locator(".top")).toHaveAttribute("lang", "fr");
  expect(await stored(page, "far-language")).toBe("fr");
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("a slow language is taken up in the middle of a game", async ({ visitor, page, site }) => {
    let release;
    const isReleased = new Promise((resolve) => {
      release = resolve;
    });
    site.sendLanguage = (response, file) => isReleased.then(() => response.end(file));
    const player = await visitor.open();
    await player.click("e2 e4");
    await expectLanguage(page, "en");
    release();
    await player.sees("e4", "pion blanc");
    await expectLanguage(page, "fr");
  });

  test("it comes once the device is online", async ({ visitor, page, site }) => {
    site.sendLanguage = FAILURES["no connection"];
    const player = await visitor.open();
    await player.hears("could not be fetched");
    site.sendLanguage = null;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await player.sees("d1", "dame blanche");
  });

  test.describe("with the service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("half a file is not kept", async ({ visitor, page, site }) => {
      let requests = 0;
      site.sendLanguage = (response, file) => {
        requests++;
        response.end(half(file));
      };
      const player = await visitor.open();
      await player.hears("could not be fetched");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      // The first paint, the app and the worker have each asked.
      await expect.poll(() => requests).toBeGreaterThan(2);
      site.sendLanguage = null;
      await page.reload();
      await player.sees("d1", "dame blanche");
    });
  });
});

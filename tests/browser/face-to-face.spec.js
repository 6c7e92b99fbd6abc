// A tablet that lies between two players, who read different languages.
import { giveVoices, says } from "./support/languages.js";
import { expect, test } from "./support/player.js";

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

async function seatFrenchAcross(player) {
  await player.aim(player.way("Face to face"));
  await player.menu("Settings");
  await player.dialog.getByLabel("Language across the table").selectOption({ label: "Français" });
  await player.close();
  await expect(player.page.locator(".top")).toHaveAttribute("lang", "fr");
}

test("face to face is one tap away, and one tap back", async ({ player, page }) => {
  const far = page.locator(".top");
  for (const turn of ["180deg", "none", "180deg"]) {
    await player.aim(player.way("Face to face"));
    await expect(far).toHaveCSS("rotate", turn);
  }
  await player.click("e2 e4");
  await player.press("Side by side");
  await expect(far).toHaveCSS("rotate", "none");
});

test("the first paint has the board where face to face keeps it", async ({ player, page }) => {
  await player.aim(player.way("Face to face"));
  await player.say("new 5+3", "e4");
  const live = await page.locator(".board").boundingBox();
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  expect(await page.getByRole("img", { name: "A chess board" }).boundingBox()).toEqual(live);
});

test("on the clock a move is only read out, and a check is shown", async ({ player, page }) => {
  const shown = page.locator("[role=status] p:not(.unseen)");
  await player.aim(player.way("Face to face"));
  await player.say("new 5+3", "e4 c6 d4 Qb6");
  await expect(page.getByRole("status")).toHaveText(["Black queen to b6."]);
  await expect(shown).toHaveCount(0);
  await player.say("Nf3 Qb4");
  await expect(shown).toHaveText([/check/, /check/]);
});

test("a warning is shown and spoken to the player who must answer", async ({ visitor, page }) => {
  await giveVoices(page, [
    { name: "Anne", lang: "en-GB", localService: true },
    { name: "Zoé", lang: "fr-FR", localService: true },
  ]);
  const player = await visitor.open();
  await seatFrenchAcross(player);
  await player.menu("Settings");
  await player.choose("Read messages aloud");
  await player.close();
  await player.say("guard black", "e4 e5 Nf3", "Qh4");
  await expect(page.locator(".far p:not(.unseen)")).toContainText("ta dame");
  await expect(player.message.locator("p")).toHaveClass("unseen");
  await expect.poll(() => page.evaluate(() => window.spoken.at(-1))).toMatch(/^Zoé: .*ta dame/);
  await player.say("oui");
  await player.sees("d8", "black queen");
});

test("the far player has the result, and tries again in their own review", async ({
  player,
  page,
}) => {
  await seatFrenchAcross(player);
  await player.play("e4 e5 Nf3 Qh4 Nxh4 resign yes");
  const far = page.locator(".far");
  await expect(far).toContainText("abandon");
  await expect(far).toHaveCSS("rotate", "180deg");
  await player.aim(far.getByRole("button").first());
  await expect(page.locator("main")).toHaveAttribute("lang", "fr");
  await expect(page.locator(".summary h3").first()).toHaveText("Noirs");
  await page.reload();
  await expect(page.locator("main")).toHaveCSS("rotate", "180deg");
  await player.aim(page.locator("footer .primary"));
  await player.hears("ta dame");
  await player.aim(page.locator(".work button").first());
  await player.click("b8 c6");
  await expect(player.message).toHaveAttribute("data-solved");
  expect((await player.centre("a1")).y).toBeGreaterThan((await player.centre("a8")).y);
});

test("the result outlasts a touch, and a variation has a way back", async ({ player, page }) => {
  await seatFrenchAcross(player);
  await player.say("new fair rook for black", "e4 e5", "draw white", "accepter");
  const far = page.locator(".far");
  for (const stray of [() => player.click("a7 a6"), () => player.say("accepter")]) {
    await stray();
    await expect(far).toContainText("Nulle");
    await far.getByRole("button", { name: "Revanche" }).click({ trial: true });
    await expect(player.message).toHaveClass(/silent/);
    await expect(player.prompt).toContainText("Draw");
  }
  await expect(player.prompt.locator("[data-refusal]")).toBeVisible();
  await player.click("d2 d4");
  await expect(far).toContainText("Variante");
  await player.aim(far.getByRole("button"));
  await expect(far).toContainText("Nulle");
});

test("the far player sees the ladder, and sets the step", async ({ player, page }) => {
  await seatFrenchAcross(player);
  await player.say("new fair rook for black", "e4 e5", "resign white", "yes");
  await expect(page.locator(".far")).toContainText(says("fr", "fair-card-praise"));
  await player.press(says("fr", "fair-card-change"));
  await expect(player.dialog).toHaveCSS("rotate", "180deg");
  await player.aim(player.dialog.getByRole("radio").first());
  await player.press("Revanche");
  for (const square of ["a1", "a8"]) await player.sees(square, "\\w+ rook");
});

test("the far player chooses a language before the first move", async ({ player, page }) => {
  await player.aim(player.way("Face to face"));
  const choice = page.locator(".top").getByRole("combobox");
  await choice.selectOption({ label: "Français" });
  await expect(page.locator(".top")).toHaveAttribute("lang", "fr");
  await expect(page.locator(".bottom")).toHaveAttribute("lang", "en");
  await player.click("e2 e4");
  await expect(choice).toHaveCount(0);
});

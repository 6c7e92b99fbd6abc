// A game between two phones.
import { expect, Player, test } from "./support/player.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
test.use(PHONE);

async function otherPhone(browser, site) {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(() => {
    navigator.share = async ({ url }) => {
      if (window.callsOff) throw new DOMException("Cancelled", "AbortError");
      window.shared = url;
    };
  });
  return new Player(await context.newPage(), site);
}

test("a whole game goes by link, through the share sheet or by copying", async ({
  player,
  page,
  browser,
  site,
}) => {
  const friend = await otherPhone(browser, site);
  const toFriend = async (button = "Send to your friend") => {
    await player.press(button);
    await player.hears("Link copied");
    await friend.open(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  };
  const toPlayer = async (button = "Send to your friend") => {
    await friend.press(button);
    await friend.hears("on its way");
    await page.goto(await friend.page.evaluate(() => window.shared));
  };
  await player.newGame(["A friend, by link"]);
  await expect(player.prompt).toContainText("Your move");
  await player.click("f2 f3");
  await toFriend();
  await friend.hears("White pawn to f3. Your move");
  expect((await friend.centre("a8")).y).toBeGreaterThan((await friend.centre("a1")).y);
  await expect(friend.page.locator(".last-move")).toHaveCount(2);
  await friend.click("e7 e5 g2");
  await friend.hears("White plays by link");
  await friend.press("Black offers a draw");
  await friend.page.evaluate("window.callsOff = true");
  await friend.press("Send to your friend");
  await friend.page.evaluate("window.callsOff = false");
  await toPlayer();

  await player.press("Decline");
  await toFriend("Send answer");
  await friend.hears("The draw is declined");
  await player.click("g2 g4");
  await toFriend();
  await friend.click("d8 h4");
  await toPlayer("Send result");
  for (const phone of [player, friend]) {
    await expect(phone.prompt).toContainText("Black wins by checkmate");
    await expect(await phone.savedGames()).toHaveCount(1);
  }
  await friend.page.context().close();
});

test("a game is carried to another device as it stands", async ({ player, browser, site }) => {
  await player.say("new 5", "e4");
  await player.menu("Share");
  await player.press("Go on from another device");
  await expect(player.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  await player.hears("The clock is paused");
  const phone = await otherPhone(browser, site);
  await phone.open(new URL(await player.dialog.getByRole("textbox").inputValue()).hash);
  await phone.play("e5 Nf3");
  await expect(phone.moves).toHaveCount(3);
  await expect(phone.page.locator(".running")).toHaveCount(1);
  await phone.page.context().close();
});

// One player across Learn, New game and two devices.
import { expect, Player, test } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 } });

// As a guest, who then takes a name and keeps the stars.
async function earnStarsAs(player, name) {
  await player.menu("Learn", "Start the first lesson");
  await expect(player.page.locator("main > header")).toContainText("Player: Guest");
  await player.click("d2 d7");
  await player.press("Map");
  await player.players();
  await player.choose("Give the guest's stars and homework to the name I pick");
  await player.dialog.getByLabel(/^(Your|Another) name$/).fill(name);
  await player.press("Add");
}

const earned = (player) => player.page.locator("[aria-label^='The rook, 1 of']");

test("a guest takes a name, and the first screen offers to go on", async ({ player }) => {
  await earnStarsAs(player, "Zoë");
  const next = await player.anotherTab();
  await next.aim(next.way("Go on, Zoë"));
  await expect(earned(next)).toHaveCount(1);

  // The browser's own tables decide that this is the same name.
  await next.players();
  await next.dialog.getByLabel("Another name").fill("ZOE\u0308");
  await next.press("Add");
  await expect(next.dialog.getByRole("radio")).toHaveCount(2);
});

test("New game offers a name with a tap only once one is known", async ({ player }) => {
  const known = player.dialog.getByRole("group", { name: "Players on this device" });
  await player.menu("New game");
  await player.moreOptions();
  await expect(known).toHaveCount(0);
  await player.close();
  await player.say("e4", "set white Ann", "set black Ben");

  await player.menu("New game");
  await player.moreOptions();
  await player.aim(known.first().getByRole("button", { name: "Ben" }));
  await expect(player.dialog.getByRole("textbox", { name: "White", exact: true })).toHaveValue(
    "Ben",
  );
});

test("progress goes to another device by its link", async ({ player, browser, site }) => {
  await earnStarsAs(player, "Mia");
  await player.press("Take to another device");
  await expect(player.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  const { hash } = new URL(await player.dialog.getByRole("textbox").inputValue());

  const tablet = new Player(await (await browser.newContext()).newPage(), site);
  await tablet.open(hash);
  await expect(tablet.dialog).toContainText("The progress of Mia is now on this device");
  await tablet.press("Go on");
  await expect(earned(tablet)).toHaveCount(1);
  await tablet.page.context().close();
});

// A parent and a child find their level, and come back to it.
import { expect, test } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 } });

const chosenStep = (player) =>
  player.dialog.getByRole("group", { name: "Head start" }).getByRole("radio", { checked: true });

async function nameThem(player, names) {
  for (const [side, name] of Object.entries(names))
    await player.dialog.getByRole("textbox", { name: side, exact: true }).fill(name);
}

async function loses(player, name) {
  const bar = player.page.locator(".top, .bottom").filter({ hasText: name });
  const side = (await bar.getAttribute("aria-label")).split(" ")[0].toLowerCase();
  await player.say("e4", `resign ${side}`, "yes");
}

test("a run of games moves the step, which outlasts a reload and the night", async ({
  player,
  page,
}) => {
  await player.aim(player.way("Make it fair"));
  await nameThem(player, { White: "Dad", Black: "Mia" });
  await player.choose("A knight");
  await expect(player.dialog.getByRole("radio", { name: "Mia" })).toBeChecked();
  await expect(player.dialog).toContainText("Only White has a clock: 5:00, plus 3");
  await player.press("Start");
  await player.hears("Mia gets a head start: a knight");
  await player.sees("b1", "empty");
  await expect(page.locator(".captures b")).toHaveCount(0);

  await loses(player, "Mia");
  await expect(player.prompt).toContainText("Dad wins");
  await expect(player.prompt).toContainText("Next head start for Mia:");
  await player.press("Rematch");
  await loses(player, "Dad");
  await page.reload();
  await expect(player.prompt).toContainText("The odds are down to a knight.");
  await expect(player.prompt.locator(".record")).toBeHidden();
  await expect(player.prompt.locator(".played")).toHaveCount(2);
  for (const part of [player.square("a1"), player.square("h8"), player.button("Rematch")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await player.say("new");

  await page.context().clock.setFixedTime(Date.now() + 24 * 3600 * 1000);
  const tomorrow = await player.anotherTab();
  await tomorrow.menu("New game");
  await tomorrow.choose("Make it fair");
  await expect(chosenStep(tomorrow)).toHaveAccessibleName("A knight, played before");
  await expect(tomorrow.dialog.getByRole("radio", { name: "Mia" })).toBeChecked();
  await tomorrow.press("Forget");
  await expect(tomorrow.dialog).toContainText("Their record and their step are forgotten.");
  await expect(chosenStep(tomorrow)).toHaveAccessibleName("No head start");
  await tomorrow.press("Bring back");
  await expect(tomorrow.dialog).toContainText("Wins in all their games: Dad 1, Mia 1.");
});

test("between games the keyboard sets the step, and the match goes on", async ({
  player,
  page,
}) => {
  await player.aim(player.way("Make it fair"));
  await player.press("Start");
  await player.say("e4", "resign black", "yes");
  await expect(player.prompt).toContainText("Next head start for whoever has Black now: help.");
  await player.press("See or change the head start");
  await chosenStep(player).focus();
  await page.keyboard.press("ArrowRight");
  await expect(chosenStep(player)).toHaveAccessibleName("Extra time");
  await page.keyboard.press("Enter");
  await player.hears("Whoever now has Black leads the match 1 to 0.");
  await player.hears("White gets a head start: extra time");
});

test("the other player's name button swaps the two", async ({ player }) => {
  await player.aim(player.way("Make it fair"));
  await nameThem(player, { White: "Dad", Black: "Mia" });
  await player.press("Start");
  await loses(player, "Mia");
  await player.menu("New game");
  await player.dialog.getByRole("button", { name: "Mia", exact: true }).first().click();
  for (const [side, name] of Object.entries({ White: "Mia", Black: "Dad" }))
    await expect(player.dialog.getByRole("textbox", { name: side, exact: true })).toHaveValue(name);
});

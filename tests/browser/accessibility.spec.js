import axe from "axe-core";
import { expect, test } from "./support/player.js";
import { inEveryState } from "./support/states.js";

test("a game is played by keyboard alone", async ({ player, page }) => {
  const keys = async (names) => {
    for (const name of names.split(" "))
      await page.keyboard.press(name.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  };
  await keys("Tab");
  await expect(player.square("e2")).toBeFocused();
  await keys("Right Enter Up Space Up Up Up Up Left Enter Down Down Enter");
  await keys("Down Down Down Right Right Enter Up Up Enter Up Up Up Up Left Left Left Enter");
  await keys("Right Right Right Right Down Down Down Down Enter");
  await player.hears("checkmate");
  await keys("PageUp");
  await expect(player.prompt).toContainText("Looking back");
  await keys("End ?");
  await expect(player.dialog).toContainText("Arrows");
  await keys("Escape");
  await expect(player.square("h4")).toBeFocused();
  await keys("Tab");
  await expect(player.field).toBeFocused();
});

test("arrows move as seen, and the focus survives a turn of the board", async ({
  player,
  page,
}) => {
  await player.seat("Turn the board");
  await player.square("e2").press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await player.sees("e3", "white pawn");
  await expect(player.square("e3")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(player.square("f3")).toBeFocused();
});

test("a screen reader's click plays too", async ({ player }) => {
  for (const name of ["d2", "d4"]) await player.square(name).dispatchEvent("click");
  await player.sees("d4", "white pawn");
});

test("a dialog returns the focus, also after leading to another", async ({ player, page }) => {
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await expect(player.dialog.getByRole("button", { name: "New game" })).toBeFocused();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(player.dialog.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
});

test("a repeated message is announced again", async ({ player }) => {
  await expect(player.message).toHaveAttribute("aria-live", "polite");
  await player.say("e2e5");
  const first = await player.message.locator("p").elementHandle();
  await player.say("e2e5");
  await expect.poll(() => first.evaluate((paragraph) => paragraph.isConnected)).toBe(false);
});

for (const [name, options] of [
  ["light", { colorScheme: "light" }],
  ["dark on a phone", { colorScheme: "dark", viewport: { width: 320, height: 568 } }],
  ["forced colours", { forcedColors: "active" }],
]) {
  test.describe(name, () => {
    test.use(options);
    test("axe finds nothing in any state", async ({ player, page }) => {
      await page.evaluate(axe.source);
      await inEveryState(player, async (state) => {
        const found = await page.evaluate(async () => {
          const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
          return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
        });
        expect.soft(found, state).toEqual([]);
      });
    });
  });
}

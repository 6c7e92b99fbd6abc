import axe from "axe-core";
import { expect, PROMOTING, test } from "./support/player.js";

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
  await expect(player.message).toBeFocused();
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
  await page.keyboard.press("ArrowLeft");
  await expect(player.square("f3")).toBeFocused();
});

test("a screen reader's click plays too", async ({ player }) => {
  for (const name of ["d2", "d4"]) await player.square(name).dispatchEvent("click");
  await player.sees("d4", "white pawn");
});

test("a dialog returns the focus, also after leading to another", async ({ player, page }) => {
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(player.dialog.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
});

test("a repeated message is announced again", async ({ player }) => {
  await expect(player.message).toHaveAttribute("aria-live", "polite");
  await player.say("e2e5");
  const first = await player.message.locator("p").elementHandle();
  await player.say("e2e5");
  expect(await first.evaluate((paragraph) => paragraph.isConnected)).toBe(false);
});

const STATES = {
  start: async () => {},
  refusal: (player) => player.say("new 0.1", "pause", "e4", "pause", "e7e4"),
  selection: (player) => player.click("e2"),
  help: (player) => player.say("help"),
  offer: (player) => player.play("e4 d5 exd5 draw"),
  "looking back": (player) => player.press("Previous move"),
  result: (player) => player.say("new untimed", "f3", "e5", "g4", "Qh4"),
  menu: (player) => player.press("Menu"),
  keys: (player) => player.menu("Keys and commands"),
  games: (player) => player.menu("My games"),
  "new game": async (player) => {
    await player.press("New game");
    await player.page.getByLabel("Clock").selectOption("custom");
  },
  import: (player) => player.menu("Import"),
  "import list": (player) => player.paste("1. e4 *\n\n1. e5 *"),
  comments: (player) => player.paste('[Event "E"]\n{Hello} 1. e4! {Good} e5 *'),
  resignation: (player) => player.menu("White resigns"),
  picker: async (player) => {
    await player.setUp(PROMOTING);
    await player.say("b8");
  },
  editor: (player) => player.menu("Set up a position"),
};

for (const [name, options] of [
  ["light", { colorScheme: "light" }],
  ["dark on a phone", { colorScheme: "dark", viewport: { width: 320, height: 568 } }],
  ["forced colours", { forcedColors: "active" }],
]) {
  test.describe(name, () => {
    test.use(options);
    test("axe finds nothing in any state", async ({ player, page }) => {
      await page.evaluate(axe.source);
      for (const [state, enter] of Object.entries(STATES)) {
        await enter(player);
        const found = await page.evaluate(async () => {
          const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
          return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
        });
        expect.soft(found, state).toEqual([]);
        if (await player.dialog.count()) await page.keyboard.press("Escape");
      }
    });
  });
}

// 640×360 is a 1280×720 window at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [360, 640],
  [640, 360],
  [844, 390],
  [820, 1180],
  [1440, 900],
]) {
  test(`at ${width}×${height} the board, the bars and the message are in view and stay put`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const parts = [".board", ".top", ".bottom", "#message", ".entry", ".controls"].map((part) =>
      page.locator(part),
    );
    const places = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await places();
    await player.play("f3 e5 g4 help Qh4");
    expect(await places()).toEqual(before);
    for (const part of [...parts, player.prompt])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

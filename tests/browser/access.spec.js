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
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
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
  help: (player) => player.say("help").then(() => player.dialog.waitFor()),
  pgn: (player) => player.say("pgn").then(() => player.dialog.waitFor()),
  offer: (player) => player.play("e4 d5 exd5 draw"),
  "looking back": (player) => player.press("Previous move"),
  result: (player) => player.say("new untimed", "f3", "e5", "g4", "Qh4"),
  review: (player) => player.press("Review").then(() => player.button("Try again").waitFor()),
  guard: async (player) => {
    await player.say("new", "guard white", "f3", "e5", "g4");
    await player.button("Choose again").waitFor();
  },
  hint: (player) => player.say("yes", "hint").then(() => player.hears("Ask again")),
  "no help": (player) => player.say("guard off", "g4", "Qh4"),
  menu: (player) => player.press("Menu").then(() => player.dialog.waitFor()),
  settings: (player) => player.menu("Settings"),
  share: (player) => player.menu("Share"),
  games: (player) => player.menu("My games"),
  "new game": async (player) => {
    await player.menu("New game");
    await player.choose("Custom");
  },
  carry: (player) => player.menu("Share").then(() => player.press("Go on from another device")),
  "face to face": (player) => player.seat("Face to face"),
  import: (player) => player.menu("Import"),
  "import list": (player) => player.paste("1. e4 *\n\n1. e5 *"),
  comments: (player) => player.paste('[Event "E"]\n{Hello} 1. e4! {Good} e5 *'),
  annotate: (player) => player.press("Next move").then(() => player.press("Annotate this move")),
  drawing: (player) =>
    player.menu("Go over the game").then(() => player.press("Draw on the board")),
  details: (player) => player.menu("Go over the game").then(() => player.press("Names and result")),
  book: (player) => player.menu("Go over the game").then(() => player.press("Read or print")),
  resignation: (player) => player.press("White resigns"),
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
        await expect(player.dialog).toHaveCount(0);
      }
    });
  });
}

// The New game form, and what every form keeps.
import { expect, test } from "./support/player.js";

const field = (player, label) => player.dialog.getByLabel(label, { exact: true });

// In the window, and with nothing on top of it.
async function expectUncovered(part) {
  await expect(part).toBeInViewport({ ratio: 1 });
  const isOnTop = await part.evaluate((element) => {
    const { x, width, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
  });
  expect(isOnTop).toBe(true);
}

test("New game asks for the opponent and the clock, and remembers the rest", async ({
  player,
  page,
}) => {
  await player.menu("New game");
  const asked = player.dialog.locator("legend").filter({ visible: true });
  await expect(asked).toHaveText(["Opponent", "Clock"]);
  await player.close();
  await player.newGame(["The computer", "3+2", "Rook"], { "Your name": "Ann" });
  await page.reload();
  await player.menu("New game");
  await expect(field(player, "3+2")).toBeChecked();
  await expect(player.dialog.getByText("Ann · You play White · Black gives a rook")).toBeVisible();
});

test("seating waits for Start", async ({ player, page }) => {
  await player.menu("New game");
  await player.moreOptions();
  await player.choose("Face to face");
  await player.close();
  await expect(page.locator(".face-to-face")).toHaveCount(0);
  await player.newGame();
  await expect(page.locator(".face-to-face")).toHaveCount(1);
});

test("on a phone, the odds' side and a fault are not hidden by Start", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.menu("New game");
  await player.choose("A friend, by link");
  await player.moreOptions();
  await expect(field(player, "Queen")).toBeInViewport();
  await player.choose("Queen");
  await expectUncovered(player.dialog.getByRole("group", { name: "Who starts without it" }));
  await player.choose("Chess960");
  const number = player.dialog.getByLabel("Position, 0");
  await number.fill("999");
  await player.moreOptions();
  await player.press("Start");
  await expect(number).toBeFocused();
  await expectUncovered(number);
  await expectUncovered(player.dialog.getByRole("alert"));
});

const FORMS = {
  "New game": [(player) => player.menu("New game").then(() => player.moreOptions()), "White"],
  Import: [(player) => player.importForm(), "Paste a PGN, a FEN or a link"],
  Annotate: [(player) => player.menu("Review", "Annotate this move"), "It was really"],
  Details: [(player) => player.menu("Review", "Names and result"), "Event"],
};

for (const [name, [open, label]] of Object.entries(FORMS)) {
  test(`${name} keeps what was typed when it closes`, async ({ player, page }) => {
    const box = player.dialog.getByRole("textbox", { name: label, exact: true });
    await player.play("e4");
    await open(player);
    await box.fill("d4");
    await page.keyboard.press("Escape");
    await open(player);
    await expect(box).toHaveValue("d4");
    await page.mouse.click(2, 2);
    await player.play("new e4");
    await open(player);
    await expect(box).toHaveValue("");
  });
}

test("a form keeps what was typed in the instant of its closing", async ({ player }) => {
  await player.importForm();
  await player.dialog.getByRole("textbox").evaluate((box) => {
    box.value = "d4";
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    box.closest("dialog").querySelector("[aria-label=Close]").click();
  });
  await expect(player.dialog).toHaveCount(0);
  await player.importForm();
  await expect(player.dialog.getByRole("textbox")).toHaveValue("d4");
});

test("a bad date is refused in its form", async ({ player }) => {
  await player.menu("Review", "Names and result");
  await field(player, "Date, year first").fill("3.4.25");
  await player.press("Save");
  await expect(player.dialog.getByRole("alert")).toContainText("year first");
});

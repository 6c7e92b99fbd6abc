// One homework goes to five pupils, and their results come back.
import { readFileSync } from "node:fs";
import { giveName, RESULT_LINK, SET_LINK, work } from "./support/homework.js";
import { expect, Player, test } from "./support/player.js";

const CLASS = [
  ["Mia", "Nc7 Nxa8 Next Ra8 Next Rb8"],
  ["Zoë", "Nc7 Nxa8 Next Re7? Ra8 Next Skip"],
  ["王明", "Nc7 Nb5? Nxa8 Next Re7? hint Ra8 Next Rb8"],
  ["mia", "Nc7 Nxa8 Next hint hint Ra8 Next Rb8"],
  ["=1+1", "Skip Ra8 Next Rb8"],
];

async function sentResult(pupil) {
  await pupil.press("Send the result");
  await expect(pupil.dialog).toContainText("Link copied");
  return pupil.page.evaluate(() => navigator.clipboard.readText());
}

test("five pupils do one homework, and the teacher reads it back", async ({
  player,
  page,
  browser,
  site,
}) => {
  test.slow();
  await player.open(SET_LINK);
  await player.press("Print or keep");
  await player.press("Add to My exercises");
  await player.press("Copy link");
  await expect(player.dialog).toContainText("Link copied");
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  const links = [];
  for (const [name, steps] of CLASS) {
    const context = await browser.newContext();
    const pupil = await new Player(await context.newPage(), site).open(hash);
    await expect(pupil.dialog).toContainText(/Forks\s*3 exercises/);
    await pupil.dialog.getByLabel("Your name").fill(name);
    await work(pupil, `Start ${steps}`);
    if (!steps.endsWith("Skip")) await pupil.press("Result");
    links.push(await sentResult(pupil));
    await context.close();
  }

  await player.open(new URL(links[0]).hash);
  await expect(player.dialog).toContainText("Added: Mia.");
  await player.dialog
    .getByRole("textbox")
    .fill(links.map((link) => `[9:41] Done! (${link}).`).join("\n"));
  await player.press("Add");
  await expect(player.dialog).toContainText("Here already: Mia.");
  await page.reload();
  await expect(player.dialog.locator("tbody tr")).toHaveCount(5);
  await expect(player.dialog.getByRole("row", { name: /^Zoë/ }).getByRole("cell")).toHaveText([
    "2/3",
    "1",
    "First try",
    "After wrong tries (Re7)",
    "Skipped",
    "",
  ]);
  await expect(player.dialog.getByRole("listitem").first()).toContainText(
    /Exercise 2.*3 of 5.*1\. Re7 \(2×\)/,
  );

  const download = page.waitForEvent("download");
  await player.press("Download CSV");
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toMatch(/^\ufeff"Forks"/);
  expect(csv).toContain(`"'=1+1",2,2,3,"Skipped"`);
  expect(csv).toContain('"王明",3,1,3');
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);

  await player.press("Remove the result: Zoë");
  await expect(player.dialog.locator("tbody tr")).toHaveCount(4);
  await expect(player.dialog).toContainText("Removed from the table: Zoë.");
  await player.press("Undo");
  await player.press("My exercises");
  await player.press(/^Forks.*Results: 5/);
  await player.press("Results: 5");
  await expect(player.dialog.locator("tbody tr")).toHaveCount(5);
});

test("a guest's homework waits in Learn, and is named at the end", async ({ player, page }) => {
  await player.open(SET_LINK);
  await work(player, "Start Nc7 Nxa8 Next hint");
  const later = await player.anotherTab();
  await page.close();
  await later.menu("Learn");
  await later.aim(later.page.getByRole("button", { name: /Homework: Forks\s*Done: 1 of 3/ }));
  await later.press("Go on");
  await work(later, "Ra8 Next Rb8 Result");
  await expect(later.dialog).toContainText("Exercise 2: With a hint");
  await giveName(later, "Mia");
  await expect(later.button("Send the result")).toBeFocused();
  await later.press("Show a QR code");
  const link = await later.dialog.getByLabel("Show this to your teacher").inputValue();
  await later.close();
  await expect(later.page.getByRole("list", { name: "Homework" })).toHaveCount(0);
  await later.press("More");
  await later.press("Forks");
  expect(await sentResult(later)).toBe(link);
});

test("a result for a set that is not here is kept, and a damaged one is refused", async ({
  player,
}) => {
  await player.open(RESULT_LINK.slice(0, -3));
  await player.hears("cut short");
  await player.paste(`Zoë: here it is ${player.site.url}${RESULT_LINK}!`);
  await expect(player.dialog).toContainText("c7–b5");
  const [box, cut] = [player.dialog.getByRole("textbox"), RESULT_LINK.slice(0, -3)];
  await box.fill(cut);
  await player.press("Add");
  await expect(player.dialog).toContainText("Sent by: Zoë.");
  await expect(box).toHaveValue(cut);
  await player.close();
  await player.menu("Learn", "My exercises", "Forks (1)");
  await expect(player.dialog.getByRole("rowheader", { name: "Zoë" })).toBeVisible();
});

test("a lesson that the class found hard has its stars and its goal", async ({ player, page }) => {
  await player.open();
  await player.menu("Learn", "My exercises", "New set");
  await player.choose("Course");
  await player.press(/^The knight/);
  await player.press("Copy link");
  await expect(player.dialog).toContainText("Link copied");
  await player.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const count = Number(
    (await player.dialog.getByText(/^\d+ exercises$/).innerText()).split(" ")[0],
  );
  await giveName(player, "Mia");
  await work(player, `Start${" Skip".repeat(count)}`);
  await player.page.goto(await sentResult(player));
  const hard = player.dialog.getByRole("listitem").nth(1);
  await expect(hard.getByRole("img", { name: /star/i })).toBeVisible();
  await expect(hard).toContainText(/star/);
  await expect(hard).not.toContainText("--");
  await player.press(`Show all ${count}`);
  await player.press("Show fewer");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(3);
});

test("skips earn no praise, and the card leads back to them", async ({ player }) => {
  await player.open(SET_LINK);
  await giveName(player, "Mia");
  await work(player, "Start Skip Ra8 Next Skip");
  await expect(player.dialog).toContainText("Solved: 1 of 3");
  await expect(player.dialog.locator(".stars")).toHaveCount(0);
  const early = await sentResult(player);
  await player.press("Try the skipped ones");
  await work(player, "Nc7 Nxa8 Next Rb8 Result");
  await expect(player.dialog).toContainText("All at the first try!");
  await player.page.goto(await sentResult(player));
  await player.page.goto(early);
  await expect(player.dialog.getByRole("row", { name: /^Mia/ })).toContainText("3/3");
});

test("a sibling who opens the link leaves the guest's answers alone", async ({ player }) => {
  await player.open(SET_LINK);
  await work(player, "Start Nc7 Nxa8 Next");
  await player.open(SET_LINK);
  await expect(player.dialog.getByRole("checkbox")).not.toBeChecked();
  await giveName(player, "Ben");
  await expect(player.button("Start")).toBeVisible();
  await player.choose("Guest");
  await expect(player.dialog).toContainText("Done: 1 of 3");
  await player.press("Put away");
  await expect(player.dialog).toContainText("The homework is put away.");
});

test("a backup without games says nothing of games", async ({ player, page }) => {
  await player.open(RESULT_LINK);
  await player.close();
  await player.savedGames();
  const download = page.waitForEvent("download");
  await player.press("Back up");
  await player.dialog.locator("[type=file]").setInputFiles(await (await download).path());
  await expect(player.dialog).toContainText("homework and results are here");
  await expect(player.dialog).not.toContainText("0 games");
});

test("a finished card is passed to the right name, and a sibling starts afresh", async ({
  player,
}) => {
  await player.open(SET_LINK);
  await giveName(player, "Mai");
  await work(player, "Start Nc7 Nxa8 Next Ra8 Next Rb8 Result");
  await player.aim(player.dialog.getByText("Not Mai?"));
  await player.aim(player.dialog.getByRole("checkbox"));
  await giveName(player, "Mia");
  await expect(player.dialog).toContainText("Not Mia?");
  await expect(player.dialog).toContainText("All at the first try!");
  await giveName(player, "Leo");
  await expect(player.button("Start")).toBeVisible();
});

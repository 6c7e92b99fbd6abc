import { CODES, giveVoices, pseudoCatalogue, says, switchBrowserTo } from "./support/languages.js";
import { cutOff } from "./support/measures.js";
import { expect, test } from "./support/player.js";
import { inEveryState } from "./support/states.js";

async function type(page, ...lines) {
  for (const line of lines) {
    await page.locator(".entry input").fill(line);
    await page.keyboard.press("Enter");
  }
}

async function choose(player, setting, option) {
  await player.menu("Settings");
  await player.dialog.getByRole("combobox", { name: setting, exact: true }).selectOption(option);
  await player.page.keyboard.press("Escape");
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the first paint and a failure to load are German", async ({ page, site }) => {
    let cutConnection;
    const isCut = new Promise((resolve) => {
      cutConnection = resolve;
    });
    await page.route("**/*.wasm", (route) => isCut.then(() => route.abort()));
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page.locator("#message")).toContainText(says("de", "loading"));
    await expect(page.getByRole("img")).toHaveAccessibleName(says("de", "loading-board"));
    cutConnection();
    await expect(page.locator("#message")).toContainText(says("de", "loading-failed"));
  });

  test("moves are typed and listed in German, and PGN is not", async ({ player, page }) => {
    await type(page, "Sf3", "Sc6", "pgn");
    await expect(player.dialog).toContainText("1. Nf3 Nc6");
    await expect(player.moves).toHaveText(["Sf3", "Sc6"]);
    await player.sees("d1", "weiße Dame");
    await player.sees("e8", "schwarzer König");
  });

  test.describe("with the service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("only German is fetched, and it is kept", async ({ player, page, site }) => {
      const kept = () =>
        page.evaluate(async () => {
          const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
          const files = (await Promise.all(all.map((cache) => cache.keys()))).flat();
          return files.flatMap(({ url }) => url.match(/locale-\w+/) ?? []);
        });
      await expect.poll(kept).toEqual(["locale-de"]);
      site.isDown = true;
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      await page.reload();
      await player.sees("d1", "weiße Dame");
      await player.way(says("de", "welcome-learn")).click();
      await player.press(says("de", "learn-begin"));
      await player.hears(says("de", "lesson-rook-1"));
    });
  });
});

test("a choice changes the message and stored findings at once", async ({ player, page }) => {
  await player.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  await player.press("Review");
  await player.firstMoment();
  await player.hears("queen");
  await choose(player, "Language", "Русский");
  await player.hears(/ферз/i);
  await expect(player.moves.nth(5)).toHaveText("Кf6??");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await player.moves.nth(5).click();
  await player.hears(/ферз/i);
});

test("what the voice says, and the words of a question, can be typed", async ({ player, page }) => {
  await choose(player, "Language", "Français");
  await player.sees("d1", "dame blanche");
  await type(page, "cavalier en f3", "Les Noirs jouent le pion en d5.", "aide");
  await expect(player.dialog).toContainText("R D T F C");
  await expect(player.dialog).toContainText("e8=D");
  await page.keyboard.press("Escape");
  await type(page, "draw", "accepter");
  await expect(player.moves).toHaveText(["Cf3", "d5"]);
  await expect(player.prompt).toContainText("accord mutuel");
});

test("face to face, each end reads its own language", async ({ player, page }) => {
  await player.seat("Face to face");
  await choose(player, "Language across the table", "Français");
  await player.say("e4", "a8a6");
  await player.hears("Your rook");
  await expect(page.locator("[lang=fr]", { hasText: "Ta tour" })).toBeVisible();
  await expect(page.locator(".top")).toHaveAttribute("lang", "fr");
});

const REMOTE = { name: "Remote", lang: "en-GB", localService: false, default: true };

test("aloud, a voice of the device says moves in words", async ({ visitor, page }) => {
  await giveVoices(page, [REMOTE, { name: "Local", lang: "en-US", localService: true }]);
  const player = await visitor.open();
  await player.play("Nf3");
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
  await player.menu("Learn", "More");
  await player.choose("Read messages aloud");
  await player.close();
  await player.press("Back to the game");
  await player.say("undo");
  await expect
    .poll(() => page.evaluate(() => window.spoken.slice(-2)))
    .toEqual(["cancel", expect.stringMatching(/^Local: This move is taken back: knight to f3/)]);
});

test("with only a remote voice nothing is said, and the page says why", async ({
  visitor,
  page,
}) => {
  await giveVoices(page, [REMOTE]);
  const player = await visitor.open();
  await player.menu("Settings");
  await player.choose("Read messages aloud");
  await expect(player.dialog).toContainText("no voice of its own");
  await player.close();
  await player.play("e4");
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

// All that is read or heard, apart from what users wrote, what is typed, and other languages.
const words = (page) =>
  page.evaluate(() => {
    const parts = [...document.querySelectorAll("#app *")].filter(
      (part) => !part.closest("style, textarea, [translate=no], option[lang], .caption"),
    );
    const ownText = (part) => [...part.childNodes].map((node) => node.data ?? "");
    const labels = (part) => [part.ariaLabel, part.title, part.placeholder, part.alt];
    const text = parts.flatMap((part) => [...ownText(part), ...labels(part)]).join(" ");
    // The list of commands names the words that may follow `new` and `fair`.
    return text.replace(/\w+-pawns|none, help, .*? queen-rooks/g, "").match(/[\p{L}\d]+/gu);
  });

const FILES_AND_USERS_WORDS = ["abcdefgh", "Hello", "Good", "Dad", "Mia", "Forks"];
const isEnglish = (word) => /^[a-zA-Z]{3,}$/.test(word) && !FILES_AND_USERS_WORDS.includes(word);
// A piece slides out of its square, and an engine's line ends in an ellipsis.
const LABELS =
  ":is(button, label, summary, h2, h3, .prompt, .top, .bottom, .welcome, [role=status])" +
  ":not(.board *, .lines *, .unseen, .unseen *)";

async function expectToFit(player, codes, otherFaults = async () => []) {
  const { page } = player;
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  const faults = new Set();
  await inEveryState(player, async (state) => {
    for (const code of codes) {
      await switchBrowserTo(page, code);
      const cut = (await cutOff(page, LABELS)).map((label) => `${label} is cut`);
      for (const fault of [...cut, ...(await otherFaults())])
        faults.add(`${code}, ${state}: ${fault}`);
    }
    await switchBrowserTo(page, "en");
  });
  expect([...faults]).toEqual([]);
}

test("on a phone, no language has a cut label", ({ player }) => expectToFit(player, CODES));

test("a longer pseudo-language fits, and leaves no English", async ({ player, page }) => {
  await page.route("**/locale-de.txt", (route) => route.fulfill({ body: pseudoCatalogue() }));
  await expectToFit(player, ["de"], async () => (await words(page)).filter(isEnglish));
});

// What a player can do on the page, and the fixtures that hand it to each test.
import { test as base, expect } from "@playwright/test";
import { host } from "./site.js";

// The page drops the second half of a double tap, so a player who means it takes a moment.
const DOUBLE_TAP_MS = 360;

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.message = page.locator("#message");
    this.field = page.getByRole("textbox", { name: "Move", exact: true });
    this.dialog = page.getByRole("dialog");
    this.moves = page.locator(".block button");
    this.prompt = page.locator(".prompt");
    this.path = page.getByRole("list", { name: "The course" });
    page.on("requestfinished", (request) => {
      this.hasSecondPart ||= /split_.*\.wasm/.test(request.url());
    });
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.square("e4").waitFor();
    return this;
  }

  // Not before the page's second part is in, or that would be what fails.
  async loseHost() {
    await expect.poll(() => this.hasSecondPart).toBe(true);
    this.site.isDown = true;
  }

  async setUp(fen) {
    await this.open(`#fen=${encodeURIComponent(fen)}`);
    await expect(this.page).toHaveURL(this.site.url);
  }

  async anotherTab(fragment) {
    return new Player(await this.page.context().newPage(), this.site).open(fragment);
  }

  square(name) {
    return this.page.locator(`button[data-square="${name}"]`);
  }

  async centre(name) {
    const box = await this.square(name).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async click(squares) {
    for (const name of squares.split(" ")) await this.aim(this.square(name));
  }

  async aim(control) {
    await control.hover();
    const box = await control.boundingBox();
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (this.spot && Math.hypot(spot.x - this.spot.x, spot.y - this.spot.y) < 25) {
      await this.page.waitForTimeout(DOUBLE_TAP_MS);
      if (this.hasFakeClock) await this.page.clock.runFor(DOUBLE_TAP_MS);
    }
    this.spot = spot;
    await control.click();
    await this.settle();
  }

  // Yew finishes a long render and its effects in later tasks. No player is quicker than that.
  async settle() {
    await this.page.evaluate(() => scheduler.postTask(() => {}, { priority: "background" }));
  }

  button(name) {
    // A sheet comes last in the page, and hides any button of the same name.
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  // Where there is room, the name of a way in goes on with its hint.
  way(name) {
    return this.page.locator(".welcome").getByRole("button", { name: new RegExp(`^${name}`) });
  }

  async say(...lines) {
    for (const line of lines) {
      await this.field.fill(line);
      await this.field.press("Enter");
      await this.settle();
    }
  }

  play(moves) {
    return this.say(...moves.split(" "));
  }

  press(name) {
    return this.aim(this.button(name));
  }

  // From the summary that a review opens with, to its first key moment.
  async firstMoment() {
    await this.page.getByRole("toolbar", { name: "Moments" }).waitFor();
    await this.press("Next moment");
  }

  async menu(...names) {
    await this.press("Menu");
    await this.dialog.waitFor();
    for (const name of names) await this.press(name);
  }

  // From the top of Learn.
  players() {
    return this.aim(this.page.locator("main > header button").first());
  }

  importForm() {
    return this.menu("My games", "Paste a PGN, a FEN or a link");
  }

  choose(label) {
    return this.aim(this.dialog.getByLabel(label, { exact: true }));
  }

  moreOptions() {
    return this.aim(this.dialog.getByText("More options"));
  }

  async newGame(choices = [], fields = {}) {
    await this.menu("New game");
    await this.moreOptions();
    for (const label of choices) await this.choose(label);
    for (const [label, text] of Object.entries(fields))
      await this.dialog.getByRole("textbox", { name: label, exact: true }).fill(text);
    await this.press("Start");
  }

  async close() {
    await this.press("Close");
    await expect(this.dialog).toHaveCount(0);
  }

  async seat(seating) {
    await this.menu("Settings");
    await this.choose(seating);
    await this.close();
  }

  async copied(what) {
    await this.menu("Share");
    await this.press(`Copy ${what}`);
    await this.hears("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async link() {
    await this.say("link");
    await this.hears("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text) {
    await this.importForm();
    await this.dialog.getByRole("textbox").fill(text);
    await this.press("Open");
  }

  async savedGames() {
    await this.menu("My games");
    await this.dialog.getByRole("heading", { name: "My games" }).waitFor();
    return this.dialog.getByRole("listitem");
  }

  sees(name, occupant) {
    return expect(this.square(name)).toHaveAccessibleName(new RegExp(`^${name}, ${occupant}`));
  }

  hears(words) {
    return expect(this.message).toContainText(words);
  }

  seesHighlighted(squares) {
    const legal = this.page.locator("[data-legal]");
    const names = () => legal.evaluateAll((all) => all.map((one) => one.dataset.square).sort());
    return expect.poll(names).toEqual(squares);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },
  // Every test also checks that nothing throws, is missing, or leaves the site.
  visitor: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on(
      "console",
      (entry) => /panicked|Content Security/.test(entry.text()) && faults.push(entry.text()),
    );
    context.on(
      "request",
      (request) =>
        request.url().includes(site.url.split("/someone")[0]) ||
        request.url().startsWith("data:") ||
        faults.push(request.url()),
    );
    await use(new Player(page, site));
    expect([...faults, ...site.missing]).toEqual([]);
  },
  player: async ({ visitor }, use) => use(await visitor.open()),
});

export const PROMOTING = "8/1P5p/7k/8/8/8/8/K7 w - - 0 1";
export const exercises = (count) =>
  '[FEN "8/7k/R7/1R6/8/8/8/4K3 w - - 0 1"]\n{White mates in two moves.} 1. Rb7+ Kg8 2. Ra8# *\n\n'.repeat(
    count,
  );
export { expect };

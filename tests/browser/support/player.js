// What a player can do on the page, and the fixtures that hand it to each test.
import { test as base, expect } from "@playwright/test";
import { host } from "./site.js";

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.message = page.locator("#message");
    this.field = page.getByRole("textbox", { name: "Move", exact: true });
    this.dialog = page.getByRole("dialog");
    this.moves = page.locator(".block button");
    this.prompt = page.locator(".prompt");
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.square("e4").waitFor();
    return this;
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
    for (const name of squares.split(" ")) await this.square(name).click();
  }

  async say(...lines) {
    for (const line of lines) {
      await this.field.fill(line);
      await this.field.press("Enter");
    }
  }

  play(moves) {
    return this.say(...moves.split(" "));
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async menu(name) {
    await this.press("Menu");
    await this.press(name);
  }

  async seat(seating) {
    await this.press("Menu");
    await this.page.getByLabel(seating).check();
    await this.press("Close");
  }

  async copied(what) {
    await this.menu(`Copy ${what}`);
    await this.hears("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text) {
    await this.menu("Import");
    await this.dialog.getByRole("textbox").fill(text);
    await this.press("Open");
  }

  async savedGames() {
    await this.menu("My games");
    return this.dialog.getByRole("listitem");
  }

  sees(name, occupant) {
    return expect(this.square(name)).toHaveAccessibleName(new RegExp(`^${name}, ${occupant}`));
  }

  hears(words) {
    return expect(this.message).toContainText(words);
  }

  highlighted() {
    return this.page
      .locator("[data-legal]")
      .evaluateAll((all) => all.map((one) => one.dataset.square).sort());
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
        request.url().includes(site.url.split("/someone")[0]) || faults.push(request.url()),
    );
    await use(new Player(page, site));
    expect([...faults, ...site.missing]).toEqual([]);
  },
  player: async ({ visitor }, use) => use(await visitor.open()),
});

export const PROMOTING = "8/1P5p/7k/8/8/8/8/K7 w - - 0 1";
export { expect };

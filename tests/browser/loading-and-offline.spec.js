import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "./support/player.js";
import { DIST } from "./support/site.js";

const SECOND_PART = "**/split_*.wasm";

// Gives the function that lets the files through.
async function holdBack(page, files) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => held.then(() => route.continue()));
  return release;
}

test("the first paint is the board, where the live one will stand", async ({
  visitor,
  page,
  site,
}) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("img", { name: "A chess board" })).toBeVisible();
  await expect(page.locator("[data-square]")).toHaveCount(0);
  const places = async () => [
    await page.locator(".board").boundingBox(),
    await visitor.message.boundingBox(),
  ];
  const before = await places();
  release();
  await visitor.sees("e2", "white pawn");
  expect(await places()).toEqual(before);
});

test("the page says so if the wasm cannot load", async ({ visitor, page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await visitor.hears("Arbiter could not be loaded");
});

test("a host's error page is not blamed on the browser", async ({ visitor, page, site }) => {
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "text/html", body: "<p>" }),
  );
  await page.goto(site.url);
  await visitor.hears("Check the connection");
  await expect(page.getByText("too old")).toBeHidden();
});

test.describe("the second part", () => {
  test("is fetched unasked, and the table plays without it", async ({ visitor, page }) => {
    await holdBack(page, SECOND_PART);
    await Promise.all([page.waitForRequest(SECOND_PART), visitor.open()]);
    await visitor.click("f2 f3 e7 e5");
    await visitor.play("a1a4");
    await visitor.hears("in the way");
    await visitor.play("g4 Qh4");
    await visitor.hears("checkmate");
    await page.reload();
    await expect(visitor.moves).toHaveText(["f3", "e5", "g4", "Qh4#"]);
  });

  test("an early tap on Menu waits for it", async ({ visitor, page }) => {
    const release = await holdBack(page, SECOND_PART);
    await visitor.open();
    await visitor.press("Menu");
    await expect(visitor.dialog).toHaveCount(0);
    release();
    await expect(visitor.button("My games")).toBeVisible();
  });

  test("leaves a half-typed move alone when it arrives", async ({ visitor, page }) => {
    const release = await holdBack(page, SECOND_PART);
    await visitor.open();
    await visitor.field.fill("Nf");
    const field = await visitor.field.elementHandle();
    release();
    await visitor.press("Menu");
    await visitor.dialog.waitFor();
    expect(await field.evaluate((it) => [it.isConnected, it.value])).toEqual([true, "Nf"]);
  });

  test("a failed fetch is told of, and the next tap tries again", async ({ visitor, page }) => {
    await page.route(SECOND_PART, (route) => route.abort());
    await visitor.open();
    await visitor.press("Menu");
    await visitor.hears("could not be fetched");
    await page.unroute(SECOND_PART);
    await visitor.menu("My games");
    await expect(visitor.dialog.getByRole("heading", { name: "My games" })).toBeVisible();
  });
});

test("the policy stops a request to another origin", async ({ page, site }) => {
  await page.goto(site.url);
  const directive = await page.evaluate(
    (elsewhere) =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(elsewhere).catch(() => {});
      }),
    site.url.replace("127.0.0.1", "localhost"),
  );
  expect(directive).toBe("connect-src");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  // The same site with another title, and so with its code in another folder.
  function nextBuild(folder, title = "Next") {
    cpSync(DIST, folder, { recursive: true });
    const parts = readdirSync(folder).find((name) => name.startsWith("parts-"));
    cpSync(path.join(folder, parts), folder, { recursive: true });
    rmSync(path.join(folder, parts), { recursive: true });
    const index = path.join(folder, "index.html");
    writeFileSync(
      index,
      readFileSync(index, "utf8").replaceAll(parts, "parts").replace("<title>", `<title>${title} `),
    );
    execFileSync("sh", [path.join(DIST, "../.tools/stamp-worker.sh")], {
      env: { ...process.env, TRUNK_STAGING_DIR: folder },
    });
    return folder;
  }

  async function goOffline(page, site) {
    site.isDown = true;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  }

  test("the app is installable, and works offline after one visit", async ({
    player,
    page,
    site,
  }) => {
    await controlled(page);
    const { errors, data } = await (await page.context().newCDPSession(page)).send(
      "Page.getAppManifest",
    );
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    await player.play("e4");
    await goOffline(page, site);
    const tab = await player.anotherTab("?from=home");
    await tab.play("e5");
    await expect(tab.moves).toHaveText(["e4", "e5"]);
    await tab.say("hint");
    await tab.hears("Ask again");
    await expect(await tab.savedGames()).toHaveCount(1);
  });

  test("the menu works offline, though the one visit never opened it", async ({
    player,
    page,
    site,
  }) => {
    await controlled(page);
    await goOffline(page, site);
    await page.reload();
    await player.menu("Settings");
    await expect(player.dialog.getByRole("heading", { name: "Settings" })).toBeVisible();
  });

  test("a host may redirect index.html", async ({ visitor, page, site }) => {
    site.hidesIndex = true;
    await visitor.open("index.html");
    await controlled(page);
    await visitor.open("index.html");
    await visitor.play("e4");
    await goOffline(page, site);
    for (const address of ["", "index.html"]) {
      await visitor.open(address);
      await visitor.sees("e4", "white pawn");
    }
  });

  test("the kept page opens though the network stalls", async ({ player, page, site }) => {
    await controlled(page);
    site.isStalled = true;
    await page.reload();
    await player.play("e4");
    await player.sees("e4", "white pawn");
  });

  const cacheNames = (page) => page.evaluate(() => caches.keys());

  // Gives the state in which the new worker ends up.
  const update = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });

  test("a failed update leaves no cache, and no update costs the open build", async ({
    player,
    page,
    site,
  }, info) => {
    await controlled(page);
    const before = await cacheNames(page);
    site.folder = nextBuild(info.outputPath("broken"), "Broken");
    rmSync(path.join(site.folder, "icons/icon-512.png"));
    expect(await update(page)).toBe("redundant");
    expect(site.missing.splice(0)).toEqual([expect.stringContaining("icon-512.png")]);
    expect(await cacheNames(page)).toEqual(before);

    for (const title of ["Second", "Third", "Fourth"]) {
      site.folder = nextBuild(info.outputPath(title), title);
      expect(await update(page)).toBe("activated");
    }
    expect(await cacheNames(page)).toHaveLength(3);
    await goOffline(page, site);
    await player.say("hint");
    await player.hears("Ask again");
  });

  test("a cache that another site wiped is filled again", async ({ player, page, site }) => {
    await controlled(page);
    for (const name of await cacheNames(page)) await page.evaluate((it) => caches.delete(it), name);
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => caches.match("index.html").then(Boolean)))
      .toBe(true);
    await goOffline(page, site);
    await page.reload();
    await player.say("hint");
    await player.hears("Ask again");
  });

  test("a new build arrives by itself, and never interrupts a game", async ({
    player,
    page,
    site,
  }, info) => {
    await controlled(page);
    await page.evaluate(async () => {
      await caches.open("another site");
      window.isFirstLoad = true;
      window.updated = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
    });
    await player.play("e4");
    site.folder = nextBuild(info.outputPath("next"));

    await player.anotherTab();
    await page.evaluate(() => window.updated.then(() => {}));
    await expect((await player.anotherTab()).page).toHaveTitle("Next Arbiter");
    await player.play("e5");
    expect(await page.evaluate(() => window.isFirstLoad && caches.has("another site"))).toBe(true);

    await goOffline(page, site);
    await page.reload();
    await expect(page).toHaveTitle("Next Arbiter");
    await expect(player.moves).toHaveText(["e4", "e5"]);
  });
});

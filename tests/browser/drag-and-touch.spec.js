import { expect, PROMOTING, test } from "./support/player.js";

async function hold(player, from, to) {
  const { mouse } = player.page;
  const [start, end] = [await player.centre(from), to.x ? to : await player.centre(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
}

async function drag(player, from, to) {
  await hold(player, from, to);
  await player.page.mouse.up();
}

test("a dragged piece follows the mouse and leaves a ghost", async ({ player, page }) => {
  await hold(player, "g1", "f3");
  const [box, f3] = [await page.locator(".in-hand").boundingBox(), await player.centre("f3")];
  expect(Math.hypot(box.x + box.width / 2 - f3.x, box.y + box.height / 2 - f3.y)).toBeLessThan(3);
  await expect(player.square("g1").locator("i")).toHaveCSS("opacity", "0.3");
  await page.mouse.up();
  await player.sees("f3", "white knight");
  await expect(page.locator(".in-hand, .sliding")).toHaveCount(0);
});

test("an illegal drop explains itself", async ({ player }) => {
  await drag(player, "a1", "a5");
  await player.hears("your pawn on a2 is in the way");
  await drag(player, "d1", "d2");
  await player.hears("your own pawn stands there");
  await drag(player, "e7", "e5");
  await player.hears("It is White's turn");
});

test("a drag is called off from the edge, by Escape or by the right button", async ({
  player,
  page,
}) => {
  await drag(player, "e2", { x: 1270, y: 5 });
  await player.seesHighlighted([]);
  for (const callOff of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(300, 400, { button: "right" }),
  ]) {
    await hold(player, "e2", "e4");
    await callOff();
    await expect(page.locator(".in-hand")).toHaveCount(0);
    await page.mouse.up();
    await player.seesHighlighted([]);
  }
  await expect(player.moves).toHaveCount(0);
});

test("with the king selected, its rook can still be dragged", async ({ player }) => {
  await player.setUp("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await player.click("e1");
  await drag(player, "h1", "h5");
  await player.sees("h5", "white rook");
});

test("Chess960 castling works by drag and by click where the king stays put", async ({
  player,
}) => {
  await player.setUp("6kr/8/8/8/8/8/8/6KR w Hh - 0 1");
  await drag(player, "g1", "h1");
  await player.sees("f1", "white rook");
  await player.click("g8 h8");
  await player.sees("f8", "black rook");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 560 } });

  async function swipe(player, from, to, ending) {
    const session = await player.page.context().newCDPSession(player.page);
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", await player.centre(from));
    await send("touchMove", await player.centre(to));
    await send(ending);
  }

  test("taps play, and put the keyboard away", async ({ player }) => {
    await player.field.focus();
    await player.square("e2").tap();
    await player.square("e4").tap();
    await player.sees("e4", "white pawn");
    await expect(player.field).not.toBeFocused();
  });

  test("a finger drags without scrolling, and a cancelled touch puts back", async ({
    player,
    page,
  }) => {
    await swipe(player, "d2", "d4", "touchCancel");
    await player.hears("back on its square");
    await swipe(player, "e2", "e4", "touchEnd");
    await player.sees("e4", "white pawn");
    await player.sees("d2", "white pawn");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the tap that opens the picker does not also close it", async ({ player }) => {
    await player.setUp(PROMOTING);
    await player.square("b7").tap();
    await player.square("b8").tap();
    await player.dialog.getByRole("button", { name: "Bishop" }).tap();
    await player.sees("b8", "white bishop");
  });

  for (const [place, resting] of [
    ["beside the board", () => ({ x: 150, y: 10 })],
    ["on the board", (player) => player.centre("h5")],
  ]) {
    test(`taps count while another finger rests ${place}`, async ({ player, page }) => {
      const session = await page.context().newCDPSession(page);
      const send = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      const thumb = { ...(await resting(player)), id: 1 };
      const tap = async (control) => {
        const box = await control.boundingBox();
        const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2, id: 2 };
        await send("touchStart", thumb, finger);
        await send("touchEnd", finger);
      };
      await send("touchStart", thumb);
      for (const name of ["e2", "e4", "e7", "e5"]) await tap(player.square(name));
      await expect(player.moves).toHaveText(["e4", "e5"]);
      await tap(player.button("Take back"));
      await expect(player.moves).toHaveText(["e4"]);
    });
  }
});

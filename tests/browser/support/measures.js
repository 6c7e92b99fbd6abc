// Whatever of these is wider or taller than its box.
export const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isCut = (one) =>
      one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2;
    return all.filter(isCut).map((one) => one.textContent || one.outerHTML.slice(0, 120));
  });

// What on the table is cut, overlaps, leaves its panel or the window, or is too small to tap.
// A message may lie over the moves, which scroll, and the promotion picker over the board.
export const misfits = (page) =>
  page.evaluate(() => {
    const SMALLEST_TARGET = 28;
    const PARTS = `.board, [role=status]:not(.silent), [role=status] p, [role=timer], button, input, select,
      p, strong, .side, .name, .captures, .far:not(.silent), .prompt`;
    const parts = [...document.querySelector(".table").querySelectorAll(PARTS)].filter(
      (part) =>
        part.checkVisibility({ opacityProperty: true }) &&
        !part.closest(".unseen, .moves, .opening, [data-square], [role=dialog]"),
    );
    const boxes = new Map(parts.map((part) => [part, part.getBoundingClientRect()]));
    const name = (part) => part.ariaLabel ?? (part.textContent.slice(0, 30) || part.className);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const leaves = (a, b) =>
      Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1;
    const pen = document.createElement("canvas").getContext("2d");
    const cutsPlaceholder = (field) => {
      const { fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
      pen.font = `${fontSize} ${fontFamily}`;
      const room = field.clientWidth - 2 * Number.parseFloat(getComputedStyle(field).paddingLeft);
      return pen.measureText(field.placeholder).width > room;
    };
    const found = parts.flatMap((part, index) => {
      const box = boxes.get(part);
      const faults = {
        "is cut":
          part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2,
        "cuts its placeholder": part.placeholder && cutsPlaceholder(part),
        "leaves its panel": leaves(box, part.closest(".table > *").getBoundingClientRect()),
        "leaves the window": leaves(box, new DOMRect(0, 0, innerWidth, innerHeight)),
        "is too small":
          part.matches("button, input") && Math.min(box.width, box.height) < SMALLEST_TARGET - 0.5,
      };
      for (const other of parts.slice(index + 1))
        faults[`overlaps ${name(other)}`] ||=
          !part.contains(other) && overlap(box, boxes.get(other));
      return Object.keys(faults)
        .filter((fault) => faults[fault])
        .map((fault) => `${name(part)} ${fault}`);
    });
    const { x, y, width } = document.querySelector(".board").getBoundingClientRect();
    return { found, board: `${x}, ${y}, ${width} wide` };
  });

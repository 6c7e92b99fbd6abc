// Prints a worksheet, and looks at the paper with Poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const SET = new URL("../../frozen/v1-set.txt", import.meta.url);
const PRINTOUT = new URL("../../../target/worksheet.pdf", import.meta.url);
const DIAGRAMS = 3;
const SQUARE_MM = 6.4;
const DARK_SQUARE = 0xc7;
const PIXELS_A_MM = 5;

export async function printWorksheet(browser, site) {
  await browser.open(site.url + readFileSync(SET, "utf8").trim());
  await browser.press("Print or keep");
  await browser.press("Print a worksheet");
  await browser.sees("dialog", "Answers");
  const input = await browser.print();
  mkdirSync(new URL(".", PRINTOUT), { recursive: true });
  writeFileSync(PRINTOUT, input);

  const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  const pages = text.split("\f").slice(0, -1);
  assert.equal(pages.length, 2, "the exercises and the answers have a page each");
  assert.match(pages[0], /Mate in 2/);
  assert.doesNotMatch(text, /Print|Menu|My games/, "no button is printed");

  const options = ["-gray", "-singlefile", "-r", String(PIXELS_A_MM * 25.4), "-"];
  const picture = execFileSync("pdftoppm", options, { input, maxBuffer: 1 << 24 });
  const shaded = picture.filter((grey) => Math.abs(grey - DARK_SQUARE) < 4).length;
  const squares = shaded / (SQUARE_MM * PIXELS_A_MM) ** 2 / DIAGRAMS;
  // Pieces and blurred edges hide a little of the 32.
  assert.ok(squares > 26 && squares < 34, `a diagram has ${squares} dark squares`);
}

// The oldest browsers that are supported, and those older still.
import { readFileSync } from "node:fs";
import {
  ADOPTED_SHEETS_SUPPORT,
  OLDEST,
  tooNew,
  WASM_POLICY_SUPPORT,
} from "./support/compatibility.js";
import { expect, test } from "./support/player.js";
import { inEveryState } from "./support/states.js";

// A browser that lacks one of these loses only what is said here.
const HARMLESS = {
  "cursor:pointer": "a tablet has no cursor",
  "cursor:default": "a tablet has no cursor",
  "resize:vertical": "a text box keeps its height",
  "forced-color-adjust:none": "such a browser forces no colours, or forces the board's too",
  "@page": "the print dialog's own margins",
  "print-color-adjust:exact": "pieces print only if backgrounds do",
  "scrollbar-width:thin": "a scroll bar of the usual width",
  "scrollbar-width:none": "a scroll bar of the usual width",
  "font-family:ui-monospace,monospace": "the next font in the list",
};

test("the check knows styles that are too new", () => {
  for (const sheet of [
    'a::after { content: "a" / "" }',
    "@media (scripting: none) { a { top: 0 } }",
    "a:has(b) { top: 0 }",
    "a { width: 5lh }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { text-wrap: balance }",
    "a { user-select: none }",
    "a { & b { top: 0 } }",
  ])
    expect(tooNew(sheet), sheet).not.toEqual([]);
});

test("the built styles suit the oldest browsers", async ({ player, page }) => {
  const sheets = new Set();
  await inEveryState(player, async () => {
    for (const sheet of await page.locator("style").allTextContents()) sheets.add(sheet);
  });
  expect(sheets.size).toBeGreaterThan(20);
  const found = new Set([...sheets].flatMap(tooNew));
  expect([...found].filter((name) => !(name in HARMLESS))).toEqual([]);
});

test("the oldest browsers know the policy, and the README and the page name them", () => {
  for (const [browser, version] of Object.entries(OLDEST))
    expect(Number(WASM_POLICY_SUPPORT[browser].version_added)).toBeLessThanOrEqual(version);
  const named = `Safari ${OLDEST.safari}\\b.* ${OLDEST.chrome}\\b.*Firefox ${OLDEST.firefox}\\b`;
  for (const file of ["README.md", "index.html"])
    expect(readFileSync(new URL(`../../${file}`, import.meta.url), "utf8")).toMatch(RegExp(named));
});

test("the sign of age that the page looks for parts Safari at the oldest version", () => {
  const since = (browser) => Number([ADOPTED_SHEETS_SUPPORT[browser]].flat()[0].version_added);
  for (const [browser, version] of Object.entries(OLDEST))
    expect(since(browser)).toBeLessThanOrEqual(version);
  expect([since("safari"), since("safari_ios")]).toEqual([OLDEST.safari, OLDEST.safari_ios]);
});

for (const [lack, age] of Object.entries({
  "the policy's word for wasm": () => {
    WebAssembly.instantiateStreaming = () => Promise.reject(new EvalError());
    WebAssembly.instantiate = WebAssembly.instantiateStreaming;
  },
  "small viewport units": () => {
    CSS.supports = () => false;
  },
  "adopted style sheets": () => delete Document.prototype.adoptedStyleSheets,
  dialogs: () => delete window.HTMLDialogElement,
  "the wasm's instructions": () => {
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());
    WebAssembly.instantiate = WebAssembly.instantiateStreaming;
  },
})) {
  test(`a browser without ${lack} is told that it is too old`, async ({ visitor, page, site }) => {
    await page.addInitScript(age);
    await page.goto(site.url);
    await expect(visitor.message).toHaveText(/^\s*This browser is too old.*Safari 16\.4/, {
      useInnerText: true,
    });
  });
}

// The catalogues as a test reads them, and a browser whose language and voices a test controls.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "./player.js";

const LOCALES = path.join(import.meta.dirname, "../../../static/locales");
export const CODES = readdirSync(LOCALES).filter((code) => code !== "en");

function catalogue(code) {
  const files = readdirSync(path.join(LOCALES, code)).filter((name) => name.endsWith(".ftl"));
  return files.map((name) => readFileSync(path.join(LOCALES, code, name), "utf8")).join("\n");
}

// Only for a message that is plain text on one line.
export const says = (code, id) => catalogue(code).match(new RegExp(`^${id} = (.*)`, "m"))[1];

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ";

// English with every letter accented, and each word of five letters or more a letter longer.
export function pseudoCatalogue() {
  const disguise = (word) =>
    [...word, ...(word.length >= 5 ? "e" : "")]
      .map((one) => ACCENTED[LETTERS.indexOf(one)])
      .join("");
  const syntax = /^#.*|^ *\.?[\w-]+ =|^ *\*?\[[\w-]+\]|\{ *"[^"]*" *\}|\{[^}\n]*\}?/;
  const parts = new RegExp(`(${syntax.source})|[a-zA-Z]+`, "gm");
  return `${catalogue("en").replace(parts, (word, kept) => kept ?? disguise(word))}# end`;
}

export async function switchBrowserTo(page, code) {
  await page.evaluate((code) => {
    Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, code);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

// `window.spoken` then lists what was said, as "voice: text", and each "cancel".
export function giveVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => voices.map((voice) => ({ voiceURI: voice.name, ...voice })),
      speak: ({ voice, text }) => window.spoken.push(`${voice.name}: ${text}`),
      cancel: () => window.spoken.push("cancel"),
    });
  }, voices);
}

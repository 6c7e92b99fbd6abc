// Which voice reads aloud, among voices as each browser lists them.
import { giveVoices } from "./support/languages.js";
import { expect, test } from "./support/player.js";

const voice = (lang, more) => ({ name: lang, lang, localService: true, ...more });
const apple = (lang) => voice(lang, { default: true, voiceURI: `com.apple.voice.compact.${lang}` });
const JOKE = voice("en-US", { name: "Bells", default: true });
const WEBKIT = [JOKE, ...["en-AU", "en-GB", "en-US", "fr-CA", "fr-CH", "fr-FR"].map(apple)];
const ANDROID = ["eng-GBR-f00", "eng-US-f000", "spa-ESP-f00", "spa-MEX-f00"].map((tag) =>
  voice(tag),
);

for (const [locale, language, voices, chosen] of [
  ["en-US", "", WEBKIT, "en-US"],
  ["en-AU", "", WEBKIT, "en-AU"],
  ["fr-BE", "", WEBKIT, "fr-FR"],
  ["de-CH", "fr", WEBKIT, "fr-CH"],
  ["en-US", "", ANDROID, "eng-US-f000"],
  ["es-MX", "", ANDROID, "spa-MEX-f00"],
  ["zh-TW", "", [voice("zh_CN"), voice("cmn-Hant-TW")], "cmn-Hant-TW"],
  ["en-NZ", "", [voice("en-GB"), voice("en-IN", { default: true })], "en-IN"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a player with ${locale} hears the voice ${chosen}`, async ({ visitor, page }) => {
      await giveVoices(page, voices);
      await page.addInitScript((language) => {
        localStorage.setItem("arbiter:setting:aloud", "on");
        localStorage.setItem("arbiter:setting:language", language);
      }, language);
      await visitor.open();
      await visitor.click("e2 e4");
      await expect.poll(() => page.evaluate(() => window.spoken.at(-1))).toMatch(`${chosen}: `);
    });
  });
}

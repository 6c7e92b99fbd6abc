// A set of three exercises as homework, and a result of it.
import { readFileSync } from "node:fs";

const frozen = (name) =>
  readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8").trim();

export const SET_LINK = `#${new URLSearchParams(frozen("v1-homework.txt")).get("set")}`;
export const RESULT_LINK = `#${frozen("v1-result-link.txt")}`;

export async function giveName(player, name) {
  await player.dialog.getByLabel(/^(Your|Another) name$/).fill(name);
  await player.press("Add");
}

// Each step is a button, a typed `hint`, or a move. One with a question mark is wrong.
export async function work(player, steps) {
  for (const step of steps.split(" ")) {
    if (/^(Start|Next|Skip|Result)$/.test(step)) await player.press(step);
    else await player.say(step.replace("?", ""));
    if (step.endsWith("?")) await player.page.locator('.primary[value="true"]').waitFor();
  }
}

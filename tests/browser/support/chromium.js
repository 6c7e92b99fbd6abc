// Finds a Chromium. Run as a program, it exits with 1 if there is none.
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

export function chromiumPath() {
  const folders = process.env.PATH.split(path.delimiter);
  const names = ["google-chrome", "chromium", "chromium-browser"];
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

export const launch = () => chromium.launch({ executablePath: chromiumPath() });

// For `addInitScript`.
export function pretendCores(count) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: count });
}

if (process.argv[1] === import.meta.filename) process.exitCode = chromiumPath() ? 0 : 1;

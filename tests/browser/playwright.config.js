import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./support/chromium.js";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  outputDir: "../../target/browser-tests",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromiumPath() },
    permissions: ["clipboard-read", "clipboard-write"],
    // The offline tests switch the worker on. Elsewhere it would only hide the requests.
    serviceWorkers: "block",
  },
});

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

/** The browser that CHROMIUM names, or one on PATH. With neither, Playwright uses its own. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  reporter: "list",
  // Generous, since no test is about speed and a machine may be busy.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: chromium() },
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "export", testIgnore: "watch.spec.ts" },
    { name: "watch", testMatch: "watch.spec.ts" },
  ],
});

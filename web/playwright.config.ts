import { defineConfig } from "@playwright/test";

/** For `test.use`, with further flags such as those for fake devices. */
export const chromiumWith = (...flags: string[]) => ({
  executablePath: process.env.TABLEMATE_CHROMIUM || undefined,
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    ...flags,
  ],
});

// The limits only end a test that is stuck. They are far above what a busy machine needs.
export default defineConfig({
  testDir: "e2e",
  // Most of a test is spent waiting for the agent.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: chromiumWith(),
  },
});

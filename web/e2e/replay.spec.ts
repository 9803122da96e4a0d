import { expect } from "@playwright/test";
import { chromiumWith } from "../playwright.config";
import { expectAccessible, test } from "./support/fixtures";

test.use({
  viewport: { width: 800, height: 600 },
  permissions: ["camera"],
  launchOptions: chromiumWith("--use-fake-device-for-media-stream"),
});

// The agent has no body, which is slow to draw in software.
const STUDY = `
format = 1
title = "A game"
senses.chat = true
agent = { replies.libraries = ["replies.csv"], visible = false }
steps = [
  { consent = "consent.md" },
  { devices = { camera_recording = "required" } },
  { round = "checkers", senses = ["camera_recording"] },
]
`;
const [ASKED, REPLY] = ["<b>Where</b> do I go?", "Forward is the only way that my pieces know."];

test("a session is watched again with its voice, its recording and the reason for a line", async ({
  server,
  participant,
  page,
}) => {
  server.write({
    "study.toml": STUDY,
    "replies.csv": `keywords,reply\nwhere + go,${REPLY}\n`,
    "consent.md": "# Consent",
    "debriefing.md": "# About",
  });
  await server.serve();
  await participant.agree(server.link);
  await participant.checkDevices("camera_recording");
  await page.getByRole("textbox", { name: "Type a message" }).fill(ASKED);
  await page.keyboard.press("Enter");
  await expect(page.locator(".bubble.theirs")).toHaveText(REPLY);
  await expect(page.locator(".bubble.theirs")).toBeHidden();

  await page.goto(`${server.home}console/sessions`);
  await page.getByLabel("Password").fill(server.newPassword());
  await page.keyboard.press("Enter");
  await page.getByRole("row", { name: "Real Unfinished" }).getByRole("link").click();
  const screen = page.frameLocator("iframe");
  await expect(screen.locator("h1")).toHaveText("Consent");

  const line = page.getByRole("button", { name: REPLY });
  await expect(line).toContainText(`In answer to “${ASKED}”`);
  await expect(line).toContainText("replies.csv:2");
  await line.click();
  await expect(screen.locator(".bubble.theirs")).toHaveText(REPLY);
  const scrubber = page.getByRole("slider", { name: "Time" });
  const began = Number(server.export()("recordings")[0]?.t_ms);
  const filmed = () => page.locator("video").evaluate((video: HTMLVideoElement) => 1000 * video.currentTime);
  await expect.poll(filmed).toBeCloseTo(Number(await scrubber.inputValue()) - began, -2);
  await expect(page.locator(".replay-notice")).toBeHidden();
  await expectAccessible(page);

  const voice = page.waitForResponse("**/media/*");
  await scrubber.press("Space");
  expect((await voice).headers()["content-type"]).toBe("audio/wav");
  await expect(page.locator("video")).toHaveJSProperty("paused", false);
  await scrubber.press("Space");
  await scrubber.press("Home");
  await expect(screen.locator("h1")).toHaveText("Consent");
});

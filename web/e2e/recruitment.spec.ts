import { expect, type Page } from "@playwright/test";
import { chromiumWith } from "../playwright.config";
import type { OpenedSeat } from "../src/console/field/wire";
import type { Joined } from "../src/wire";
import { expectAccessible, test } from "./support/fixtures";
import { researcher } from "./support/researcher";
import type { Server } from "./support/server";

test.use({
  viewport: { width: 390, height: 844 },
  permissions: ["microphone", "clipboard-read", "clipboard-write"],
  launchOptions: chromiumWith("--use-fake-device-for-media-stream"),
});

async function serve(server: Server, recruitment: string, steps = `{ page = "page.md" }`): Promise<void> {
  server.write({
    "study.toml": `format = 1
title = "A study"
steps = [{ consent = "consent.md" }, ${steps}]
[recruitment]
${recruitment}`,
    "consent.md": "# Consent",
    "page.md": "# A page",
    "closed.md": "# We have all that we need",
    "debriefing.md": `# What this was about${"\n\nThere is much to say.".repeat(40)}`,
  });
  await server.serve();
}

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

test("each id has its own seat and exit, and a link that begins nothing says why", async ({
  server,
  participant,
  page,
}) => {
  await serve(
    server,
    `links = "prolific"\nclosing = "closed.md"\nexits = { complete = "C7KQ2M", otherwise = "C5TB4N" }`,
  );
  const link = (id: string, submission = "first") =>
    `${server.link}?PROLIFIC_PID=${id}&SESSION_ID=${submission}`;
  await participant.agree(link("person-a"));
  await participant.press("Continue");
  const back = page.getByRole("link", { name: "Return to the recruiting site" });
  await expect(back).toBeInViewport({ ratio: 1 });
  await expect(back).toHaveAttribute("href", /^https:.*C7KQ2M$/);
  await participant.button("Copy").click();
  await expect(participant.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("C7KQ2M");
  await expectAccessible(page);

  await page.goto(link("person-b"));
  await expect(heading(page)).toHaveText("Consent");
  await page.goto(`${link("person-a")}&new`);
  await expect(back).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("person-");
  await page.goto(link("person-a", "second"));
  await expect(heading(page)).toHaveText("You have been in this study before");
  await page.goto(server.link);
  await expect(heading(page)).toHaveText("This link is not complete");

  const order = await researcher(server, page);
  await order("studies/study/closed", { is_closed: true });
  await page.goto(link("person-c"));
  await expect(heading(page)).toHaveText("We have all that we need");
  await expect(back).toHaveAttribute("href", /C5TB4N$/);
  await expectAccessible(page);
});

test("a small screen is told what it lacks", async ({ server, participant, page }) => {
  await serve(
    server,
    `id_parameter = "id"\nscreen = { width = 1024, height = 600, frame_rate = 2 }\nexits.no_device = "SMALL"`,
  );
  async function giveUp(): Promise<void> {
    await participant.button("I have no other device").click();
    await participant.button("Yes, end it").click();
  }
  await page.goto(`${server.link}?id=a`);
  await expect(page.getByRole("row", { name: "Width" })).toContainText("1024390");
  await expectAccessible(page);
  await giveUp();
  await expect(page.getByText("SMALL", { exact: true })).toBeVisible();

  await page.goto(`${server.link}?id=b`);
  await expect(heading(page)).toHaveText("This screen is too small for the study");
  await page.setViewportSize({ width: 1024, height: 600 });
  await participant.button("Check again").click();
  await expect(heading(page)).toHaveText("Consent");

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${server.link}?id=b&new`);
  await giveUp();
  await expect(page.getByText("You have already begun")).toBeVisible();
});

test("a seat from the console is kept apart from the browser's own", async ({
  server,
  participant,
  page,
}) => {
  await serve(server, "");
  await participant.agree(server.link);
  const order = await researcher(server, page);
  const { token, session } = await order<OpenedSeat>("studies/study/seats", { parameters: {} });
  await page.goto(`${server.link}#seat=${token}`);
  await expect(heading(page)).toHaveText("Consent");
  expect(page.url()).not.toContain(token);
  await participant.reload();
  await expect(heading(page)).toHaveText("Consent");

  await order(`sessions/${session}/erase`);
  await expect(heading(page)).toHaveText("This visit is no longer open");
  await page.goto(server.link);
  await expect(heading(page)).toHaveText("A page");
  await page.goBack();
  await expect(heading(page)).toHaveText("This visit is no longer open");
});

test("a pause holds everything, and the exit waits for recordings, but not for ever", async ({
  server,
  participant,
  page,
}) => {
  const recorded = `{ page = "page.md", senses = ["microphone_recording"] }`;
  await serve(
    server,
    `exits.complete = "DONE"`,
    `{ devices = { microphone_recording = "required" } }, ${recorded}, ${recorded}`,
  );
  await page.clock.install();
  await page.route("**/api/recordings/**", (route) => route.abort());
  const joining = page.waitForResponse("**/api/join/*");
  await participant.agree(server.link);
  const { session } = (await (await joining).json()) as Joined;
  await participant.checkDevices("microphone_recording");

  const order = await researcher(server, page);
  const oversee = (wish: object) => order(`sessions/${session}/oversee`, wish);
  const notice = page.getByRole("alertdialog", { name: "The study is paused" });
  await oversee({ type: "pause" });
  await expect(notice).toBeFocused();
  await expectAccessible(page);
  for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
  await expect(notice).toBeVisible();
  const step = Number(participant.view?.step);
  await oversee({ type: "advance", step });
  await oversee({ type: "resume" });
  await expect(page.locator(`main[data-step="${step + 1}"]`)).toBeFocused();

  await expect.poll(() => participant.sent.filter((type) => type === "record").length).toBeGreaterThan(1);
  await participant.press("Continue");
  await expect(page.getByText("The last step will then appear here")).toBeInViewport();
  await expect(page.getByText("DONE", { exact: true })).toBeHidden();
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByText("DONE", { exact: true })).toBeInViewport({ timeout: 200 });
  }).toPass();
});

test("the first page of a study is light", async ({ server, participant, page }) => {
  await server.serveTemplate("sociable-checkers", "agent.voice.en=none");
  await page.goto(server.link);
  await participant.screen("consent");
  await page.waitForLoadState("networkidle");
  const loads = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) =>
        entry instanceof PerformanceResourceTiming ? [[entry.name, entry.transferSize] as const] : [],
      ),
  );
  const bytes = loads.reduce((sum, [, size]) => sum + size, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes, loads.join("\n")).toBeLessThan(500_000);
});

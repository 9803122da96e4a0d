import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";

test("the gallery leads to a preview, which a reload resumes", async ({ server, participant, page }) => {
  await server.demoWithoutDownloads();
  await page.goto(server.home);
  const card = page.getByRole("article").filter({ has: page.locator("[href^='/s/sociable-checkers?']") });
  const href = (name: string) => card.getByRole("link", { name }).getAttribute("href");
  expect(await href("Take it in English")).toBe("/s/sociable-checkers?new&lang=en");
  expect(await href("Take it in Korean")).toBe("/s/sociable-checkers?new&lang=ko");
  await expect(page.locator("[href='/s/survey?new']")).toHaveText("Take the whole study");
  expect(await href("See a report")).toBe("/demo/report/sociable-checkers");
  await expect(page.getByRole("link", { name: "Open the console" })).toHaveAttribute("href", "/console");
  await expectAccessible(page);

  await card.getByRole("link", { name: "no_agent" }).click();
  await participant.button("English").click();
  expect((await participant.screen("round")).agent).toBeNull();
  await expect(page).toHaveURL(`${server.home}s/sociable-checkers`);
  await participant.reload();
  await participant.screen("round");
  expect(server.export()("sessions")).toHaveLength(1);
});

test("the demo says so when it casts robots in place of people", async ({ server, participant, page }) => {
  await server.demoWithoutDownloads();
  await page.goto(server.home);
  const card = page.getByRole("article").filter({ has: page.locator("[href^='/s/sociable-games?']") });
  await expect(card).toContainText("so robots stand in");
  await card.getByRole("listitem").last().getByRole("link").click();
  expect((await participant.screen("round")).agent?.character?.type).toBe("robot");
  await expect(page.locator(".notice")).toContainText("so robots stand in");
  await expect(page.locator(".notice")).toContainText("it speaks in subtitles. The terminal says why.");

  await page.setViewportSize({ width: 360, height: 640 });
  const height = async (part: string) => (await page.locator(part).boundingBox())?.height ?? NaN;
  expect(await height(".notice")).toBeLessThanOrEqual(await height(".header"));
  await page.locator(".notice").press("Enter");
  await expect.poll(() => height(".notice")).toBeGreaterThan(await height(".header"));
});

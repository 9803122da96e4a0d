import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";

test("the gallery leads to a preview, which a reload resumes", async ({ server, participant, page }) => {
  await server.demo();
  await page.goto(server.home);
  const card = page.getByRole("article").filter({ has: page.locator("[href^='/s/sociable-checkers?']") });
  const href = (name: string) => card.getByRole("link", { name }).getAttribute("href");
  expect(await href("Take the whole study")).toBe("/s/sociable-checkers?new");
  expect(await href("See a report")).toBe("/demo/report/sociable-checkers");
  await expectAccessible(page);

  await card.getByRole("link", { name: "no_agent" }).click();
  expect((await participant.screen("round")).agent).toBeNull();
  await expect(page).toHaveURL(`${server.home}s/sociable-checkers`);
  await participant.reload();
  await participant.screen("round");
  expect(server.export()("sessions")).toHaveLength(1);
});

test("a browser without WebGL says so, on screen and in the data", async ({ server, participant, page }) => {
  await server.demo();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${server.home}s/sociable-checkers?preview=gaze_only`);
  await participant.screen("round");
  await expect(page.getByRole("alert")).toHaveText("This browser cannot show Pip. You can still play.");
  await expect.poll(() => server.export()("sessions")).toMatchObject([{ body_failed: "true" }]);
});

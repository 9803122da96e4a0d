import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";

test.use({ viewport: { width: 360, height: 640 } });

/** Tabs forward to `target`, then presses the keys. */
async function keys(page: Page, target: Locator, ...presses: string[]): Promise<void> {
  await expect(target).toBeVisible();
  while (!(await target.evaluate((element) => element.contains(document.activeElement)))) {
    await page.keyboard.press("Tab");
  }
  for (const key of presses) await page.keyboard.press(key);
}

test("every control works by keyboard on a phone, across a reload", async ({ server, participant, page }) => {
  const radios = (name: string) => page.getByRole("radiogroup", { name });
  const days = page.getByRole("textbox", { name: "On how many" });
  const remark = page.getByRole("textbox", { name: "never say" });
  const slider = page.getByRole("slider");
  const down = (times: number) => Array<string>(times).fill("ArrowDown");

  await server.serveTemplate("survey");
  await page.goto(server.link);
  await keys(page, participant.button("I agree"), "Enter");
  await participant.screen("questionnaire");
  await expect(page.getByRole("main")).toBeFocused();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await expect(slider).toHaveAttribute("aria-valuetext", /Not answered/);

  await keys(page, participant.button("Continue"), "Enter");
  await expect(days).toBeFocused();
  await expect(page.getByText("Please answer this question.")).toHaveCount(8);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  await keys(page, days, "3", "Enter");
  await expect.poll(() => server.export()("answers")).toMatchObject([{ item: "days_played", value: "3" }]);
  await keys(page, days, "0");
  await expect(days).toHaveAccessibleDescription("Please enter a number from 0 to 7.");
  await expect.poll(() => server.export()("answers")).toEqual([]);
  await keys(page, days, "Backspace", ",", "0");

  await keys(page, radios("Have you ever spoken"), "Space");
  await keys(page, radios("How often"), ...down(3));
  await keys(page, radios("at ease"), "Space");
  await keys(page, radios("in my home"), ...down(1));
  await keys(page, radios("uneasy"), ...down(2));
  await keys(page, radios("for help"), ...down(6));
  await keys(page, radios("ideal computer opponent"), ...down(4));
  await keys(page, slider, "ArrowRight", "ArrowRight");
  await keys(page, remark, "x");
  await keys(page, participant.button("Clear answer"), "Enter");
  await expect(remark).toBeFocused();
  // The reload comes straight after the last key, with no pause and no blur to save it.
  await page.keyboard.type('No "gg", <b>ever</b>');
  await participant.reload();

  await expect(days).toHaveValue("3");
  await expect(slider).toBeInViewport();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(7);
  await expect(slider).toHaveValue("60");
  await expect(remark).toHaveValue('No "gg", <b>ever</b>');
  await keys(page, participant.button("Continue"), "Enter");
  await participant.screen("end");

  const table = server.export();
  expect(table("sessions")).toMatchObject([{ status: "complete" }]);
  expect(Object.fromEntries(table("answers").map(({ item, value }) => [item, value]))).toEqual({
    days_played: "3",
    used_assistant: "Yes",
    assistant_use: "4",
    comfort_1: "1",
    comfort_2: "2",
    comfort_3: "3",
    comfort_4: "7",
    ideal_opponent: "5",
    would_play: "60",
    never_say: 'No "gg", <b>ever</b>',
  });
});

test("a click in the very middle of an untouched slider answers it", async ({
  server,
  participant,
  page,
}) => {
  await server.serveTemplate("survey");
  await participant.agree(server.link);
  await page.getByRole("slider").click();
  await expect.poll(() => server.export()("answers")).toMatchObject([{ item: "would_play", value: "50" }]);
});

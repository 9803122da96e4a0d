import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";
import type { Server } from "./support/server";

const TITLE = "<i>Trust</i> & tea";
const STUDY = `
format = 1
title = "${TITLE}"
debriefing = "debriefing.md"
link.score = { min = 0, max = 30 }
recruitment = { links = "single_use", places = 4 }
steps = [{ consent = "consent.md" }, { page = "first.md" }, { page = "second.md" }]
`;

const button = (within: Page | Locator, name: string) => within.getByRole("button", { name });

async function logIn(page: Page, server: Server, path: string): Promise<void> {
  await page.goto(`${server.home}console${path}`);
  await page.getByLabel("Password").fill(server.newPassword());
  await page.keyboard.press("Enter");
}

async function downloaded(control: Locator): Promise<[name: string, text: string]> {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test.beforeEach(async ({ server }) => {
  server.write({
    "study.toml": STUDY,
    "consent.md": "# Consent",
    "first.md": "# Score {{score}}",
    "second.md": "# Second",
    "debriefing.md": "# About",
  });
  await server.serve();
});

test("a researcher invites a person, steps into their session, publishes, exports and erases", async ({
  server,
  participant: { page },
  browser,
}) => {
  await logIn(page, server, "");
  await page.getByRole("link", { name: "Run the study" }).click();
  await expect(page.locator("h1")).toHaveText(TITLE);
  await page.getByLabel("How many").fill("2");
  await page.keyboard.press("Enter");
  const [, links] = await downloaded(button(page, "Download as CSV"));
  const [, link = "", key = ""] = /"(.+\?key=(\w+))"/.exec(links) ?? [];

  const theirs = await browser.newPage();
  await theirs.goto(`${link}&score=7`);
  await button(theirs, "I agree").click();
  const row = page.getByRole("listitem").filter({ hasText: key });
  await expect(row).toContainText(/Page.*Connected/);
  await expectAccessible(page);

  await row.getByRole("link", { name: "Watch" }).click();
  const watched = page.frameLocator("iframe").locator("h1");
  await expect(watched).toHaveText("Score 7");
  await button(page, "Pause").click();
  await expect(page.getByText("This session is paused.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Resume").click();
  // An order quotes the step that the researcher saw, so it cannot skip the next one.
  await button(page, "Advance…").click();
  await button(theirs, "Continue").click();
  await expect(watched).toHaveText("Second");
  const dialog = page.getByRole("dialog");
  await button(dialog, "Advance").click();
  await expect(dialog.getByRole("alert")).toContainText("meant for an earlier moment");
  await page.keyboard.press("Escape");
  await expect(button(page, "Advance…")).toBeFocused();
  await expect(page.getByRole("region", { name: "This session" })).toContainText("second");
  await page.keyboard.press("Enter");
  await button(dialog, "Advance").click();
  await expect(theirs.getByRole("heading", { name: "About" })).toBeVisible();
  await theirs.close();

  await page.getByRole("link", { name: TITLE }).click();
  await expect(page.getByText("1 of 4 places taken")).toBeVisible();
  await expect(page.getByText("2 links, 1 used")).toBeVisible();
  await button(page, "Close the study").click();
  await expect(button(page, "Open the study")).toBeVisible();
  server.write({ "second.md": "# {{nothing}}" });
  await button(page, "Publish edits").click();
  await expect(page.getByRole("list", { name: "Faults" })).toContainText("second.md");
  server.write({ "second.md": "# Edited" });
  await button(page, "Publish edits").click();
  await expect(page.locator(".versions li")).toHaveText([/Current0 people/, /1 person/]);
  await page.getByLabel("Include external ids").check();
  expect(await downloaded(button(page, "Download the export"))).toEqual([
    "study-export-with-ids.zip",
    expect.stringContaining("identities.csv"),
  ]);
  const [preview] = await Promise.all([page.waitForEvent("popup"), button(page, "Open a preview").click()]);
  await expect(preview.locator("h1")).toHaveText("Consent");
  await preview.close();

  await page.goto(`${server.home}console/sessions?search=${key}`);
  await button(page, "Exclude…").click();
  await page.keyboard.type("Knew the hypothesis\n");
  await expect(page.getByRole("row", { name: key })).toContainText(/Complete Excluded\s*Knew the hypothesis/);
  await expectAccessible(page);
  await page.getByRole("row").getByRole("link").click();
  await button(page, "Include").click();
  await expect(button(page, "Exclude…")).toBeVisible();
  await button(page, "Erase…").click();
  await button(dialog, "Erase for good").click();
  await expect(page.locator("h1")).toHaveText("This session is erased");
  await page.getByRole("link", { name: "Back to the sessions" }).click();
  await expect(page.locator("tbody tr")).toHaveText([/Pilot/]);
});

test("the kiosk warns of a known id, and leaves no login behind", async ({
  server,
  participant: { page },
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await logIn(page, server, "/studies/study/kiosk");
  const id = page.getByLabel("Participant's id");
  await id.fill("P01");
  await button(page, "Use another device").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Seat the next person").click();
  await page.keyboard.type("p01\n");
  await expect(page.locator("main").getByRole("alert")).toContainText("p01 already has a session");
  await button(page, "Enter another id").click();
  await id.fill("P02");
  await page.getByLabel("score").fill("28");
  await button(page, "Start on this computer").click();
  await button(page, "I agree").click();
  await expect(page.locator("h1")).toHaveText("Score 28");
  expect((await page.request.get(`${server.home}api/console/studies`)).status()).toBe(401);
});

import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";

test("declining leads to the debriefing", async ({ server, participant, page }) => {
  await server.serveTemplate("survey");
  await page.goto(server.link);
  await participant.screen("consent");
  await expect(participant.button("Leave the study")).toHaveCount(0);
  await expectAccessible(page);
  await participant.press("I do not agree");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("About this survey");
  await expectAccessible(page);
  expect(server.export()("sessions")).toMatchObject([{ status: "declined" }]);
});

test("withdrawing during a game leads to the debriefing", async ({ server, participant, page }) => {
  await server.serveCheckers("agent.comments.enabled=false");
  await participant.agree(server.link);
  await participant.screen("page");
  await expectAccessible(page);
  await participant.carryOn();

  await participant.button("Leave the study").click();
  await expectAccessible(page);
  await participant.button("Stay").click();
  await participant.screen("round");

  await participant.button("Leave the study").click();
  await participant.press("Yes, leave");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("About this study");
  await expect(participant.button("Leave the study")).toHaveCount(0);
  expect(server.export()("sessions")).toMatchObject([{ status: "withdrawn" }]);
});

import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";
import { watchFrames } from "./support/frames";
import { OFTEN } from "./support/participant";

// A small game is quick to draw in software.
test.use({ viewport: { width: 390, height: 700 } });

const STUDY = `
format = 1
title = "An island"
game = { start = "researcher", tutorial = false, danger = 0 }
agent = { visible = false, voice.en = "none", play.by = "wizard" }
steps = [{ consent = "consent.md" }, { round = "campfire", length = "10m" }]
[wizard]
`;

test("the researcher starts and pauses a game, in which a wizard drives the agent's character", async ({
  server,
  participant,
  page,
  browser,
}) => {
  server.write({ "study.toml": STUDY, "consent.md": "# Consent", "debriefing.md": "# About" });
  await server.serve();
  const frame = watchFrames(page);

  const lab = await browser.newContext({ viewport: { width: 900, height: 560 } });
  const faults: string[] = [];
  lab.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  const [researcher, wizard] = [await lab.newPage(), await lab.newPage()];
  await researcher.goto(`${server.home}console`);
  await researcher.getByLabel("Password").fill(server.newPassword());
  await researcher.keyboard.press("Enter");
  const games = researcher.getByRole("region", { name: "Live games" });
  const steer = (name: string) => games.getByRole("button", { name, exact: true }).click();
  await expect(games).toContainText("Nobody is playing");

  await participant.agree(server.link);
  await wizard.goto(`${server.home}console/wizard`);
  await wizard.getByLabel("Your name or initials").fill("Merlin");
  await wizard.keyboard.press("Enter");
  await wizard.getByRole("button", { name: "Sit down" }).click();
  const { you } = await participant.screen("survival");
  await expect(games).toContainText("Not everyone is ready");
  await participant.button("Start").click();
  await expect(games).toContainText("Ready to start");
  await expect(page.getByText("The researcher will start the game.")).toBeVisible();
  await expectAccessible(researcher);
  await steer("Start");

  const sign = wizard.locator(".sign h2");
  await expect(sign).toHaveText("You are driving");
  await expect(wizard.locator(".reins-game canvas")).toBeVisible();
  await expect.poll(() => frame()?.tick, OFTEN).toBeGreaterThan(0);
  const east = (own: boolean) => frame()?.players.find(({ player }) => (player === you) === own)?.x ?? NaN;
  const before = { own: east(true), agent: east(false) };
  await wizard.keyboard.down("d");
  await expect.poll(() => east(false), OFTEN).toBeGreaterThan(before.agent + 2);
  await wizard.keyboard.up("d");
  expect(east(true)).toBe(before.own);

  await steer("Pause");
  await expect(page.getByRole("heading", { name: "The game is paused" })).toBeVisible();
  await expect(sign).toHaveText("The game is paused");
  const pausedAt = frame()?.tick ?? NaN;
  await expectAccessible(wizard);
  expect(frame()?.tick).toBe(pausedAt);
  await steer("Resume");
  await expect.poll(() => frame()?.tick, OFTEN).toBeGreaterThan(pausedAt);
  expect(faults).toEqual([]);
  await lab.close();
});

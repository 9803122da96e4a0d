import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";

// A window beside a game is narrow.
test.use({ viewport: { width: 400, height: 760 } });

test("a participant pairs an outside game, hears of it from the agent, and the console shows its feed", async ({
  server,
  participant,
  page,
  browser,
}) => {
  await server.serveTemplate("outside-game", "game.length=12s", "game.options.air_a_second=40");
  const researcher = await (await browser.newContext({ viewport: { width: 900, height: 560 } })).newPage();
  await researcher.goto(`${server.home}console`);
  await researcher.getByLabel("Password").fill(server.newPassword());
  await researcher.keyboard.press("Enter");
  const games = researcher.getByRole("region", { name: "Live games" });

  await participant.agree(server.link);
  await participant.button("I am ready").click();
  const code = await page.locator(".pairing-code b").innerText();
  await expect(page.locator(".outside-status")).toBeFocused();
  await expect(games).toContainText(`No feed yet · code ${code}`);
  await expectAccessible(page);

  const play = () =>
    spawn(process.execPath, [join(server.study, "client.mjs"), code, server.home.slice(0, -1)]);
  let game = play();
  try {
    await expect(page.getByText("Playing, 1 minute left")).toBeVisible();
    await expect(page.locator(".survival-subtitles")).toContainText("air");
    await expect(games).toContainText("Feed alive");
    game.kill();
    await expect(page.getByText("The game is paused, or cannot be reached")).toBeVisible();
    await expect(games).toContainText("Feed silent for");
    await expectAccessible(researcher);

    await page.reload();
    game = play();
    await participant.button("Continue").click();
    await expect(page.getByRole("heading", { name: "Thank you" })).toBeVisible();
  } finally {
    game.kill();
  }
  const table = server.export();
  expect(table("rounds")[0]).toMatchObject({
    game: "dive",
    outcome: "finished",
    driver: "spectator",
    played_s: "12",
  });
  expect(table("world")).toHaveLength(24);
});

import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";
import { Game } from "./support/game";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

test("a menu fits under the board, and Your turn skips it", async ({ server, participant, page }) => {
  await server.serveCheckers("agent.visible=true", "agent.comments.enabled=true", "agent.comments.quiet=0");
  await participant.agree(server.link);
  await participant.carryOn();
  const game = new Game(participant);
  await page.setViewportSize({ width: 640, height: 360 });
  const height = async (part: string) => (await page.locator(part).boundingBox())?.height ?? NaN;
  expect(await height(".overlay .card")).toBeLessThan(await height(".board"));
  await page.setViewportSize({ width: 360, height: 640 });
  await game.keepPlaying();
  const box = await game.board.boundingBox();

  const ply = await game.enter("tap");
  await expect(participant.button("Your turn")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".line").last()).toBeInViewport({ ratio: 1 });
  expect(await game.board.boundingBox()).toEqual(box);
  await expectAccessible(page);
  await participant.button("Your turn").tap();
  await expect.poll(() => game.round.ply).toBe(ply + 1);
  expect(server.export()("menus")[0]).toMatchObject({
    closed_by: "your_turn",
    shown_ms: expect.stringMatching(/\d/),
  });
});

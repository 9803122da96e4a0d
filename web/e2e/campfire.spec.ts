import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Item } from "../src/wire";
import { expectAccessible, test } from "./support/fixtures";
import { watchFrames } from "./support/frames";
import { OFTEN } from "./support/participant";

// A small game is quick to draw in software.
test.use({ viewport: { width: 390, height: 700 }, hasTouch: true });

const STEPS = `
[[steps]]
consent = "consent.md"
[[steps]]
round = "campfire"
[[steps]]
page = "thanks.md"
`;

test("a person plays with the agent, which answers, obeys and thanks them", async ({
  server,
  participant,
  page,
}) => {
  server.create("campfire");
  const template = readFileSync(join(server.study, "study.toml"), "utf8");
  server.write({ "study.toml": template.slice(0, template.indexOf("[[steps]]")) + STEPS });
  await server.serve(
    'languages=["en"]',
    "agent.voice.en=none",
    "game.seed=1",
    "game.danger=0",
    "game.day=1h",
  );
  const frame = watchFrames(page);
  await participant.agree(server.link);
  const { you } = await participant.screen("survival");
  const me = () => frame()?.players.find(({ player }) => player === you) ?? { x: NaN, y: NaN };
  const carried = (wanted: Item) => frame()?.pack.find(({ item }) => item === wanted)?.count ?? 0;
  const field = page.getByRole("application");
  const words = page.locator(".survival-subtitles, .survival-messages");
  const hears = (line: RegExp) => expect(words.filter({ hasText: line })).not.toHaveCount(0);

  await participant.button("Start").click();
  await hears(/I'm Ember/);
  await participant.reported("body_shown");
  await expectAccessible(page);

  await test.step("keys, the mouse and a finger each move the character", async () => {
    const start = me();
    await expect(page.locator(".cf-hint")).toHaveAttribute("data-lesson", "move");
    await expect(page.locator(".cf-hint")).toContainText("Drag anywhere");
    await page.keyboard.down("d");
    await expect(page.locator(".cf-hint")).toHaveAttribute("data-lesson", "gather");
    await page.keyboard.up("d");
    expect(me().x).toBeGreaterThan(start.x + 2);
    await expect(page.locator(".cf-hint")).toContainText("press Space");

    const box = (await field.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const [middle, level] = [box.x + box.width / 2, box.y + box.height / 2];
    const east = me().x;
    await page.mouse.click(middle - 150, level);
    await expect.poll(() => me().x, OFTEN).toBeLessThan(east - 2);

    const south = me().y;
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...heights: number[]) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: heights.map((y) => ({ x: middle, y })) });
    await touch("touchStart", level + 20);
    await touch("touchMove", level + 70);
    await expect.poll(() => me().y, OFTEN).toBeGreaterThan(south + 2);
    await touch("touchEnd");
  });

  await test.step("a request is answered and carried out", async () => {
    const before = carried("stone");
    await page.keyboard.press("Enter");
    await page.keyboard.type("Could you give me some stone?");
    await page.keyboard.press("Enter");
    await hears(/Stone is heavy|Stone, coming|spare some stone/);
    await expect.poll(() => carried("stone"), OFTEN).toBeGreaterThan(before);
  });

  await test.step("after a reload they craft, and are thanked for a gift", async () => {
    await participant.reload();
    await participant.button("Resume").click();
    // Keys do nothing until the game runs again.
    await expect(participant.button("Resume")).toBeHidden();
    await expect(field).toBeFocused();
    const torches = carried("torch");
    await field.press("c");
    await field.press("Tab");
    await expect(participant.button("Close")).toBeFocused();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /^Craft/ }).tap();
    await page.getByRole("button", { name: /^Torch .*light/ }).tap();
    await expect.poll(() => carried("torch"), OFTEN).toBe(torches + 1);
    await page.getByRole("button", { name: /^Berries, / }).tap();
    await participant.button("Give to Ember").tap();
    await hears(/thank|kind/i);
  });

  await participant.saved();
  const table = server.export();
  expect(table("world").filter((row) => row.received === "food")).toMatchObject([{ player: "agent" }]);
  expect(table("plans").filter((row) => row.kind === "request")).toMatchObject([{ outcome: "done" }]);
  expect(table("utterances").map((row) => row.category)).toEqual(
    expect.arrayContaining(["greeting/hello", "request/give/stone", "thanks/gift/food"]),
  );
});

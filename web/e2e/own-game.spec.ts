import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import type { RoundView } from "../src/wire";
import { expectAccessible, test } from "./support/fixtures";
import { OFTEN, type Participant } from "./support/participant";
import type { Server } from "./support/server";

test.use({ hasTouch: true });

const QUICK = [
  "agent.voice.en=none",
  "game.pause=0s",
  'game.thinking=["10ms","20ms"]',
  "game.follow_up=500ms",
];
const BARE_STUDY = `
format = 1
title = "A game"
agent = { visible = false, comments.enabled = false }
steps = [{ consent = "consent.md" }, { round = "game.lua" }]
`;

const testScript = (name: string): string =>
  readFileSync(join(import.meta.dirname, "../../crates/games/tests/scripted", `${name}.lua`), "utf8");

async function beginScript(server: Server, participant: Participant, source: string): Promise<void> {
  const pages = { "consent.md": "# Consent", "debriefing.md": "# About this study" };
  server.write({ "study.toml": BARE_STUDY, "game.lua": source, ...pages });
  await server.serve(...QUICK);
  await participant.agree(server.link);
  await participant.screen("round");
}

function round({ view }: Participant): RoundView {
  if (view?.screen.type !== "round") throw new Error(`Expected a round, not ${view?.screen.type}.`);
  return view.screen;
}

/** Makes a move, and waits until it is the participant's turn again or the game is over. */
async function move(participant: Participant, make: () => Promise<void>): Promise<void> {
  const { ply } = round(participant);
  await make();
  const isBack = ({ ply: now, turn, result }: RoundView) =>
    now > ply && (turn === "yours" || result !== null);
  const isOffered = ({ ply: now, menu }: RoundView) => now > ply && menu !== null;
  // The agent waits for the participant to say something, or to hand over the turn.
  await expect.poll(() => isBack(round(participant)) || isOffered(round(participant)), OFTEN).toBe(true);
  if (!isBack(round(participant))) await participant.button("Your turn").click();
  await expect.poll(() => isBack(round(participant)), OFTEN).toBe(true);
  await expect(participant.page.locator(`.round[data-ply="${round(participant).ply}"]`)).toBeVisible();
}

const offered = ({ page }: Participant): Locator =>
  page.locator(".board").getByRole("button", { disabled: false });

test("four in a row is played to the end, and its moves are in the export", async ({
  server,
  participant,
  page,
}) => {
  await server.serveTemplate("own-game", ...QUICK);
  await participant.agree(server.link);
  await participant.carryOn();
  await participant.screen("round");
  const board = page.getByRole("group", { name: "Board" });
  const box = await board.boundingBox();
  const hole = (column: string) => board.getByRole("button", { name: `column ${column} row 6,` });
  await expectAccessible(page);

  const byKeyboard = async (column: string) => {
    await hole("1").focus();
    for (let step = 1; step < Number(column); step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  };
  const byMouse = async (column: string) => {
    await hole(column).hover();
    await expect(board.locator("[data-pointed] .preview")).toHaveCount(1);
    await hole(column).click();
  };
  const manners = [byMouse, byKeyboard, (column: string) => hole(column).tap()];
  const made: string[] = [];
  while (round(participant).result === null) {
    const { board: view } = round(participant);
    const legal = view.game === "scripted" ? view.legal : [];
    const column = String(legal[(made.length * 3) % legal.length]);
    await move(participant, () => (manners[made.length % manners.length] ?? byMouse)(column));
    made.push(column);
    if (made.length === 2) await participant.reload();
    await expect(page.locator(".cell[aria-label*='your disc']")).toHaveCount(made.length);
  }
  await expect(participant.button("Continue")).toBeVisible();
  await expectAccessible(page);
  expect(await page.locator(".grid").boundingBox()).toEqual(box);
  const { ply } = round(participant);
  await participant.press("Continue");
  await participant.saved();

  const table = server.export();
  expect(table("rounds")).toMatchObject([{ game: "four-in-a-row" }]);
  const moves = table("moves");
  expect(moves).toHaveLength(ply);
  expect(moves.filter(({ player }) => player === "participant").map(({ move }) => move)).toEqual(made);
  expect(moves.some(({ player, shown_ms }) => player === "agent" && shown_ms !== "")).toBe(true);
});

test("a card game is played on a phone by keyboard, without losing the focus", async ({
  server,
  participant,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await beginScript(server, participant, testScript("tricks"));
  await expect(page.getByRole("img", { name: "face-down card" })).toHaveCount(5);
  await expectAccessible(page);
  expect(await page.locator(".felt").evaluate((felt) => felt.scrollHeight - felt.clientHeight)).toBe(0);

  await move(participant, () => participant.button("Swap my lowest card").tap());
  await expect(participant.button("Swap my lowest card")).toBeDisabled();
  await offered(participant).first().focus();
  while (round(participant).result === null) {
    await expect(offered(participant).first()).toBeFocused();
    await move(participant, () => page.keyboard.press("Enter"));
  }
  await expect(participant.button("Continue")).toBeVisible();
});

test("a piece is moved by choosing it and then where it goes", async ({ server, participant, page }) => {
  await beginScript(server, participant, testScript("pawns"));
  await participant.button("column 2 row 4, your disc, can move").click();
  await expectAccessible(page);
  await move(participant, () => participant.button("column 2 row 3, empty, move here").click());
  await participant.saved();
  expect(server.export()("moves")[0]).toMatchObject({ move: "42-32" });
});

test("a script's text stays text", async ({ server, participant, page }) => {
  await beginScript(server, participant, testScript("pig").replace("The first", "<b>The</b> &amp; first"));
  await expect(
    page.getByText("<b>The</b> &amp; first to bank 30 points wins.", { exact: true }),
  ).toBeVisible();
  await move(participant, () => participant.button("Roll").click());
  await expect(page.getByRole("img", { name: /die, [1-6]$/ }).first()).toBeVisible();
  await expectAccessible(page);
});

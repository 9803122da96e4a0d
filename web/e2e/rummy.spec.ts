import { expect, type Page } from "@playwright/test";
import { cardName } from "../src/games/cards/names";
import type { CardView, RummyView, ServerMessage } from "../src/wire";
import { expectAccessible, test } from "./support/fixtures";
import type { Manner } from "./support/game";
import type { Participant } from "./support/participant";
import { RummyGame } from "./support/rummy";
import type { Server } from "./support/server";

test.use({ hasTouch: true });

const STUDY = `
format = 1
title = "Rummy"
languages = ["en"]
debriefing = "debriefing.md"

[agent]
visible = false
comments.enabled = false

[game]
level = "greedy"
first = "participant"
pause = "0s"
thinking = ["10ms", "20ms"]
follow_up = "10ms"

[[steps]]
consent = "consent.md"

[[steps]]
round = "rummy"
`;

async function begin(server: Server, participant: Participant): Promise<RummyGame> {
  server.write({ "study.toml": STUDY, "consent.md": "# Consent", "debriefing.md": "# About this study" });
  await server.serve();
  await participant.agree(server.link);
  await participant.screen("round");
  return new RummyGame(participant);
}

function recordFrames(page: Page): string[] {
  const frames: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  return frames;
}

/** Every card that a message names, whether as an object or in a move's notation. */
function cardsIn(value: unknown): string[] {
  if (typeof value === "string") return value.match(/\b(?:10|[2-9AJQK])[CDSH]\b/g)?.map(fromNotation) ?? [];
  if (typeof value !== "object" || value === null) return [];
  return "suit" in value ? [cardName(value as CardView)] : Object.values(value).flatMap(cardsIn);
}

function fromNotation(card: string): string {
  const [rank, suit] = card.replace("10", "T");
  const suits = { C: "clubs", D: "diamonds", S: "spades", H: "hearts" } as const;
  return cardName({
    rank: "A23456789TJQK".indexOf(String(rank)) + 1,
    suit: suits[suit as keyof typeof suits],
  });
}

/** A card that the opponent takes from the pile lay face up on it, so that move may name it. */
function openCards({ hand, melds, discards, last }: RummyView): string[] {
  return cardsIn([hand, melds, discards, last?.action.type === "draw_discard" && last.action.card]);
}

test("a game is played to the end, is in the export, and shows no hidden card", async ({
  server,
  participant,
  page,
}) => {
  const frames = recordFrames(page);
  const game = await begin(server, participant);
  const box = await game.table.boundingBox();
  await expectAccessible(page);

  // A turn has two moves or more, so a cycle of five tries each manner on draws and on discards.
  // A deal can last 100 turns, so the rest is tapped with nothing moving, which is much the quickest.
  const manners = Array<Manner[]>(3).fill(["tap", "drag", "keyboard", "tap", "drag"]).flat();
  while (game.round.result === null) {
    await game.play(manners[game.moves.length] ?? "tap");
    if (game.moves.length === manners.length) await page.emulateMedia({ reducedMotion: "reduce" });
    if (game.moves.length !== 3 || game.round.result !== null) continue;
    const before = await game.held();
    await participant.reload();
    expect(await game.held()).toEqual(before);
    expect(await game.table.evaluate((table) => table.getAnimations({ subtree: true }).length)).toBe(0);
  }
  await expect(participant.button("Continue")).toBeVisible();
  await expectAccessible(page);
  expect(await page.locator(".felt").boundingBox()).toEqual(box);
  const { ply, result } = game.round;
  await participant.press("Continue");
  await participant.saved();

  const table = server.export();
  const outcome = { won: "participant", lost: "agent", draw: "draw", aborted: "aborted" }[result];
  expect(table("rounds")).toMatchObject([{ outcome }]);
  const moves = table("moves");
  expect(moves).toHaveLength(ply);
  expect(moves.filter(({ player }) => player === "participant").map(({ move }) => move)).toEqual(game.moves);
  expect(moves.some(({ player, shown_ms }) => player === "agent" && shown_ms !== "")).toBe(true);

  const dealt = new Set<string>();
  for (const frame of frames) {
    const message = JSON.parse(frame) as ServerMessage;
    const screen = message.type === "view" ? message.view.screen : null;
    const board = screen?.type === "round" && screen.board.game === "rummy" ? screen.board : null;
    const open = board ? openCards(board) : [];
    expect(
      cardsIn(message).filter((card) => !open.includes(card)),
      frame,
    ).toEqual([]);
    for (const card of open) dealt.add(card);
  }
  expect(dealt.size).toBeGreaterThan(11);
});

test.describe("on a small phone", () => {
  test.use({ isMobile: true, viewport: { width: 360, height: 640 } });

  test("the hand can be arranged, and what cannot be done is explained", async ({
    server,
    participant,
    page,
  }) => {
    const game = await begin(server, participant);
    const hint = page.locator(".hint");
    await expect(game.table).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".turn")).toHaveText("Draw a card");

    await participant.button("Sort by rank").tap();
    const byRank = game.view.hand.toSorted((a, b) => a.rank - b.rank).map(cardName);
    await expect.poll(() => game.held()).toEqual(byRank);
    const [first, second, third, ...rest] = byRank;
    await game.drag(game.hand.nth(0), game.hand.nth(2));
    await expect.poll(() => game.held()).toEqual([second, third, first, ...rest]);
    await game.hand.nth(0).press("Shift+ArrowRight");
    await expect(game.hand.nth(1)).toBeFocused();
    await participant.reload();
    expect(await game.held()).toEqual([third, second, first, ...rest]);

    await participant.button("Discard").tap();
    await expect(hint).toContainText("First draw a card");
    const taken = game.view.discards.at(-1) as CardView;
    await game.play(
      "tap",
      game.view.legal.find(({ action }) => action.type === "draw_discard"),
    );
    await expect(page.locator(".turn")).toHaveText("Meld, lay off, or discard");
    await expect(game.hand.last()).toHaveAccessibleName(`${cardName(taken)}, just drawn`);

    await game.card(taken).tap();
    await participant.button("Meld").tap();
    await expect(hint).toContainText("three cards or more");
    await participant.button("Discard").tap();
    await expect(hint).toContainText(`You have just taken the ${cardName(taken)}`);
    await expectAccessible(page);
    expect(server.export()("moves")).toHaveLength(1);
  });
});

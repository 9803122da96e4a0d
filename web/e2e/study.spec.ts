import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { expectAccessible, test } from "./support/fixtures";
import { Game } from "./support/game";
import type { Participant } from "./support/participant";
import type { Row } from "./support/server";

test.use({ hasTouch: true });

/** Listens to all that the page sends to the speakers, and keeps the loudest sample in `window.loudest`. */
function listen(): void {
  const ears = Object.assign(window, { loudest: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    const analyser = this.connect(new AnalyserNode(this.context, { fftSize: 32768 })) as AnalyserNode;
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      ears.loudest = samples.reduce((loudest, sample) => Math.max(loudest, sample), ears.loudest);
    }, 100);
    this.addEventListener("ended", () => clearInterval(timer));
    start.apply(this, when);
  };
}

const loudest = (page: Page) => page.evaluate<number>("window.loudest");

async function playToTheEnd(game: Game, participant: Participant): Promise<void> {
  await expect(participant.page.locator("canvas")).toHaveCount(0);
  while (game.round.result === null) await game.play(game.moves.length % 4 === 0 ? "tap" : "drag");
  await expect(participant.button("Continue")).toBeVisible();
  await expectAccessible(participant.page);
}

async function playAcrossAReload(game: Game, participant: Participant): Promise<void> {
  await game.play("drag");
  const before = await game.squares();
  await participant.reload();
  expect(await game.squares()).toEqual(before);
  await game.play("keyboard");
  await expect(participant.page.locator(".body")).toHaveAttribute("data-state", "drawn");
}

async function playAndChat(game: Game, participant: Participant): Promise<void> {
  const { page } = participant;
  const sounded = () => participant.reports.some(({ type }) => type === "speech_sounded");
  do {
    await game.play("tap");
    await expect.poll(() => game.round.menu).not.toBeNull();
    await expectAccessible(page);
    await game.pickLine();
    await expect(page.locator(".bubble.mine")).toContainText(String(game.picked.at(-1)));
    await expect.poll(() => participant.reports.some(({ type }) => type.startsWith("speech_"))).toBe(true);
  } while (!sounded());
  await expect.poll(() => loudest(page)).toBeGreaterThan(0.05);
}

test("what a participant does from consent to the end is in the export", async ({
  server,
  participant,
  page,
}) => {
  await server.serveCheckers("agent.comments.quiet=0");
  await page.addInitScript(listen);
  await participant.agree(server.link);

  const answers = (await participant.carryOn()).map((answer) => ["", ...answer]);
  const played: { condition: string; game: Game; outcome: string }[] = [];
  const boxes = [];
  while (participant.view?.screen.type === "round") {
    const { agent } = await participant.screen("round");
    const condition = agent === null ? "no_agent" : agent.speaks ? "gaze_comment" : "gaze_only";
    const game = new Game(participant);
    await game.keepPlaying();
    boxes.push(await game.board.boundingBox());
    const play = { no_agent: playToTheEnd, gaze_only: playAcrossAReload, gaze_comment: playAndChat }[
      condition
    ];
    await play(game, participant);
    boxes.push(await game.board.boundingBox());

    const { result } = game.round;
    const outcome =
      result === null
        ? "stopped"
        : { won: "participant", lost: "agent", draw: "draw", aborted: "aborted" }[result];
    played.push({ condition, game, outcome });
    await (result === null ? game.moveOn() : participant.press("Continue"));
    answers.push(...(await participant.carryOn()).map((answer) => [condition, ...answer]));
  }
  await participant.screen("end");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(["Thank you", "About this study"]);
  await expectAccessible(page);
  await participant.saved();

  const order = played.map(({ condition }) => condition);
  expect(order.toSorted()).toEqual(["gaze_comment", "gaze_only", "no_agent"]);
  expect(boxes).toEqual(Array(6).fill(boxes[0]));

  const table = server.export();
  expect(table("sessions")).toMatchObject([
    { status: "complete", simulated: "false", order: order.join(">") },
  ]);
  expect(table("rounds")).toMatchObject(played.map(({ condition, outcome }) => ({ condition, outcome })));

  const moves = table("moves");
  expect(moves.map(({ condition, player, move }) => [condition, player, move])).toEqual(
    played.flatMap(({ condition, game }) => game.moves.map((move) => [condition, ...move])),
  );
  expect(moves.filter(({ player, shown_ms }) => player === "agent" && shown_ms === "")).toEqual([]);

  const lines = table("utterances");
  expect(lines.filter(({ speaker }) => speaker === "participant").map(({ text }) => text)).toEqual(
    played.flatMap(({ game }) => game.picked),
  );
  expect(lines.some(({ speaker, sounded_ms }) => speaker === "agent" && sounded_ms !== "")).toBe(true);

  const sheets = ["background.csv", "experience.csv"].flatMap((sheet) =>
    parse<Row>(readFileSync(join(server.study, sheet)), { columns: true }),
  );
  const question = (id?: string) => sheets.find(({ item }) => item === id)?.text;
  const exported = table("answers").map(({ condition, item, value }) => [condition, question(item), value]);
  expect(exported.toSorted()).toEqual(answers.toSorted());
  expect(exported.length).toBeGreaterThan(3 * 24);
});

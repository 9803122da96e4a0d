// Plays one round of checkers through the page, and keeps the moves that it made and saw.

import { expect, type Locator, type Page } from "@playwright/test";
import type { CheckersMove, CheckersView, RoundView } from "../../src/wire";
import { centreOf, OFTEN, type Participant } from "./participant";

export type Manner = "tap" | "drag" | "keyboard";

export class Game {
  readonly moves: [player: string, move: string][] = [];
  readonly picked: string[] = [];
  readonly board: Locator;
  private readonly page: Page;

  constructor(private readonly participant: Participant) {
    this.page = participant.page;
    this.board = this.page.getByRole("group", { name: "Checkers board" });
  }

  get round(): RoundView {
    return this.participant.round;
  }

  private get view(): CheckersView {
    const { board } = this.round;
    if (board.game !== "checkers") throw new Error(`Expected checkers, not ${board.game}.`);
    return board;
  }

  async keepPlaying(): Promise<void> {
    await this.participant.button("Keep playing").click();
    await expect.poll(() => this.round.stop, OFTEN).toBe("available");
  }

  async moveOn(): Promise<void> {
    await this.participant.button("Move on").click();
    const confirm = this.page.getByRole("dialog").getByRole("button", { name: "Move on" });
    await this.participant.leaveStep(() => confirm.click());
  }

  /** What a screen reader is told of every square. */
  squares(): Promise<(string | null)[]> {
    return this.board.getByRole("button").evaluateAll((all) => all.map((square) => square.ariaLabel));
  }

  /** Makes a move, and waits until it is the participant's turn again or the game is over. */
  async play(manner: Manner): Promise<void> {
    await this.awaitReply(await this.enter(manner));
  }

  /** Enters the move that goes furthest, square by square. Gives the ply that it makes. */
  async enter(manner: Manner): Promise<number> {
    const { ply } = this.round;
    const move = this.view.legal.reduce((best, other) =>
      other.path.length > best.path.length ? other : best,
    );
    await expect(this.square(move.path[0])).toHaveAccessibleName(/can (move|jump)/);
    await this[manner](move);
    this.moves.push(["participant", move.notation]);
    return ply + 1;
  }

  /** Picks the first line of any menu that holds up the opponent. */
  async awaitReply(ply: number): Promise<void> {
    const replied = () => this.round.ply > ply || this.round.result !== null;
    while (!replied()) {
      await expect.poll(() => replied() || this.round.menu?.your_turn === true, OFTEN).toBe(true);
      if (!replied()) await this.pickLine();
    }
    const { last } = this.view;
    if (last && !last.mine) this.moves.push(["agent", last.played.notation]);
    await expect(this.page.locator(".turn")).toHaveText(/Your move|You must jump|Game over/);
  }

  async pickLine(): Promise<void> {
    const { menu } = this.round;
    const line = String(menu?.options[0]);
    await this.participant.button(line).click();
    await expect.poll(() => this.round.menu?.id, OFTEN).not.toBe(menu?.id);
    this.picked.push(line);
  }

  private square(number: number | undefined): Locator {
    return this.board.locator(`[data-square="${number}"]`);
  }

  private async tap({ path }: CheckersMove): Promise<void> {
    for (const square of path) await this.page.touchscreen.tap(...(await centreOf(this.square(square))));
  }

  private async drag({ path }: CheckersMove): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await centreOf(this.square(path[0]))));
    for (const square of path.slice(1)) {
      await mouse.down();
      await mouse.move(...(await centreOf(this.square(square))), { steps: 3 });
      await mouse.up();
    }
  }

  private async keyboard({ path }: CheckersMove): Promise<void> {
    const { keyboard } = this.page;
    const focused = this.board.locator(":focus");
    while ((await focused.count()) === 0) await keyboard.press("Tab");
    for (const square of path) {
      const [toX, toY] = await centreOf(this.square(square));
      while ((await focused.getAttribute("data-square")) !== String(square)) {
        const [x, y] = await centreOf(focused);
        if (Math.abs(toY - y) > 1) await keyboard.press(toY < y ? "ArrowUp" : "ArrowDown");
        else await keyboard.press(toX < x ? "ArrowLeft" : "ArrowRight");
      }
      await keyboard.press("Enter");
    }
  }
}

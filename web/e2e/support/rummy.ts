// Plays one round of rummy through the page, and keeps the moves that it made.

import { expect, type Locator, type Page } from "@playwright/test";
import { cardName } from "../../src/games/cards/names";
import type { CardView, RoundView, RummyAction, RummyMove, RummyView } from "../../src/wire";
import type { Manner } from "./game";
import { centreOf, OFTEN, type Participant } from "./participant";

/** How many cards of `hand` could share a meld with `card`. */
function company(card: CardView, hand: CardView[]): number {
  const near = ({ rank, suit }: CardView) =>
    suit === card.suit ? [1, 2].includes(Math.abs(rank - card.rank)) : rank === card.rank;
  return hand.filter(near).length;
}

function appeal(action: RummyAction, hand: CardView[]): number {
  switch (action.type) {
    case "meld":
      return 100 + action.cards.length;
    case "lay_off":
      return 50;
    case "draw_stock":
      return 1.5;
    case "draw_discard":
      return company(action.card, hand);
    case "discard":
      return -company(action.card, hand);
  }
}

export class RummyGame {
  readonly moves: string[] = [];
  readonly table: Locator;
  readonly hand: Locator;
  readonly stock: Locator;
  readonly pile: Locator;
  private readonly page: Page;

  constructor(private readonly participant: Participant) {
    this.page = participant.page;
    this.table = this.page.getByRole("group", { name: "Card table" });
    this.hand = this.page.getByRole("toolbar", { name: "Your hand" }).getByRole("button");
    this.stock = this.table.getByRole("button", { name: /^Stock/ });
    this.pile = this.table.getByRole("button", { name: /^Discards/ });
  }

  get round(): RoundView {
    return this.participant.round;
  }

  get view(): RummyView {
    const { board } = this.round;
    if (board.game !== "rummy") throw new Error(`Expected rummy, not ${board.game}.`);
    return board;
  }

  /** What a screen reader is told of the hand, from left to right. */
  held(): Promise<string[]> {
    return this.hand.evaluateAll((all) => all.map((card) => String(card.ariaLabel)));
  }

  card(card: CardView): Locator {
    return this.hand.and(this.page.getByRole("button", { name: new RegExp(`^${cardName(card)}`) }));
  }

  best(): RummyMove {
    const { legal, hand } = this.view;
    return legal.reduce((best, move) =>
      appeal(move.action, hand) > appeal(best.action, hand) ? move : best,
    );
  }

  /** Makes a move, and waits until there is another to make, a menu to answer, or a result. */
  async play(manner: Manner, move = this.best()): Promise<void> {
    const { ply } = this.round;
    await this.enter(manner, move.action);
    this.moves.push(move.notation);
    const waiting = ({ turn, menu }: RoundView) => turn !== "theirs" || menu?.your_turn === true;
    await expect.poll(() => this.round.ply > ply && waiting(this.round), OFTEN).toBe(true);
    await this.participant.saved();
    await expect(this.page.locator(".round")).toHaveAttribute("data-ply", String(this.round.ply));
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await centreOf(from)));
    await mouse.down();
    await mouse.move(...(await centreOf(to)), { steps: 3 });
    await mouse.up();
  }

  private async enter(manner: Manner, action: RummyAction): Promise<void> {
    const use = (control: Locator) =>
      manner === "keyboard" ? this.pressWithKeys(control) : this.tap(control);
    if (action.type === "draw_stock" || action.type === "draw_discard") {
      const source = action.type === "draw_stock" ? this.stock : this.pile;
      return manner === "drag" ? this.drag(source, this.hand.first()) : use(source);
    }
    const target =
      action.type === "lay_off"
        ? this.table.getByRole("button", { name: new RegExp(`meld ${action.meld + 1}:`, "i") })
        : this.participant.button(action.type === "meld" ? "Meld" : "Discard");
    if (manner === "drag" && action.type !== "meld") {
      return this.drag(this.card(action.card), action.type === "discard" ? this.pile : target);
    }
    for (const card of action.type === "meld" ? action.cards : [action.card]) {
      await (manner === "keyboard" ? this.selectWithKeys(card) : this.tap(this.card(card)));
    }
    await use(target);
  }

  private async tap(control: Locator): Promise<void> {
    await this.page.touchscreen.tap(...(await centreOf(control)));
  }

  private async tabTo(control: Locator): Promise<void> {
    const way = () =>
      control.evaluate((target) => {
        const focused = document.activeElement ?? document.body;
        if (target === focused) return null;
        return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING
          ? "Tab"
          : "Shift+Tab";
      });
    for (let key = await way(); key !== null; key = await way()) await this.page.keyboard.press(key);
  }

  private async pressWithKeys(control: Locator): Promise<void> {
    await this.tabTo(control);
    await this.page.keyboard.press("Enter");
  }

  private async selectWithKeys(card: CardView): Promise<void> {
    await this.tabTo(this.hand.and(this.page.locator("[tabindex='0']")));
    const place = (await this.held()).findIndex((name) => name.startsWith(cardName(card)));
    for (const key of ["Home", ...Array<string>(place).fill("ArrowRight"), "Space"]) {
      await this.page.keyboard.press(key);
    }
  }
}

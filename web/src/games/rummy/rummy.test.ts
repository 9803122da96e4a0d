import { describe, expect, test } from "vitest";
import { strings } from "../../strings";
import type { CardView, RummyAction, RummyMove, Suit } from "../../wire";
import { arrange, keyOf, moved, NEWCOMER, nextSort, sorted } from "./arrangement";
import { deal, type Deck, follow } from "./deck";
import { narrate } from "./narration";
import { afterOwn, type Position } from "./position";
import { explain, grant, phaseOf, type Wish } from "./wishes";

const SUITS: Record<string, Suit> = { C: "clubs", D: "diamonds", S: "spades", H: "hearts" };
const card = (name: string): CardView => ({ rank: parseInt(name), suit: SUITS[name.slice(-1)] as Suit });
const cards = (names: string): CardView[] => names.split(" ").map(card);

describe("the arrangement", () => {
  const order = cards("9H 2C 5D").map(keyOf);

  test("outlasts cards that come and go", () => {
    expect(arrange(cards("2C 7C 9H"), order)).toEqual(cards("9H 2C 7C"));
  });

  test("keeps a place for a card before and after it is known", () => {
    const withRoom = order.toSpliced(1, 0, NEWCOMER);
    expect(arrange([...cards("2C 9H"), null], withRoom)).toEqual([card("9H"), null, card("2C")]);
    expect(arrange(cards("2C 7C 9H"), withRoom)).toEqual(cards("9H 7C 2C"));
  });

  test("moves a card either way", () => {
    expect(moved([..."abcd"], 0, 2).join("")).toBe("bcad");
    expect(moved([..."abcd"], 3, 1).join("")).toBe("adbc");
  });

  test("sorts in the way last used, and in the other when that would change nothing", () => {
    const hand = cards("2H 9C 2C 1S");
    expect(sorted(hand, "suit")).toEqual(cards("2C 9C 1S 2H"));
    expect(sorted(hand, "rank")).toEqual(cards("1S 2C 2H 9C"));
    expect(nextSort(hand, "rank")).toBe("rank");
    expect(nextSort(sorted(hand, "rank"), "rank")).toBe("suit");
  });
});

describe("the deck", () => {
  const start: Position = {
    hand: cards("3C 3D 3S 4H 12S"),
    other_hand: 7,
    stock: 20,
    discards: cards("8D 9S"),
    melds: [{ mine: false, cards: cards("5H 6H 7H") }],
  };
  const journeys = (before: Deck, after: Deck): string[] =>
    after.flatMap(({ zone }, id) => (zone === before[id]?.zone ? [] : `${before[id]?.zone}>${zone}`));

  test.each<[RummyAction, string[]]>([
    [{ type: "draw_stock", card: null }, ["stock>hand"]],
    [{ type: "draw_discard", card: card("9S") }, ["pile>hand"]],
    [{ type: "meld", cards: cards("3C 3D 3S") }, ["hand>1", "hand>1", "hand>1"]],
    [{ type: "lay_off", card: card("4H"), meld: 0 }, ["hand>0"]],
    [{ type: "discard", card: card("12S") }, ["hand>pile"]],
  ])("shows %j at once, and puts it back when it is refused", (action, expected) => {
    const before = deal(start);
    const made = follow(before, afterOwn(start, action));
    expect(made).toHaveLength(52);
    expect(journeys(before, made)).toEqual(expected);
    const places = (deck: Deck) => deck.map(({ zone, index, card }) => ({ zone, index, card }));
    expect(places(follow(made, start))).toEqual(places(before));
  });

  test("lays a low card off at the low end", () => {
    const { melds } = afterOwn(start, { type: "lay_off", card: card("4H"), meld: 0 });
    expect(melds[0]?.cards).toEqual(cards("4H 5H 6H 7H"));
  });

  test("turns the card from the stock over where it is", () => {
    const drawing = follow(deal(start), afterOwn(start, { type: "draw_stock", card: null }));
    const drawn = follow(drawing, { ...start, stock: 19, hand: [...start.hand, card("1D")] });
    expect(journeys(drawing, drawn)).toEqual([]);
    expect(drawn[drawing.findIndex(({ zone, card }) => zone === "hand" && !card)]?.card).toEqual(card("1D"));
  });

  test.each<[string, Partial<Position>, string[]]>([
    ["draw", { other_hand: 8, stock: 19 }, ["stock>other"]],
    ["pickup", { other_hand: 8, discards: cards("2S 8D") }, ["pile>other"]],
    ["discard", { other_hand: 6, discards: cards("9S 13C") }, ["other>pile"]],
    ["lay-off", { other_hand: 6, melds: [{ mine: false, cards: cards("5H 6H 7H 8H") }] }, ["other>0"]],
  ])("follows the opponent's %s", (_, change, expected) => {
    const before = deal(start);
    expect(journeys(before, follow(before, { ...start, ...change }))).toEqual(expected);
  });

  test("keeps the face of a card that the opponent picks up, to turn it over", () => {
    const after = follow(deal(start), { ...start, other_hand: 8, discards: cards("2S 8D") });
    expect(after.find(({ zone, index }) => zone === "other" && index === 7)).toMatchObject({
      card: null,
      face: card("9S"),
    });
  });

  test("takes the last card from the stock as the pile refills it", () => {
    const before = deal({ ...start, stock: 1 });
    const after = follow(before, { ...start, other_hand: 8, stock: 35, discards: cards("9S") });
    expect(journeys(before, after).toSorted()).toEqual([...Array(35).fill("pile>stock"), "stock>other"]);
  });
});

describe("a wish", () => {
  const { hints } = strings.rummy;
  const moves = (...actions: RummyAction[]): RummyMove[] =>
    actions.map((action) => ({ notation: action.type, action }));
  const drawing = moves({ type: "draw_stock", card: null }, { type: "draw_discard", card: card("9S") });
  const playing = moves(
    { type: "meld", cards: cards("3C 3D 3S") },
    { type: "lay_off", card: card("4H"), meld: 1 },
    { type: "discard", card: card("4H") },
  );

  test("is matched to a legal move, whatever the order of its cards", () => {
    expect([[], drawing, playing].map(phaseOf)).toEqual(["wait", "draw", "play"]);
    expect(grant(drawing, { type: "draw_discard" })?.notation).toBe("draw_discard");
    expect(grant(playing, { type: "meld", cards: cards("3S 3C 3D") })?.notation).toBe("meld");
    expect(grant(playing, { type: "lay_off", cards: cards("4H"), meld: 1 })?.notation).toBe("lay_off");
  });

  test.each<[RummyMove[], Wish, string]>([
    [[], { type: "draw_stock" }, hints.wait],
    [drawing, { type: "discard", cards: cards("4H") }, hints.drawFirst],
    [playing, { type: "draw_stock" }, hints.drawn],
    [playing, { type: "meld", cards: cards("3C 3D") }, hints.tooFew],
    [playing, { type: "meld", cards: cards("3C 3D 3S 4H") }, hints.mixed],
    [playing, { type: "meld", cards: cards("3C 4C 6C") }, hints.gap],
    [playing, { type: "meld", cards: cards("12C 13C 1C") }, hints.aceLow],
    [playing, { type: "discard", cards: cards("4H 3C") }, hints.discardOne],
    [playing, { type: "discard", cards: cards("9S") }, hints.justTaken("9 of spades")],
    [playing, { type: "lay_off", cards: [], meld: 1 }, hints.layOffOne],
    [playing, { type: "lay_off", cards: cards("4H"), meld: 0 }, hints.noFit("4 of hearts")],
  ])("that is not legal is explained (%#)", (legal, wish, reason) => {
    expect(grant(legal, wish)).toBeUndefined();
    expect(explain(legal, wish)).toBe(reason);
  });
});

test("a move is told with the cards that the viewer saw", () => {
  const draw = (mine: boolean, drawn: CardView | null, reshuffled: boolean) =>
    narrate({ mine, action: { type: "draw_stock", card: drawn }, reshuffled });
  expect(draw(true, card("12H"), false)).toBe("You drew the queen of hearts from the stock.");
  expect(draw(false, null, true)).toBe(`Opponent drew a card from the stock. ${strings.rummy.reshuffled}`);
});

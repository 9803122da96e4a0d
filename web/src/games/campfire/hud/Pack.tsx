// What the player carries, and what can be done with it.

import type { JSX } from "preact";
import { strings } from "../../../strings";
import type { Item, Order, Stack, SurvivalView } from "../../../wire";
import { nameOf } from "../company";
import { FOODS, RAW_FOODS, TOOLS } from "../play/kinds";
import { Icon, Key, Panel } from "./parts";
import type { Status } from "./status";

interface SlotProps {
  stack: Stack;
  shortcut?: number;
  held?: boolean;
  open?: boolean;
  onClick(): void;
}

function Slot({ stack: { item, count, wear }, shortcut, held, open, onClick }: SlotProps): JSX.Element {
  const words = strings.campfire;
  return (
    <button
      class={held ? "cf-slot held" : "cf-slot"}
      aria-label={words.stack(words.items[item], count)}
      aria-expanded={open}
      title={words.items[item]}
      onClick={onClick}
    >
      <Icon of={item} />
      {(wear === null || count > 1) && <b>{count}</b>}
      {shortcut !== undefined && shortcut <= 9 && <Key name={shortcut} />}
      {wear !== null && <span class="cf-wear" style={{ width: `${0.76 * wear}%` }} />}
    </button>
  );
}

export function Pack(props: { status: Status; open: Item | null; onOpen(item: Item): void }): JSX.Element {
  const { pack, holds } = props.status;
  return (
    <div class="cf-plate cf-pack" role="group" aria-label={strings.campfire.pack}>
      {pack.map((stack) => (
        <Slot
          key={stack.item}
          stack={stack}
          held={stack.item === holds}
          open={stack.item === props.open}
          onClick={() => props.onOpen(stack.item)}
        />
      ))}
      {pack.length === 0 && <p>{strings.campfire.emptyPack}</p>}
    </div>
  );
}

interface PanelProps {
  status: Status;
  game: SurvivalView;
  onOrder(order: Order): void;
  onClose(): void;
}

export function ItemPanel({
  stack,
  status,
  game,
  onOrder,
  onClose,
}: PanelProps & { stack: Stack }): JSX.Element {
  const words = strings.campfire;
  const { item, wear } = stack;
  const choice = (label: string, order: Order): JSX.Element => (
    <button key={label} class="button" onClick={() => onOrder(order)}>
      {label}
    </button>
  );
  return (
    <Panel title={words.items[item]} kind="cf-item" onClose={onClose}>
      <p>
        {words.purposes[item]} {wear !== null && words.wear(wear)}
      </p>
      <div class="cf-choices">
        {FOODS.includes(item) && choice(words.eat, { type: "eat", item })}
        {RAW_FOODS.includes(item) && choice(words.cook, { type: "cook", item })}
        {TOOLS.includes(item) &&
          (status.holds === item
            ? choice(words.putAway, { type: "equip", item: null })
            : choice(words.hold, { type: "equip", item }))}
        {status.partners
          .toSorted((a, b) => a.player - b.player)
          .map(({ player }) => choice(words.giveTo(nameOf(game, player)), { type: "give", item, player }))}
      </div>
    </Panel>
  );
}

export function GiftPanel({
  player,
  status,
  game,
  onOrder,
  onClose,
}: PanelProps & { player: number }): JSX.Element {
  const words = strings.campfire;
  return (
    <Panel title={words.giveTo(nameOf(game, player))} kind="cf-gift" onClose={onClose}>
      <p>{status.pack.length === 0 ? words.emptyPack : words.chooseGift}</p>
      <div class="cf-choices">
        {status.pack.map((stack, index) => (
          <Slot
            key={stack.item}
            stack={stack}
            shortcut={index + 1}
            onClick={() => onOrder({ type: "give", item: stack.item, player })}
          />
        ))}
      </div>
    </Panel>
  );
}

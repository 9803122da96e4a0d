// Which panel is open, and what the shortcut keys do.

import { useState } from "preact/hooks";
import type { Item, Recipe } from "../../../wire";
import { countOf } from "../play/kinds";
import type { Play } from "../play/play";
import type { Want } from "./asides";
import { affords } from "./Crafting";
import type { Status } from "./status";

export type Open =
  { type: "crafting" } | { type: "help" } | { type: "item"; item: Item } | { type: "gift"; player: number };

export interface Panels {
  open: Open | null;
  show(panel: Open | null): void;
  toggle(panel: Open): void;
  craft(recipe: Recipe): void;
  /** Gives whether the key means anything. */
  command(code: string): boolean;
}

export function usePanels(play: Play, status: Status | null, onWant: (want: Want) => void): Panels {
  const [open, show] = useState<Open | null>(null);
  const toggle = (panel: Open): void => show(JSON.stringify(panel) === JSON.stringify(open) ? null : panel);
  const { recipes } = play.game.terrain;
  const pack = status?.pack ?? [];

  function craft(recipe: Recipe): void {
    if (!recipes.some((view) => view.recipe === recipe && affords(pack, view))) return onWant("materials");
    play.order({ type: "craft", recipe });
    show(null);
  }

  function choose(index: number): void {
    const [recipe, item] = [recipes[index]?.recipe, pack[index]?.item];
    if (open?.type === "crafting" && recipe) craft(recipe);
    if (open?.type === "gift" && item) play.order({ type: "give", item, player: open.player });
  }

  function switchTorch(): void {
    if (countOf(pack, "torch") === 0) return onWant("torch");
    play.order({ type: "equip", item: status?.holds === "torch" ? null : "torch" });
  }

  const partner = status?.partners[0];
  const commands: Record<string, () => unknown> = {
    KeyF: () => play.attack(),
    KeyE: () => play.eat() || onWant("food"),
    KeyR: () => play.cook() || onWant("raw_food"),
    KeyQ: switchTorch,
    KeyG: () => show(partner && open?.type !== "gift" ? { type: "gift", player: partner.player } : null),
    KeyC: () => toggle({ type: "crafting" }),
    KeyH: () => toggle({ type: "help" }),
    Escape: () => show(null),
  };

  function command(code: string): boolean {
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    if (digit) choose(Number(digit) - 1);
    commands[code]?.();
    return digit !== undefined || code in commands;
  }

  return { open, show, toggle, craft, command };
}

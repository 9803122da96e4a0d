// What is worth a line of text for a moment: a gift, a broken tool, a new day, or why nothing happened.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../../strings";
import type { EffectKind, Lack, SurvivalView } from "../../../wire";
import type { Subject } from "../art/icons";
import { nameOf } from "../company";
import type { Play } from "../play/play";
import { useFrames } from "./status";

const SHOWN_MS = 3500;

export type Want = Lack | "food" | "raw_food" | "torch";

export interface Aside {
  text: string;
  icon?: Subject;
}

function asideOf(what: EffectKind, game: SurvivalView): Aside | null {
  const { lacks, asides, items } = strings.campfire;
  if (what.type === "lacks") return { text: lacks[what.lack] };
  if (what.type === "gave" && what.to === game.you)
    return { text: asides.gift(nameOf(game, what.player), items[what.item]), icon: what.item };
  if (what.type === "broke" && what.player === game.you)
    return { text: asides.usedUp(items[what.item]), icon: what.item };
  return null;
}

export function useAside(play: Play): [Aside | null, (want: Want) => void] {
  const [aside, show] = useState<Aside | null>(null);
  const today = useRef(Infinity);
  useFrames(play, ({ day }, fresh) => {
    if (day > today.current) show({ text: strings.campfire.asides.dawn(day), icon: "day" });
    today.current = day;
    for (const { what } of fresh) show((shown) => asideOf(what, play.game) ?? shown);
  });
  useLayoutEffect(() => {
    const timer = setTimeout(() => show(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [aside]);
  return [aside, (want) => show({ text: strings.campfire.lacks[want] })];
}

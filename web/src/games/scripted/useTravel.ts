// Makes cards and loose pieces travel from where they were before a move.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const FACE_DOWN = "down";

/** `x` and `y` are shares of the table's width, which outlast a resize. */
export interface Spot {
  look: string;
  row: number;
  x: number;
  y: number;
}

/** For each thing now on the table, where it was. A card that has turned over was one that is gone. */
export function origins(before: Spot[], now: Spot[]): (Spot | undefined)[] {
  const unclaimed = new Set(before);
  const found: (Spot | undefined)[] = now.map(() => undefined);
  const matches = [
    (old: Spot, spot: Spot) => old.look === spot.look && old.row === spot.row,
    (old: Spot, spot: Spot) => old.look === spot.look,
    (old: Spot, spot: Spot) => old.look === FACE_DOWN || spot.look === FACE_DOWN,
  ];
  for (const match of matches) {
    now.forEach((spot, index) => {
      const origin = found[index] ?? [...unclaimed].find((old) => match(old, spot));
      if (origin) unclaimed.delete(origin);
      found[index] = origin;
    });
  }
  return found;
}

export function useTravel(table: RefObject<HTMLElement | null>, ply: number, duration: number): void {
  const before = useRef<Spot[] | null>(null);
  useLayoutEffect(() => {
    if (!table.current) return;
    const frame = table.current.getBoundingClientRect();
    const rows = [...table.current.children];
    const slots = [...table.current.querySelectorAll<HTMLElement>("[data-look]")];
    const now = slots.map((slot) => {
      const { left, top } = slot.getBoundingClientRect();
      const [x, y] = [(left - frame.left) / frame.width, (top - frame.top) / frame.width];
      return { look: slot.dataset.look ?? "", row: rows.findIndex((row) => row.contains(slot)), x, y };
    });
    const from = before.current && origins(before.current, now);
    before.current = now;
    if (!from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    now.forEach(({ x, y }, index) => {
      const origin = from[index];
      const start = origin
        ? { transform: `translate(${(origin.x - x) * frame.width}px, ${(origin.y - y) * frame.width}px)` }
        : { transform: "translateY(-30%) rotate(-70deg) scale(0.5)", opacity: 0 };
      slots[index]?.firstElementChild?.animate([{ ...start, offset: 0 }], {
        duration,
        easing: "cubic-bezier(0.2, 0.7, 0.2, 1)",
      });
    });
  }, [ply]);
}

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Drag, Source } from "./drops";
import type { Point } from "./layout";

/** In pixels. A finger that wanders less than this is tapping. */
const DRAG_THRESHOLD = 12;

export interface Handle {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onClick(event: MouseEvent): void;
}

/** Makes a button drag the card whose top left corner is at `corner`, and still take taps and keys. */
export type Grip = (source: Source, corner: Point, onTap: (event: MouseEvent) => void) => Handle;

export function useDrag(
  table: RefObject<HTMLElement | null>,
  onDrop: (drag: Drag) => void,
): [Drag | null, Grip] {
  const press = useRef<{ id: number; from: Point; corner: Point } | null>(null);
  const dragged = useRef(false);
  const [drag, setDrag] = useState<Drag | null>(null);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = table.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: clientX - box.x, y: clientY - box.y };
  }

  function track(source: Source, event: PointerEvent): Drag | null {
    if (press.current?.id !== event.pointerId) return null;
    const { from, corner } = press.current;
    const pointer = pointOf(event);
    const [dx, dy] = [pointer.x - from.x, pointer.y - from.y];
    dragged.current ||= Math.hypot(dx, dy) >= DRAG_THRESHOLD;
    return dragged.current ? { source, pointer, corner: { x: corner.x + dx, y: corner.y + dy } } : null;
  }

  function letGo(): void {
    press.current = null;
    setDrag(null);
  }

  const grip: Grip = (source, corner, onTap) => ({
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      press.current = { id: event.pointerId, from: pointOf(event), corner };
      dragged.current = false;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const now = track(source, event);
      if (now) setDrag(now);
    },
    onPointerUp(event) {
      if (!event.isPrimary) return;
      const now = track(source, event);
      letGo();
      if (now) onDrop(now);
    },
    onPointerCancel: letGo,
    onClick(event) {
      // A drag ends in a click too. One with no count comes from a key or a screen reader.
      if (!dragged.current || event.detail === 0) onTap(event);
    },
  });
  return [drag, grip];
}

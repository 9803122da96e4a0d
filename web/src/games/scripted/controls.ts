/** How the parts of a view make moves. */
export interface Controls {
  /** Whether a move can be made now. */
  live: boolean;
  /** The move that is under the pointer or the focus, or is on its way to the server. */
  pointed: string | null;
  point(action: string | null): void;
  play(action: string): void;
}

interface Choosing {
  "aria-disabled": boolean;
  "data-pointed": "" | undefined;
  onClick(): void;
  onPointerMove(event: PointerEvent): void;
  onPointerLeave(): void;
  onFocus(event: FocusEvent): void;
  onBlur(): void;
}

/** What makes a `<button>` play a move and preview it. It stays focusable while it cannot play. */
export function choosing(controls: Controls, action: string | null): Choosing {
  const offered = controls.live && action !== null;
  return {
    "aria-disabled": !offered,
    "data-pointed": action !== null && action === controls.pointed ? "" : undefined,
    onClick: () => offered && controls.play(action),
    // A finger leaves no pointer behind, so it has nothing to preview.
    onPointerMove: ({ pointerType }: PointerEvent) => pointerType !== "touch" && controls.point(action),
    onPointerLeave: () => controls.point(null),
    onFocus: ({ target }: FocusEvent) =>
      target instanceof Element && target.matches(":focus-visible") && controls.point(action),
    onBlur: () => controls.point(null),
  };
}

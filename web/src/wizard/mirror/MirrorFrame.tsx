// The frame keeps the participant's styles, keys and focus apart from the console's page.

import "../styles/mirror.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGestures } from "../hooks";
import type { MirrorSignal } from "./signal";

/** A small laptop's window. The participant's own size is not known. */
const SIZE = { width: 1120, height: 680 };
const SCROLL_KEYS: Record<string, number> = { PageDown: 400, PageUp: -400 };

type FrameRef = RefObject<HTMLIFrameElement | null>;

export function postTo(frame: FrameRef, signal: MirrorSignal): void {
  frame.current?.contentWindow?.postMessage(signal, location.origin);
}

export function MirrorFrame({ frame, onLoad }: { frame: FrameRef; onLoad(): void }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(0);
  const post = (signal: MirrorSignal): void => postTo(frame, signal);

  useGestures(() => post({ type: "gesture" }));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setScale((box.current?.clientWidth ?? 0) / SIZE.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={box}
      class="mirror"
      role="img"
      aria-label="The participant's view. Page Up and Page Down scroll it."
      tabIndex={0}
      style={{ aspectRatio: SIZE.width / SIZE.height }}
      onWheel={({ deltaY }) => post({ type: "scroll", by: deltaY })}
      onKeyDown={({ key }) => post({ type: "scroll", by: SCROLL_KEYS[key] ?? 0 })}
    >
      <iframe
        ref={frame}
        title="The participant's view"
        src="/api/console/wizard/mirror"
        allow="autoplay"
        inert
        {...SIZE}
        style={{ scale: String(scale) }}
        onLoad={onLoad}
      />
    </div>
  );
}

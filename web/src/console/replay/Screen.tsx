// Keeps the participant's screen, in its frame, at the projector's time.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MirrorFrame, postTo } from "../../wizard/mirror/MirrorFrame";
import type { Playhead } from "../../wizard/mirror/signal";
import type { Picture, Projector } from "./projector";

/** Half a tick of a real-time game. */
const TICK_MS = 25;

export function Screen({ projector }: { projector: Projector }): JSX.Element {
  const mirror = useRef<HTMLIFrameElement>(null);
  const posted = useRef<(Picture & { playhead: Playhead }) | null>(null);

  useLayoutEffect(() => {
    const timer = setInterval(() => {
      projector.tick();
      const [before, { playhead }] = [posted.current, projector];
      // While a reel is on its way, the last picture stands still.
      const picture = projector.picture() ?? before;
      if (!picture) return;
      const { view, frame } = picture;
      if (view !== before?.view || playhead !== before.playhead)
        postTo(mirror, { type: "replay", view, playhead });
      if (frame && frame !== before?.frame) postTo(mirror, { type: "frame", step: view.step, frame });
      posted.current = { ...picture, playhead };
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [projector]);

  return <MirrorFrame frame={mirror} onLoad={() => (posted.current = null)} />;
}

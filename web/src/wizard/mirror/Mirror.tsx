import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SessionClock } from "../../participant/link/clock";
import type { View } from "../../wire";
import { MirrorFrame, postTo } from "./MirrorFrame";
import { sharedNow } from "./signal";

export function Mirror({ view, clock }: { view: View | null; clock: SessionClock }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const feed = (): void => postTo(frame, { type: "view", view, zero: sharedNow() - clock.now() });
  useLayoutEffect(feed, [view]);
  return <MirrorFrame frame={frame} onLoad={feed} />;
}

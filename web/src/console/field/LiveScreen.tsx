import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useRedraw } from "../../hooks";
import { MirrorFrame, postTo } from "../../wizard/mirror/MirrorFrame";
import type { StoredSession } from "../replay/wire";
import { Watcher } from "./watcher";

interface Props {
  session: StoredSession;
  seat: number;
  isWithGroup: boolean;
}

function noticeOf({ standing, view }: Watcher, { session, isWithGroup }: Props): string | null {
  const { status, is_paused } = session;
  if (isWithGroup) return "This person is with their group, which is a session of its own.";
  if (standing === "live") return null;
  if (standing === "connecting") return "Connecting to the server…";
  if (status !== null) return "This session has ended.";
  const why = is_paused ? "This session is paused." : "Nobody is connected.";
  return `${why} ${view ? "This is the last that they saw." : "Their screen appears when it goes on."}`;
}

/** Needs a new `key` for another seat. */
export function LiveScreen(props: Props): JSX.Element {
  const { session, seat } = props;
  const mirror = useRef<HTMLIFrameElement>(null);
  const redraw = useRedraw();
  const watcher = useMemo(
    () => new Watcher(session.id, seat, (signal) => postTo(mirror, signal), redraw),
    [],
  );
  useLayoutEffect(() => watcher.start(), []);
  const notice = noticeOf(watcher, props);
  return (
    <div class="replay-screen">
      <MirrorFrame frame={mirror} onLoad={() => watcher.repeat()} />
      <div role="status">
        {notice !== null && (
          <p key={notice} class="replay-notice replay-wait">
            {notice}
          </p>
        )}
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { strings } from "../strings";

/** Most drops mend sooner than this, and are better not mentioned. */
const PATIENCE_MS = 1500;

/** Banners float over the page, so that the game never shifts. */
export function Banners({ connected, notice }: { connected: boolean; notice: string | null }): JSX.Element {
  const [lost, setLost] = useState(false);
  const [dismissed, setDismissed] = useState<string | null>(null);
  useEffect(() => {
    if (connected) return setLost(false);
    const timer = setTimeout(() => setLost(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [connected]);

  return (
    <div role="status">
      {lost && <p class="reconnecting">{strings.frame.reconnecting}</p>}
      {notice !== null && notice !== dismissed && (
        <p class="notice">
          <span>{notice}</span>
          <button aria-label={strings.frame.dismiss} onClick={() => setDismissed(notice)}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}

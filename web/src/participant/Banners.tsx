import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { strings } from "../strings";

/** Most drops mend sooner than this, and are better not mentioned. */
const PATIENCE_MS = 1500;

/** The header may have room for only its beginning, so it unfolds. */
function Notice({ text }: { text: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <button
      class="notice"
      lang="en"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
      onBlur={() => setOpen(false)}
    >
      <span>{text}</span>
    </button>
  );
}

/** Banners float over the page, so that the game never shifts. */
export function Banners({ connected, notice }: { connected: boolean; notice: string | null }): JSX.Element {
  const [lost, setLost] = useState(false);
  useEffect(() => {
    if (connected) return setLost(false);
    const timer = setTimeout(() => setLost(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [connected]);

  return (
    <div role="status">
      {lost && <p class="reconnecting">{strings.frame.reconnecting}</p>}
      {notice !== null && <Notice text={notice} />}
    </div>
  );
}

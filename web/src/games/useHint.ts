import { useEffect, useState } from "preact/hooks";

const SHORTEST_MS = 4000;
/** Enough for a slow reader. */
const MS_A_LETTER = 80;

/** A hint that goes away by itself. Giving the same one again restarts its time. */
export function useHint(): [hint: string | null, give: (text: string | null) => void] {
  const [hint, setHint] = useState<{ text: string } | null>(null);
  useEffect(() => {
    if (!hint) return;
    const timer = setTimeout(() => setHint(null), Math.max(SHORTEST_MS, hint.text.length * MS_A_LETTER));
    return () => clearTimeout(timer);
  }, [hint]);
  return [hint?.text ?? null, (text) => setHint(text === null ? null : { text })];
}

import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./api";

export interface Polled<Value> {
  /** The last answer, which stays while there is a fault. */
  value: Value;
  fault: string | null;
  /** Asks again at once, and drops an answer that is still on its way. */
  refresh(): void;
}

interface Options<Value> {
  first: Value;
  everyMs?: number;
  /** What the question depends on. */
  about?: unknown[];
}

export function usePolled<Value>(
  ask: () => Promise<Value>,
  { first, everyMs = 2000, about = [] }: Options<Value>,
): Polled<Value> {
  const [latest, setLatest] = useState<Omit<Polled<Value>, "refresh">>({ value: first, fault: null });
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(): Promise<void> {
      const news = await ask().then(
        (value) => ({ value, fault: null }),
        (error: unknown) => ({ fault: messageOf(error) }),
      );
      if (!wanted) return;
      setLatest((before) => ({ ...before, ...news }));
      timer = setTimeout(poll, everyMs);
    }
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [refreshes, ...about]);
  return { ...latest, refresh: () => setRefreshes((count) => count + 1) };
}

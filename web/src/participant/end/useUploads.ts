import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { watchUploads } from "../../senses/recording";

/** Nobody's payment may hang on an upload that gets nowhere, or crawls. */
const LONGEST_STALL_MS = 30_000;
const LONGEST_WAIT_MS = 600_000;

export interface UploadState {
  /** Nothing for someone who had nothing to send. */
  pendingBytes: number | null;
  /** Whether the exit has to wait. */
  holdsExit: boolean;
}

/** How the recordings fare, on the last screen. The browser asks before it leaves one behind. */
export function useUploads(): UploadState {
  const [pendingBytes, setPendingBytes] = useState<number | null>(null);
  const [mayGrow, setMayGrow] = useState(true);
  useLayoutEffect(
    () =>
      watchUploads((bytes, isMoreToCome) => {
        setPendingBytes((before) => (bytes === 0 && before === null ? null : bytes));
        setMayGrow(isMoreToCome);
      }),
    [],
  );

  const [isOverdue, setOverdue] = useState(false);
  function giveUpAfter(wait: number): () => void {
    const timer = setTimeout(() => setOverdue(true), wait);
    return () => clearTimeout(timer);
  }
  useLayoutEffect(() => giveUpAfter(LONGEST_STALL_MS), [pendingBytes]);
  useLayoutEffect(() => giveUpAfter(LONGEST_WAIT_MS), []);

  const isSending = Boolean(pendingBytes);
  useEffect(() => {
    if (!isSending) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isSending]);

  return { pendingBytes, holdsExit: (isSending || mayGrow) && !isOverdue };
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const CONFIRMATION_MS = 2500;
const HIDDEN_LENGTH = 20;

interface Props {
  /** Names it for those who cannot see where it stands. */
  what: string;
  text: string;
  /** Hidden until it is asked for, since a console is often on a shared screen. */
  secret?: boolean;
  /** Stands for the text in a list. */
  shortened?: string;
}

export function Copyable({ what, text, secret = false, shortened }: Props): JSX.Element {
  const code = useRef<HTMLElement>(null);
  const [hidden, setHidden] = useState(secret || shortened !== undefined);
  const [outcome, setOutcome] = useState<"Copied" | "Selected" | null>(null);

  useEffect(() => {
    if (outcome === null) return;
    if (outcome === "Selected" && code.current) getSelection()?.selectAllChildren(code.current);
    const timer = setTimeout(() => setOutcome(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // A page that comes from another machine without HTTPS gets no clipboard.
      setHidden(false);
      setOutcome("Selected");
    }
  }

  return (
    <div class="copyable">
      <code ref={code}>
        {hidden
          ? (shortened ?? "•".repeat(HIDDEN_LENGTH))
          : text.split(/(?=[/?&#])/).flatMap((part, index) => [part, <wbr key={index} />])}
      </code>
      {secret && (
        <button class="quiet" onClick={() => setHidden(!hidden)}>
          {hidden ? "Show" : "Hide"}
          <span class="unseen"> {what}</span>
        </button>
      )}
      <button class="quiet" onClick={copy} aria-live="polite">
        {outcome ?? "Copy"}
        <span class="unseen"> {what}</span>
      </button>
    </div>
  );
}

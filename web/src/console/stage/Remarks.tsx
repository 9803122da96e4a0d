import "../styles/remarks.css";
import type { JSX } from "preact";
import type { Remark } from "../wire";
import { capitalized } from "./names";

const HEADINGS: Record<string, string> = {
  PARSING_FAILURE: "This cannot be read",
  NO_SUCH_TARGET: "No such target",
  IMPOSSIBLE_TO_SCHEDULE: "The timing cannot be met",
  BEHAVIOR_TYPE_NOT_SUPPORTED: "Left out",
  CUSTOM_BEHAVIOUR_NOT_SUPPORTED: "Left out",
  CANNOT_CREATE_BEHAVIOR: "Cannot be performed",
};

/** One of the server's causes, with its `quoted` parts as code. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = (capitalized(text) + (/[.?]$/.test(text) ? "" : ".")).split("`");
  return <p>{parts.map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</p>;
}

interface Props {
  remarks: Remark[];
  /** Without it, lines are not links. */
  onLine?(line: number): void;
}

export function Remarks({ remarks, onLine }: Props): JSX.Element {
  return (
    <ul class="remarks" aria-label="Warnings">
      {remarks.map(({ kind, subject, line, text }, index) => (
        <li key={index} class={kind === "PARSING_FAILURE" ? "grave" : undefined} title={kind}>
          <strong>{HEADINGS[kind] ?? "Note"}</strong>
          {subject !== null && !(line !== null && subject.includes("#")) && <code>{subject}</code>}
          {line !== null &&
            (onLine ? (
              <button class="link" onClick={() => onLine(line)}>
                line {line}
              </button>
            ) : (
              <span>line {line}</span>
            ))}
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}

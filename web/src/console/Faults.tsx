import type { JSX } from "preact";
import { Sentence } from "./stage/Remarks";
import type { FileFault } from "./wire";

interface Props {
  faults: FileFault[];
  /** The file that is being edited, whose lines are links. */
  own?: string;
  onLine?(line: number): void;
}

export function Faults({ faults, own, onLine }: Props): JSX.Element {
  return (
    <ul class="remarks" aria-label="Faults" tabIndex={0}>
      {faults.map(({ file, line, is_error, text }, index) => (
        <li key={index} class={is_error ? "grave" : undefined}>
          <strong>{is_error ? "Error" : "Warning"}</strong>
          {file !== own && <code>{line === null ? file : `${file}, line ${line}`}</code>}
          {file === own && line !== null && (
            <button class="link" onClick={() => onLine?.(line)}>
              line {line}
            </button>
          )}
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}

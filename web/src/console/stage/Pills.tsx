import "../styles/pills.css";
import type { JSX } from "preact";

interface Props {
  label: string;
  look: "tabs" | "chips" | "chips corners";
  options: string[];
  value: string | null;
  /** Also called when the picked one is clicked again. */
  onPick(option: string): void;
}

/** Radio buttons, so that a long list is one stop for the Tab key. */
export function Pills({ label, look, options, value, onPick }: Props): JSX.Element {
  return (
    <div class={`pills ${look}`} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onClick={() => onPick(option)} />
          {option}
        </label>
      ))}
    </div>
  );
}

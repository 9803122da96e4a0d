// The console's form controls.

import type { JSX } from "preact";

interface SelectProps {
  label: string;
  value: string;
  disabled?: boolean;
  onChange(value: string): void;
  children: JSX.Element[];
}

export function Select({ label, value, disabled, onChange, children }: SelectProps): JSX.Element {
  return (
    <div class="field">
      <label for={label}>{label}</label>
      <select
        id={label}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {children}
      </select>
    </div>
  );
}

export function options(values: string[], label: (value: string) => string): JSX.Element[] {
  return values.map((value) => (
    <option key={value} value={value}>
      {label(value)}
    </option>
  ));
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

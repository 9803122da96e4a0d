// The language and the link's parameters, for a seat that is opened without a link.

import type { JSX } from "preact";
import { options } from "../stage/controls";
import { languageLabel } from "../stage/names";
import type { Parameter, SeatRequest, StudyState } from "./wire";

/** Keeps a parameter that is called `id` or `language` apart from the form's own fields. */
const fieldOf = (parameter: string): string => `parameter:${parameter}`;

export function readPerson(form: FormData, state: StudyState): Pick<SeatRequest, "language" | "parameters"> {
  const text = (field: string): string => String(form.get(field) ?? "");
  const given = state.parameters.map(({ name }) => [name, text(fieldOf(name))] as const);
  return {
    language: text("language") || null,
    parameters: Object.fromEntries(given.filter(([, value]) => value !== "")),
  };
}

function ParameterField({ parameter: { name, control } }: { parameter: Parameter }): JSX.Element {
  const { min = null, max = null } = control.type === "number" ? control : {};
  return (
    <label class="field">
      {min === null || max === null ? name : `${name} (${min} to ${max})`}
      {control.type === "choice" ? (
        <select name={fieldOf(name)}>{options(["", ...control.options], (it) => it || "Not given")}</select>
      ) : (
        <input name={fieldOf(name)} type="number" step="any" min={min ?? undefined} max={max ?? undefined} />
      )}
    </label>
  );
}

export function PersonFields({ state: { languages, parameters } }: { state: StudyState }): JSX.Element {
  return (
    <>
      {languages.length > 1 && (
        <label class="field">
          Language
          <select name="language">{options(languages, languageLabel)}</select>
        </label>
      )}
      {parameters.map((parameter) => (
        <ParameterField key={parameter.name} parameter={parameter} />
      ))}
    </>
  );
}

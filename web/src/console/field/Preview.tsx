import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Fault } from "../Fault";
import { options } from "../stage/controls";
import { useTask } from "../useTask";
import { seatLink } from "./addresses";
import { PersonFields, readPerson } from "./PersonFields";
import { Section } from "./Section";
import type { StudyState } from "./wire";

export function Preview({ name, state }: { name: string; state: StudyState }): JSX.Element {
  const [blockedLink, setBlockedLink] = useState<string | null>(null);
  const task = useTask();

  async function open(form: FormData): Promise<void> {
    const preview = String(form.get("preview") ?? "") || null;
    const link = seatLink(name, await api.seat(name, { id: null, preview, ...readPerson(form, state) }));
    const tab = window.open(link);
    if (tab) tab.opener = null;
    setBlockedLink(tab ? null : link);
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    task.run(() => open(form));
  }

  return (
    <Section title="Preview">
      <p class="hint">Take part yourself, in a new tab. It is kept as a pilot, and takes nobody's place.</p>
      <form class="row entries" onSubmit={submit}>
        <div class="fields">
          {state.previews.length > 0 && (
            <label class="field wide">
              What to see
              <select name="preview">
                {options(["", ...state.previews], (it) => (it ? `The rounds of ${it}` : "The whole study"))}
              </select>
            </label>
          )}
          <PersonFields state={state} />
        </div>
        <button class="button small" aria-disabled={task.busy}>
          Open a preview
        </button>
      </form>
      <Fault text={task.fault} />
      {blockedLink !== null && (
        <p class="caution" role="alert">
          The browser kept the new tab from opening.{" "}
          <a href={blockedLink} target="_blank">
            Open the preview
          </a>
        </p>
      )}
    </Section>
  );
}

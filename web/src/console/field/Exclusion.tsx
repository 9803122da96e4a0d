import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Dialog } from "../Dialog";
import { Fault } from "../Fault";
import type { StoredSession } from "../replay/wire";
import { useTask } from "../useTask";
import { nameOf } from "./words";

const LONGEST_REASON = 200;

interface Props {
  session: StoredSession;
  /** The class of its button. */
  look: string;
  onDone(news: string): void;
}

function consequence({ status, group_size, step }: StoredSession): string {
  if (status !== null)
    return "The session is flagged as excluded, and any place that it holds is free again. You can undo this.";
  if (group_size !== null)
    return "The group is flagged as excluded, and its place is free again. Its people go on.";
  const ends = "Their session ends now, for good, and their place is free again.";
  return step?.kind === "lobby" ? `${ends} If they are with a group already, they are only flagged.` : ends;
}

/** Excludes a session, or includes it again. */
export function Exclusion({ session, look, onDone }: Props): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const { id, exclusion, status } = session;
  const name = nameOf(session);

  async function exclude(form: FormData): Promise<void> {
    await api.oversee(id, { type: "exclude", reason: String(form.get("reason")) });
    onDone(`Excluded ${name}.`);
  }

  async function include(): Promise<void> {
    await api.oversee(id, { type: "include" });
    onDone(`Included ${name} again.`);
  }

  // An exclusion that ended a session is for good.
  if (status === "excluded") return null;
  return (
    <>
      <button class={look} onClick={() => (exclusion === null ? setAsking(true) : task.run(include))}>
        {exclusion === null ? "Exclude…" : "Include"}
        <span class="unseen"> {name}</span>
      </button>
      <Fault text={task.fault} />
      {asking && (
        <Dialog
          title={`Exclude ${name}?`}
          deed={{ label: "Exclude", isGrave: status === null, act: exclude }}
          onClose={() => setAsking(false)}
        >
          <p>{consequence(session)}</p>
          <label class="field">
            Reason, which is kept with the data
            <input name="reason" required maxLength={LONGEST_REASON} autocomplete="off" />
          </label>
        </Dialog>
      )}
    </>
  );
}

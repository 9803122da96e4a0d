import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Fault } from "../Fault";
import { Faults } from "../Faults";
import { useTask } from "../useTask";
import { Section } from "./Section";
import type { Publication, StudyState } from "./wire";
import { counted, shortVersion } from "./words";

const OUTCOMES: Record<Publication["outcome"], string> = {
  published: "Published. New sessions begin on this version.",
  unchanged: "The folder has no edits to publish.",
  faulty: "Nothing was published. Correct these errors, and publish again.",
};

interface Props {
  name: string;
  state: StudyState;
  onPublished(): void;
}

export function Versions({ name, state, onPublished }: Props): JSX.Element {
  const [publication, setPublication] = useState<Publication | null>(null);
  const task = useTask();

  async function publish(): Promise<void> {
    setPublication(null);
    setPublication(await api.publish(name));
    onPublished();
  }

  return (
    <Section title="Versions">
      <p class="hint">
        {state.can_publish
          ? "Edit the folder, then publish. Those who have begun finish on their version."
          : "The demo's studies have no folder to edit."}
      </p>
      <ul class="versions">
        {state.versions.toReversed().map(({ hash, people, is_current }) => (
          <li key={hash}>
            <code title={hash}>{shortVersion(hash)}</code>
            {is_current && <span class="badge">Current</span>}
            <span class="hint">{counted(people, "person", "people")}</span>
          </li>
        ))}
      </ul>
      {state.can_publish && (
        <button class="button small" aria-disabled={task.busy} onClick={() => task.run(publish)}>
          Publish edits
        </button>
      )}
      <p class={publication?.outcome === "faulty" ? "fault" : "hint"} role="status">
        {task.busy && "Checking the folder. Recording new lines can take minutes…"}
        {publication && OUTCOMES[publication.outcome]}
      </p>
      <Fault text={task.fault} />
      {publication && publication.servers_behind > 0 && (
        <Fault
          text={`This version is not yet on ${counted(publication.servers_behind, "other server")}. Give every server the same folder, and publish again.`}
        />
      )}
      {publication && publication.faults.length > 0 && <Faults faults={publication.faults} />}
    </Section>
  );
}

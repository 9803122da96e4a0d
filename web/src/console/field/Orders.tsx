// What the researcher can do to a session that has not ended.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Dialog } from "../Dialog";
import { Fault } from "../Fault";
import type { StoredSession, Whereabouts } from "../replay/wire";
import { useTask } from "../useTask";
import { wizardAddress } from "./addresses";
import { Exclusion } from "./Exclusion";
import { nameOf, stepTitle } from "./words";

const UNSKIPPABLE: Whereabouts["kind"][] = ["consent", "devices", "lobby", "end"];

interface Props {
  session: StoredSession;
  hasWizard: boolean;
  /** The class of its buttons. */
  look: string;
  onDone(news: string): void;
  children?: ComponentChildren;
}

export function Orders({ session, hasWizard, look, onDone, children }: Props): JSX.Element {
  const { id, step, is_paused } = session;
  // The step as it was when they asked, so that the server refuses if the person has moved on meanwhile.
  const [skipping, setSkipping] = useState<Whereabouts | null>(null);
  const task = useTask();
  const name = nameOf(session);
  const whom = <span class="unseen"> {name}</span>;

  async function pauseOrResume(): Promise<void> {
    await api.oversee(id, { type: is_paused ? "resume" : "pause" });
    onDone(`${is_paused ? "Resumed" : "Paused"} ${name}.`);
  }

  async function skip({ number }: Whereabouts): Promise<void> {
    await api.oversee(id, { type: "advance", step: number });
    onDone(`Moved ${name} past step ${number}.`);
  }

  return (
    <div class="session-orders">
      {children}
      {hasWizard && (
        <a class={look} href={wizardAddress(id)}>
          Join as wizard<span class="unseen"> of {name}</span>
        </a>
      )}
      {/* The second click of a double click would undo the first. */}
      <button class={`${look} pausing`} onClick={({ detail }) => detail < 2 && task.run(pauseOrResume)}>
        {is_paused ? "Resume" : "Pause"}
        {whom}
      </button>
      <button
        class={look}
        disabled={!step || UNSKIPPABLE.includes(step.kind)}
        onClick={() => setSkipping(step)}
      >
        Advance…{whom}
      </button>
      <Exclusion {...{ session, look, onDone }} />
      <Fault text={task.fault} />
      {skipping && (
        <Dialog
          title={`Advance ${name}?`}
          deed={{ label: "Advance", act: () => skip(skipping) }}
          onClose={() => setSkipping(null)}
        >
          <p>
            This ends step <b>{stepTitle(skipping)}</b> at once, and goes on to the next. They cannot go back,
            and the log notes that you did it.
          </p>
        </Dialog>
      )}
    </div>
  );
}

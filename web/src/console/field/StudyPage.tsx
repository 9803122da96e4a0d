import "../styles/field.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Fault } from "../Fault";
import type { StoredSession } from "../replay/wire";
import { KINDS } from "../replay/words";
import { Pills } from "../stage/Pills";
import { usePolled } from "../usePolled";
import { useTask } from "../useTask";
import { Alarm } from "./Alarm";
import { Downloads } from "./Downloads";
import { People } from "./People";
import { Places } from "./Places";
import { Preview } from "./Preview";
import { Recruiting } from "./Recruiting";
import { Versions } from "./Versions";
import type { StudyState } from "./wire";

type Kind = StoredSession["kind"];

const kindNamed = (name: string | null): Kind | undefined =>
  (Object.keys(KINDS) as Kind[]).find((kind) => kind === name?.toLowerCase());

function admission({ links, is_closed, is_full, usual_kind }: StudyState): [badge: string, meaning: string] {
  if (is_closed && links === "kiosk") return ["Closed", "The kiosk warns, but can still seat people."];
  if (is_closed) return ["Closed", "Its links start no new sessions. Those who have begun go on."];
  if (usual_kind === "pilot") return ["Piloting", "The server keeps every new session as a pilot."];
  if (is_full) return ["Full", "Newcomers are turned away until a place is free."];
  return ["Open", "Newcomers can begin."];
}

interface Props {
  name: string;
  /** Of the kind in the address. */
  first: StudyState;
  hasWizard: boolean;
}

export function StudyPage({ name, first, hasWizard }: Props): JSX.Element {
  const [kind, setKind] = useState(
    () => kindNamed(new URLSearchParams(location.search).get("kind")) ?? first.usual_kind,
  );
  const { value, fault, refresh } = usePolled(async () => ({ kind, state: await api.study(name, kind) }), {
    first: { kind, state: first },
    about: [kind],
  });
  const { state } = value;
  const closing = useTask();
  const [badge, meaning] = admission(state);
  const openOrClose = (): Promise<void> => api.setClosed(name, { is_closed: !state.is_closed }).then(refresh);

  // The preview goes under the shorter of the two cards.
  const preview = <Preview name={name} state={state} />;
  const isProgressShorter = state.links === "single_use" || state.strata.length === 0;

  function pick(label: string): void {
    const picked = kindNamed(label) ?? kind;
    history.replaceState(null, "", `?kind=${picked}`);
    setKind(picked);
  }

  return (
    <main class="field-page stack">
      <Alarm title="The server cannot store data." text={state.storage_trouble} />
      <Alarm title="This page is out of date." text={fault} />
      <header class="study-title">
        <div>
          <h1>{state.title}</h1>
          <p class="hint" role="status">
            <span class="badge" data-tone={badge === "Open" ? undefined : "amber"}>
              {badge}
            </span>{" "}
            {meaning}
          </p>
        </div>
        <Pills
          label="Sessions shown"
          look="tabs"
          options={Object.values(KINDS)}
          value={KINDS[kind]}
          onPick={pick}
        />
        {/* The second click of a double click would undo the first. */}
        <button class="button small" onClick={({ detail }) => detail < 2 && closing.run(openOrClose)}>
          {state.is_closed ? "Open the study" : "Close the study"}
        </button>
      </header>
      <Fault text={closing.fault} />
      <div class="panels">
        <div class="stack">
          <Recruiting name={name} state={state} />
          {!isProgressShorter && preview}
        </div>
        <div class="stack">
          <Places state={state} kind={value.kind} />
          {isProgressShorter && preview}
        </div>
      </div>
      <People key={kind} study={name} kind={kind} hasWizard={hasWizard} onChange={refresh} />
      <div class="panels">
        <Versions name={name} state={state} onPublished={refresh} />
        <Downloads name={name} />
      </div>
    </main>
  );
}

// An experimenter seats a participant, at this computer or at another.

import "../styles/field.css";
import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api";
import { Fault } from "../Fault";
import { usePolled } from "../usePolled";
import { useTask } from "../useTask";
import { seatLink, studyAddress } from "./addresses";
import { Alarm } from "./Alarm";
import { Handover, type Seated } from "./Handover";
import { PersonFields, readPerson } from "./PersonFields";
import type { OpenedSeat, StudyState } from "./wire";

const LONGEST_ID = 100;

export function KioskPage({ name, first }: { name: string; first: StudyState }): JSX.Element {
  const { value: state } = usePolled(() => api.study(name, null), { first });
  const [seated, setSeated] = useState<Seated | null>(null);
  const idField = useRef<HTMLInputElement>(null);
  const task = useTask();
  useLayoutEffect(() => idField.current?.focus(), [seated]);

  /** The participant must find no login here, and no way back to this page. */
  async function startHere(seat: OpenedSeat): Promise<void> {
    await api.logOut();
    location.replace(seatLink(name, seat));
  }

  async function seatPerson(form: FormData, isHere: boolean): Promise<void> {
    const id = String(form.get("id")).trim();
    const seat = await api.seat(name, { id, preview: null, ...readPerson(form, state) });
    if (!isHere || seat.is_known) return setSeated({ id, seat });
    await startHere(seat).catch((error: unknown) => {
      // The session exists now, so the form would call its id a known one.
      setSeated({ id, seat });
      throw error;
    });
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget, event.submitter);
    task.run(() => seatPerson(form, form.get("where") === "here"));
  }

  return (
    <main class="field-page kiosk stack">
      <Alarm title="The server cannot store data." text={state.storage_trouble} />
      <header>
        <a href={studyAddress(name)}>{state.title}</a>
        <h1>Seat a participant</h1>
      </header>
      {state.usual_kind === "pilot" ? (
        <p class="caution">The server keeps every new session as a pilot.</p>
      ) : (
        state.is_full && <p class="caution">Every place is taken, so a newcomer will be turned away.</p>
      )}
      {state.is_closed && <p class="caution">The study is closed, but you can still seat people here.</p>}
      {seated ? (
        <Handover
          study={name}
          seated={seated}
          onStartHere={() => task.run(() => startHere(seated.seat))}
          onDone={() => setSeated(null)}
        />
      ) : (
        <form class="card stack" autocomplete="off" onSubmit={submit}>
          <div class="fields">
            <label class="field wide">
              Participant's id
              <input
                ref={idField}
                name="id"
                required
                maxLength={LONGEST_ID}
                spellcheck={false}
                autocapitalize="off"
              />
            </label>
            <PersonFields state={state} />
          </div>
          <div class="actions equal">
            <button class="button primary" name="where" value="here" aria-disabled={task.busy}>
              Start on this computer
            </button>
            <button class="button" name="where" value="elsewhere" aria-disabled={task.busy}>
              Use another device
            </button>
          </div>
          <p class="hint">
            Starting here logs you out of the console, so that the participant cannot reach it. Close its
            other tabs first, and do not let this browser remember the password.
          </p>
        </form>
      )}
      <Fault text={task.fault} />
    </main>
  );
}

// The panel of a stage that another program drives.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../../hooks";
import { socketAddress } from "../api";
import { Copyable } from "../Copyable";
import { Follower } from "./follower";
import { Remarks } from "./Remarks";

export function useFollower(name: string | null): Follower | null {
  const redraw = useRedraw();
  const follower = useMemo(() => (name === null ? null : new Follower(name, redraw)), [name]);
  useEffect(() => follower?.follow(), [follower]);
  return follower;
}

interface Props {
  name: string;
  follower: Follower;
  onName(name: string): void;
}

export function Following({ name, follower, onName }: Props): JSX.Element {
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onName(String(new FormData(event.currentTarget).get("stage")));
  }
  return (
    <section class="card desk" aria-label="Following a program">
      <form class="row" onSubmit={submit}>
        <label class="field">
          Stage name
          <input
            name="stage"
            defaultValue={name}
            required
            pattern="[A-Za-z0-9_\-]{1,40}"
            title="Up to 40 letters, digits, - or _"
            autocapitalize="off"
          />
        </label>
        <button class="button small">Follow</button>
      </form>
      <p class="hint">
        The character performs the BML that a program sends to this address with the{" "}
        <a href="/console">key</a>. The program picks the voice and the setting.
      </p>
      <Copyable what="the BML address" text={socketAddress("stages", name, "bml")} />
      <div class="outcome" role="status">
        <p class={follower.connected ? "live" : "busy"}>
          {follower.connected ? "Following" : "Connecting to"} “{name}”
        </p>
        {follower.fault !== null && <p class="fault">{follower.fault}</p>}
        {follower.remarks.length > 0 && <Remarks remarks={follower.remarks} />}
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useTicks } from "../hooks";
import { Gauge } from "./Gauge";
import type { Seat } from "./seat";
import { Earpiece, isSoundOn, wakeSound } from "./sound";

export function Microphone({ seat }: { seat: Seat }): JSX.Element {
  const earpiece = useMemo(() => new Earpiece(), []);
  useLayoutEffect(() => {
    seat.onSound = (packet) => earpiece.play(packet);
  }, [seat]);
  useTicks(100);
  const level = earpiece.level();
  return (
    <div class="earpiece">
      <span>{level === null ? "No microphone" : "Microphone"}</span>
      <Gauge label="The participant's microphone" value={100 * (level ?? 0)} />
      {isSoundOn() ? (
        <label>
          <input type="checkbox" onChange={(event) => (earpiece.muted = event.currentTarget.checked)} />
          Mute
        </label>
      ) : (
        <button class="button primary small" onClick={wakeSound}>
          Turn on sound
        </button>
      )}
    </div>
  );
}

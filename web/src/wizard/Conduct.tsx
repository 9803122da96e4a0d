// Starts and pauses a real-time game from the wizard's seat, since leaving the page would give the seat up.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, messageOf } from "../console/api";
import type { SurvivalView } from "../wire";

export function Conduct({ session, game }: { session: string; game: SurvivalView }): JSX.Element {
  const [fault, setFault] = useState<string | null>(null);
  const isHeld = game.hold?.type === "researcher";
  const give = async (): Promise<void> =>
    setFault(await api.steerGame(session, isHeld ? "run" : "pause").then(() => null, messageOf));
  return (
    <>
      {fault !== null && <p role="alert">{fault}</p>}
      <button
        class={isHeld ? "button small primary" : "button small"}
        onClick={({ currentTarget, detail }) => {
          // The second click of a double click would undo the first.
          if (detail < 2) void give();
          // After a click, a key that is meant for the game must not press it again.
          if (detail > 0) currentTarget.blur();
        }}
      >
        {isHeld ? (game.has_begun ? "Resume" : "Start") : "Pause"}
      </button>
    </>
  );
}

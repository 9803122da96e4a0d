import type { JSX } from "preact";
import type { StoredSession } from "../replay/wire";
import { statusOf } from "../replay/words";
import { roughly } from "./words";

function standing(session: StoredSession): [state: string, words: string] {
  if (session.status !== null) return ["over", statusOf(session)];
  if (session.is_paused) return ["paused", "Paused"];
  return session.is_connected ? ["connected", "Connected"] : ["away", `Away for ${roughly(session.silent)}`];
}

export function Presence({ session }: { session: StoredSession }): JSX.Element {
  const [state, words] = standing(session);
  const { step, silent } = session;
  return (
    <div>
      <p class="presence" data-state={state}>
        {words}
      </p>
      {step && state !== "over" && (
        // Session time stands still unless they are connected.
        <p class="hint">{roughly(step.spent + (state === "connected" ? silent : 0))} on this step</p>
      )}
    </div>
  );
}

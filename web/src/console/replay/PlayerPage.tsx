import "../styles/replay.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTicks } from "../../hooks";
import type { Millis } from "../../wire";
import { ExcludedBadge } from "./ExcludedBadge";
import { KindBadge } from "./KindBadge";
import { Lines } from "./Lines";
import { Projector } from "./projector";
import { Screen } from "./Screen";
import { SessionRecord } from "./SessionRecord";
import { Takes } from "./Takes";
import { Transport } from "./Transport";
import type { Programme } from "./wire";
import { clockTime, dateOf, playerAddress, statusOf } from "./words";

const REDRAW_MS = 100;

function asInAddress(programme: Programme): Projector {
  const query = new URLSearchParams(location.search);
  return new Projector(programme, Number(query.get("seat")) || 0, Number(query.get("t")) || 0);
}

/** What lies over the screen: why it is not, or may not be, what the participant saw. */
function Notice({ projector, now }: { projector: Projector; now: Millis }): JSX.Element | null {
  const { grouping } = projector.programme;
  const picture = projector.picture();
  if (!picture && projector.fault !== null) {
    return (
      <p class="replay-notice" role="alert">
        {projector.fault}
      </p>
    );
  }
  if (!picture) return <p class="replay-notice replay-wait">Running the session up to this moment…</p>;
  if (picture.departure !== null) {
    return (
      <p class="replay-notice" role="alert">
        From {clockTime(picture.departure)} to the end of this step, this is not what the participant saw:
        this version of Tablemate plays it differently from the log. The lines and recordings are still true.
      </p>
    );
  }
  if (!grouping || now < grouping.at || picture.view.screen.type !== "waiting") return null;
  return (
    <p class="replay-notice">
      This person is with their group.{" "}
      <a href={playerAddress(grouping.group, grouping.seat, grouping.at)}>Watch the group from their seat</a>
    </p>
  );
}

export function PlayerPage({ programme }: { programme: Programme }): JSX.Element {
  const { members, grouping } = programme;
  const [session, setSession] = useState(programme.session);
  const [erasure, setErasure] = useState<string | null>(null);
  const [projector, setProjector] = useState(() => asInAddress(programme));
  useTicks(REDRAW_MS);
  const [now, member] = [projector.now(), members[projector.seat]];
  if (erasure !== null) {
    return (
      <main class="sheet stack">
        <h1>This session is erased</h1>
        <p role="alert">{erasure}</p>
        <a href="/console/sessions">Back to the sessions</a>
      </main>
    );
  }
  return (
    <main class="replay">
      <header class="row">
        <h1>Session {session.id}</h1>
        <KindBadge kind={session.kind} />
        <ExcludedBadge session={session} />
        <p class="hint">
          {[session.study, statusOf(session), dateOf(session)].join(" · ")}
          {session.kind === "simulated" && " · A script played, and no voice was kept: subtitles only"}
        </p>
        {grouping && <a href={playerAddress(grouping.group, grouping.seat, grouping.at)}>Their group</a>}
      </header>
      <div class="replay-main">
        <div class="replay-screen">
          <Screen key={projector.seat} projector={projector} />
          <Notice projector={projector} now={now} />
        </div>
        <Transport projector={projector} now={now} />
      </div>
      <div class="replay-side">
        <SessionRecord
          session={session}
          wasInGroup={grouping !== null}
          onChange={setSession}
          onErased={setErasure}
        />
        {member && (
          <div class="row">
            <select
              aria-label="Seat"
              value={projector.seat}
              onChange={(event) =>
                setProjector(new Projector(programme, Number(event.currentTarget.value), now))
              }
            >
              {members.map((code, seat) => (
                <option key={code} value={seat}>
                  Seat {seat}: {code}
                </option>
              ))}
            </select>
            <a href={playerAddress(member)}>Their own steps</a>
          </div>
        )}
        <Takes projector={projector} now={now} />
        <Lines projector={projector} now={now} />
      </div>
    </main>
  );
}

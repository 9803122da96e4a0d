import "../styles/field.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { ExcludedBadge } from "../replay/ExcludedBadge";
import { KindBadge } from "../replay/KindBadge";
import type { Grouping, StoredSession } from "../replay/wire";
import { playerAddress } from "../replay/words";
import { options, Select } from "../stage/controls";
import { usePolled } from "../usePolled";
import type { ServedStudy } from "../wire";
import { liveAddress, studyAddress } from "./addresses";
import { Alarm } from "./Alarm";
import { LiveScreen } from "./LiveScreen";
import { Orders } from "./Orders";
import { Presence } from "./Presence";
import { nameOf, shortVersion, stepTitle } from "./words";

interface Standing {
  session: StoredSession;
  /** Their own session waits in the lobby while they are with a group. */
  grouping: Grouping | null;
}

async function standingOf(id: string): Promise<Standing> {
  const session = await api.session(id);
  const mayBeInGroup = session.status === null && session.step?.kind === "lobby";
  return { session, grouping: mayBeInGroup ? (await api.programme(id)).grouping : null };
}

function seatInAddress({ members }: StoredSession): number {
  const seat = Number(new URLSearchParams(location.search).get("seat"));
  return seat in members ? seat : 0;
}

export function LivePage({ first, studies }: { first: StoredSession; studies: ServedStudy[] }): JSX.Element {
  const { value, fault, refresh } = usePolled<Standing>(() => standingOf(first.id), {
    first: { session: first, grouping: null },
  });
  const { session, grouping } = value;
  const { id, step, members, member_names } = session;
  const [seat, setSeat] = useState(() => seatInAddress(first));
  const [news, setNews] = useState("");
  const study = studies.find(({ name }) => name === session.study);

  function sit(chosen: string): void {
    history.replaceState(null, "", liveAddress(id, Number(chosen)));
    setSeat(Number(chosen));
  }

  function onDone(done: string): void {
    setNews(done);
    refresh();
  }

  return (
    <main class="live-page stack">
      <Alarm title="This page is out of date." text={fault} />
      <header class="row">
        <h1>Watching {members.length > 0 ? `a group of ${members.length}` : nameOf(session)}</h1>
        <KindBadge kind={session.kind} />
        <ExcludedBadge session={session} />
        {study && <a href={`${studyAddress(study.name)}?kind=${session.kind}`}>{study.title}</a>}
      </header>
      <div class="live-columns">
        <LiveScreen key={seat} session={session} seat={seat} isWithGroup={grouping !== null} />
        <section class="card stack" aria-label="This session">
          {!grouping && <Presence session={session} />}
          {members.length > 0 && (
            <Select label="Seat" value={String(seat)} onChange={sit}>
              {options(Object.keys(members), (at) => `Seat ${at}: ${member_names[Number(at)]}`)}
            </Select>
          )}
          <dl class="particulars">
            {Object.entries({
              Step: step && stepTitle(step),
              Condition: step?.condition,
              Session: id,
              Version: shortVersion(session.version),
            }).map(([term, fact]) => fact && [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{fact}</dd>])}
          </dl>
          {grouping ? (
            <a class="button small primary" href={liveAddress(grouping.group, grouping.seat)}>
              Watch them in their group
            </a>
          ) : (
            session.status === null && (
              <Orders {...{ session, onDone }} hasWizard={study?.has_wizard ?? false} look="button small" />
            )
          )}
          <p class="hint" role="status">
            {news}
          </p>
          <a href={playerAddress(id)}>Replay from the start</a>
        </section>
      </div>
    </main>
  );
}

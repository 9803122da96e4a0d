// Who is where, among those who have not finished.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Fault } from "../Fault";
import { Pager } from "../Pager";
import { ExcludedBadge } from "../replay/ExcludedBadge";
import type { SessionPage, StoredSession } from "../replay/wire";
import { usePolled } from "../usePolled";
import { liveAddress } from "./addresses";
import { Orders } from "./Orders";
import { Presence } from "./Presence";
import { Section } from "./Section";
import { counted, nameOf, stepTitle } from "./words";

interface RowProps {
  session: StoredSession;
  hasWizard: boolean;
  onDone(news: string): void;
}

function Row({ session, hasWizard, onDone }: RowProps): JSX.Element {
  const { id, external_id, group_size, member_names, step } = session;
  return (
    <li>
      <div class="person">
        <p>
          <b>{group_size === null ? nameOf(session) : `Group of ${group_size}`}</b>{" "}
          <ExcludedBadge session={session} />
        </p>
        <p class="hint">{group_size === null ? external_id !== null && id : member_names.join(", ")}</p>
      </div>
      <div>
        <p>{step && stepTitle(step)}</p>
        <p class="hint">{step?.condition}</p>
      </div>
      <Presence session={session} />
      <Orders {...{ session, hasWizard, onDone }} look="quiet">
        <a class="quiet" href={liveAddress(id)}>
          Watch<span class="unseen"> {nameOf(session)}</span>
        </a>
      </Orders>
    </li>
  );
}

interface Props {
  study: string;
  kind: StoredSession["kind"];
  hasWizard: boolean;
  onChange(): void;
}

export function People({ study, kind, hasWizard, onChange }: Props): JSX.Element {
  const [page, setPage] = useState(0);
  const [news, setNews] = useState("");

  async function ask(): Promise<SessionPage> {
    const query = { study, kind, unfinished: "true", page: String(page) };
    const found = await api.sessions(new URLSearchParams(query));
    // The list shrinks as people finish.
    if (page > 0 && page >= found.pages) setPage(Math.max(0, found.pages - 1));
    return found;
  }
  const { value: found, fault, refresh } = usePolled<SessionPage | null>(ask, { first: null, about: [page] });

  function onDone(done: string): void {
    setNews(done);
    refresh();
    onChange();
  }

  return (
    <Section
      title={found?.total ? `Taking part (${found.total.toLocaleString("en")})` : "Taking part"}
      aside={
        <>
          <p class="hint" role="status">
            {news}
          </p>
          <a href={`/console/sessions?${new URLSearchParams({ study, kind })}`}>All sessions</a>
        </>
      }
    >
      <Fault text={fault} />
      {found?.sessions.length ? (
        <ul key={page} class="people">
          {found.sessions.map((session) => (
            <Row key={session.id} {...{ session, hasWizard, onDone }} />
          ))}
        </ul>
      ) : (
        <p class="hint">
          {found ? `No ${kind} session is under way. Each appears here as it begins.` : "Looking…"}
        </p>
      )}
      {found !== null && found.abandoned > 0 && (
        <p class="hint">
          Not listed: {counted(found.abandoned, "session")} away for longer than a place is kept. Whoever
          comes back appears again.
        </p>
      )}
      <Pager page={page} pages={found?.pages ?? 0} labels={["Newer", "Older"]} onTurn={setPage} />
    </Section>
  );
}

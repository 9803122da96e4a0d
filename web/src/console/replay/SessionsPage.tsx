import "../styles/sessions.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { Fault } from "../Fault";
import { Erasure } from "../field/Erasure";
import { Exclusion } from "../field/Exclusion";
import { counted, shortVersion } from "../field/words";
import { Pager } from "../Pager";
import { options, Select } from "../stage/controls";
import { ExcludedBadge } from "./ExcludedBadge";
import { KindBadge } from "./KindBadge";
import type { SessionPage, StoredSession } from "./wire";
import { clockTime, dateOf, KINDS, playerAddress, statusOf } from "./words";

const KIND_NAMES = new Map(Object.entries(KINDS));

const COLUMNS = ["Session", "Study", "Kind", "Status", "Began", "Length", "Version"];

function SessionRow({
  session,
  onDone,
}: {
  session: StoredSession;
  onDone(news: string): void;
}): JSX.Element {
  const { id, group_size, external_id, member_names, exclusion, version } = session;
  return (
    <tr>
      <th scope="row">
        <a href={playerAddress(id)}>{id}</a>
        <p class="hint">{group_size === null ? external_id : `Group: ${member_names.join(", ")}`}</p>
      </th>
      <td>{session.study}</td>
      <td>
        <KindBadge kind={session.kind} />
      </td>
      <td>
        {statusOf(session)} <ExcludedBadge session={session} />
        {exclusion !== null && <p class="hint reason">{exclusion}</p>}
      </td>
      <td>{dateOf(session)}</td>
      <td>{clockTime(session.length)}</td>
      <td>
        <code title={version}>{shortVersion(version)}</code>
      </td>
      <td>
        <div class="session-orders">
          <Exclusion session={session} look="quiet" onDone={onDone} />
          <Erasure session={session} look="quiet" onErased={onDone} />
        </div>
      </td>
    </tr>
  );
}

export function SessionsPage({ first }: { first: SessionPage }): JSX.Element {
  const [{ sessions, total, pages, studies }, setFound] = useState(first);
  const [query, setQuery] = useState(new URLSearchParams(location.search));
  const [fault, setFault] = useState<string | null>(null);
  const [news, setNews] = useState("");
  const latest = useRef(query);
  const page = Number(query.get("page"));

  function change(name: string, value: string): void {
    const next = (latest.current = new URLSearchParams(query));
    next.delete("page");
    next.set(name, value);
    setQuery(next);
    // Going back from the player then finds the same rows.
    history.replaceState(null, "", `?${next.toString()}`);
    setNews("");
    load(next);
  }

  function load(next: URLSearchParams): void {
    api.sessions(next).then(
      (found) => {
        if (latest.current !== next) return;
        // Erasing can empty the last page.
        if (found.pages > 0 && Number(next.get("page")) >= found.pages)
          return change("page", String(found.pages - 1));
        setFound(found);
        setFault(null);
      },
      (error: unknown) => setFault(messageOf(error)),
    );
  }

  function onDone(done: string): void {
    setNews(done);
    load(latest.current);
  }

  return (
    <main class="stored-sessions stack">
      <h1>Sessions</h1>
      <div class="row">
        <Select label="Study" value={query.get("study") ?? ""} onChange={(study) => change("study", study)}>
          {options(["", ...studies], (study) => study || "All studies")}
        </Select>
        <Select label="Kind" value={query.get("kind") ?? ""} onChange={(kind) => change("kind", kind)}>
          {options(["", ...KIND_NAMES.keys()], (kind) => KIND_NAMES.get(kind) ?? "All kinds")}
        </Select>
        <label class="field">
          Session code or external id
          <input
            type="search"
            value={query.get("search") ?? ""}
            onInput={(event) => change("search", event.currentTarget.value)}
          />
        </label>
      </div>
      <Fault text={fault} />
      <p class="hint" role="status">
        {news} {studies.length === 0 ? "The data folder has no sessions yet." : counted(total, "session")}
      </p>
      {sessions.length > 0 && (
        <div class="card">
          <table>
            <thead>
              <tr>
                {COLUMNS.map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
                <th scope="col">
                  <span class="unseen">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {sessions.map((session) => (
                <SessionRow key={session.id} session={session} onDone={onDone} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Pager {...{ page, pages }} labels={["Newer", "Older"]} onTurn={(to) => change("page", String(to))} />
    </main>
  );
}

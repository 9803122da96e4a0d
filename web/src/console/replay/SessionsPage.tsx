import "../styles/sessions.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { options, Select } from "../stage/controls";
import { KindBadge } from "./KindBadge";
import type { SessionPage, StoredSession } from "./wire";
import { clockTime, dateOf, KINDS, playerAddress, statusOf } from "./words";

const KIND_NAMES = new Map(Object.entries(KINDS));

function SessionRow({ session }: { session: StoredSession }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        <a href={playerAddress(session.id)}>{session.id}</a>
        {session.group_size !== null && <span class="hint"> group of {session.group_size}</span>}
      </th>
      <td>{session.study}</td>
      <td>
        <KindBadge kind={session.kind} />
      </td>
      <td>{statusOf(session)}</td>
      <td>{dateOf(session)}</td>
      <td>{clockTime(session.length)}</td>
    </tr>
  );
}

export function SessionsPage({ first }: { first: SessionPage }): JSX.Element {
  const [{ sessions, total, pages, studies }, setFound] = useState(first);
  const [query, setQuery] = useState(new URLSearchParams(location.search));
  const [fault, setFault] = useState<string | null>(null);
  const latest = useRef(query);
  const page = Number(query.get("page"));

  function change(name: string, value: string): void {
    const next = (latest.current = new URLSearchParams(query));
    next.delete("page");
    next.set(name, value);
    setQuery(next);
    // Going back from the player then finds the same rows.
    history.replaceState(null, "", `?${next.toString()}`);
    api.sessions(next).then(
      (found) => {
        if (latest.current !== next) return;
        setFound(found);
        setFault(null);
      },
      (error: unknown) => setFault(messageOf(error)),
    );
  }

  const turn = (label: string, to: number): JSX.Element => (
    <button class="button small" disabled={to < 0 || to >= pages} onClick={() => change("page", String(to))}>
      {label}
    </button>
  );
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
          Session code
          <input
            type="search"
            value={query.get("search") ?? ""}
            onInput={(event) => change("search", event.currentTarget.value)}
          />
        </label>
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {sessions.length > 0 && (
        <div class="card">
          <table>
            <thead>
              <tr>
                {["Session", "Study", "Kind", "Status", "Began", "Length"].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {sessions.map((session) => (
                <SessionRow key={session.id} session={session} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div class="row">
        {pages > 1 && [turn("Newer", page - 1), turn("Older", page + 1)]}
        <p class="hint" role="status">
          {studies.length === 0
            ? "The data folder has no sessions yet."
            : `${total.toLocaleString("en")} ${total === 1 ? "session" : "sessions"}`}
          {pages > 1 && `, page ${page + 1} of ${pages}`}
        </p>
      </div>
    </main>
  );
}

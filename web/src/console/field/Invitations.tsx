import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Copyable } from "../Copyable";
import { Dialog } from "../Dialog";
import { Fault } from "../Fault";
import { Pager } from "../Pager";
import { playerAddress } from "../replay/words";
import { options, Select } from "../stage/controls";
import { download } from "../stage/download";
import { usePolled } from "../usePolled";
import { useTask } from "../useTask";
import { LocalWarning } from "./LocalWarning";
import { QrCode } from "./QrCode";
import type { Invitation } from "./wire";
import { counted } from "./words";

/** The answer has every link, and there can be thousands. */
const POLL_MS = 6000;
const PAGE_LINKS = 5;
const MOST_AT_ONCE = 10_000;
const KEY_SHOWN = 6;

interface Props {
  study: string;
  /** Each link up to its key. */
  start: string;
}

/** With the columns of `tablemate links`. */
function csv(start: string, all: Invitation[]): Blob {
  const rows = all.map(({ key, session }) => `"${(start + key).replaceAll('"', '""')}",${session ?? ""}\r\n`);
  return new Blob(["link,session\r\n", ...rows], { type: "text/csv" });
}

function Row({ study, start, invitation }: Props & { invitation: Invitation }): JSX.Element {
  const [showsCode, setShowsCode] = useState(false);
  const { key, session } = invitation;
  const [link, short] = [start + key, key.slice(0, KEY_SHOWN)];
  return (
    <li>
      <Copyable what={`link ${short}`} text={link} shortened={`${short}…`} />
      {session === null ? <span class="hint">Unused</span> : <a href={playerAddress(session)}>Used</a>}
      <button class="quiet" onClick={() => setShowsCode(true)}>
        QR code<span class="unseen"> of link {short}</span>
      </button>
      {showsCode && (
        <Dialog title="A link for one person" onClose={() => setShowsCode(false)}>
          <QrCode link={link} fileName={`${study}-${short}-qr`} />
          <LocalWarning />
        </Dialog>
      )}
    </li>
  );
}

export function Invitations({ study, start }: Props): JSX.Element {
  const polled = usePolled<Invitation[]>(() => api.invitations(study), { first: [], everyMs: POLL_MS });
  const [count, setCount] = useState("20");
  const [{ filter, wantedPage }, setPlace] = useState({ filter: "All", wantedPage: 0 });
  const task = useTask();
  const all = polled.value;
  const listed = all.filter(({ session }) => filter === "All" || (filter === "Used") === (session !== null));
  const pages = Math.ceil(listed.length / PAGE_LINKS);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));

  function make(event: Event): void {
    event.preventDefault();
    task.run(() => api.invite(study, { count: Number(count) }).then(polled.refresh));
  }
  const save = async (): Promise<void> =>
    download(csv(start, await api.invitations(study)), `${study}-links.csv`);

  return (
    <>
      <form class="row entries" onSubmit={make}>
        <label class="field narrow">
          How many
          <input
            type="number"
            required
            min={1}
            max={MOST_AT_ONCE}
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
        <button class="button small primary" aria-disabled={task.busy}>
          Make links
        </button>
        {all.length > 0 && (
          <button type="button" class="button small" onClick={() => task.run(save)}>
            Download as CSV
          </button>
        )}
      </form>
      <Fault text={task.fault ?? polled.fault} />
      <div class="row entries spread">
        <p role="status">
          {counted(all.length, "link")}, {all.filter(({ session }) => session !== null).length} used
        </p>
        {all.length > 0 && (
          <Select label="Show" value={filter} onChange={(filter) => setPlace({ filter, wantedPage: 0 })}>
            {options(["All", "Unused", "Used"], String)}
          </Select>
        )}
      </div>
      {listed.length > 0 && (
        <ul class="invitations">
          {listed.slice(page * PAGE_LINKS, (page + 1) * PAGE_LINKS).map((invitation) => (
            <Row key={invitation.key} {...{ study, start, invitation }} />
          ))}
        </ul>
      )}
      <Pager
        {...{ page, pages }}
        labels={["Previous", "Next"]}
        onTurn={(wantedPage) => setPlace({ filter, wantedPage })}
      />
    </>
  );
}
